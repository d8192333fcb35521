import type { TableMetadata } from "../metadata/model.ts";
import { defaultSortOrder, sortKey } from "../metadata/specs.ts";
import { LAST_ADDED } from "../metadata/update-definition.ts";
import { propertyUpdates } from "../metadata/updates.ts";
import { problem } from "../problems/problem.ts";
import type { ChangeOf } from "../shapes/change.ts";
import { type DefinitionOf, ON_ONE_FIELD } from "./definition.ts";
import { type ChangeResult, safe, unchanged } from "./result.ts";
import { sourceOf, termLabel } from "./terms.ts";

export const DISTRIBUTION_MODE = "write.distribution-mode";

/** What follows a sorted column in SQL. NULLs come first when ascending, unless it says otherwise. */
export function sortSuffix({ direction, nullOrder }: { direction: string; nullOrder: string }) {
  const isUsual = (direction === "asc") === (nullOrder === "nulls-first");
  const nulls = isUsual ? "" : ` ${nullOrder.replace("-", " ").toUpperCase()}`;
  return (direction === "desc" ? " DESC" : "") + nulls;
}

export function distributionOf({ fields, distribution }: ChangeOf<"set-sort-order">) {
  if (distribution === "unchanged") return undefined;
  return fields.length || distribution === "hash" ? distribution : "none";
}

function applySortOrder(metadata: TableMetadata, change: ChangeOf<"set-sort-order">): ChangeResult {
  const { schema, properties, defaultSortOrderId } = metadata;
  const fields = change.fields.map(({ fieldId, ...field }) => ({
    ...field,
    sourceIds: [sourceOf(schema, { fieldId, ...field }).field.id],
  }));
  const mode = distributionOf(change);
  const modeUpdates = mode
    ? propertyUpdates(properties, { ...properties, [DISTRIBUTION_MODE]: mode })
    : [];
  const old = defaultSortOrder(metadata);
  if (sortKey(old) === sortKey({ fields }) && !modeUpdates.length) return unchanged();
  const own = fields.length ? problem("sort_order_set", {}) : problem("sort_order_cleared", {});
  return {
    updates: [
      { action: "add-sort-order", order: { id: LAST_ADDED, fields } },
      { action: "set-default-sort-order", orderId: LAST_ADDED },
      ...modeUpdates,
    ],
    requirements: [{ type: "assert-default-sort-order-id", orderId: defaultSortOrderId }],
    remarks: [
      own,
      ...(mode && modeUpdates.length ? [problem("distribution_set", { mode })] : []),
    ].map(safe),
    checks: [],
  };
}

export const setSortOrder: DefinitionOf<"set-sort-order"> = {
  apply: applySortOrder,
  describe: ({ fields }, { schema }) => ({
    to: fields.map((field) => termLabel(schema, field) + sortSuffix(field)).join(", ") || null,
  }),
  mapFieldIds: (change, map) => ({
    ...change,
    fields: change.fields.map((field) => ON_ONE_FIELD.mapFieldIds(field, map)),
  }),
  subject: () => "sort order",
};
