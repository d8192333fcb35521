import { DISTRIBUTION_MODE } from "../../changes/sort-order.ts";
import type { PartitionField, SortField, TableMetadata } from "../../metadata/model.ts";
import { activeFields, defaultSortOrder, defaultSpec, sortKey } from "../../metadata/specs.ts";
import { fieldsById } from "../../schema/walk.ts";
import type { Change, ChangeOf } from "../../shapes/change.ts";
import type { Replay } from "./replay.ts";

const termOf = ({ transform, sourceIds: [fieldId = 0] }: PartitionField | SortField) => ({
  fieldId,
  transform,
});
const hasSameSource = (a: PartitionField, b: PartitionField) =>
  `${a.sourceIds}` === `${b.sourceIds}`;
const hasSameTerm = (a: PartitionField, b: PartitionField) =>
  a.transform === b.transform && hasSameSource(a, b);

/**
 * The fields to drop, and each of the copy's with the one that it keeps or replaces. Iceberg only
 * appends to a spec, so the kept fields are those that start the copy's, in their old order.
 */
function matchFields(original: TableMetadata, copy: TableMetadata) {
  const old = activeFields(defaultSpec(original));
  const wanted = activeFields(defaultSpec(copy));
  const names = defaultSpec(original).fields.map(({ name }) => name);
  const sources = new Map<PartitionField, PartitionField>();
  let next = 0;
  for (const field of wanted) {
    const index = old.findIndex((each) => hasSameTerm(each, field));
    const kept = old[index];
    if (!kept || index < next || (kept.name !== field.name && names.includes(field.name))) break;
    sources.set(field, kept);
    next = index + 1;
  }
  const unused = () => old.filter((each) => ![...sources.values()].includes(each));
  const isInTheWay = (each: PartitionField) =>
    wanted.some((field) => field.name === each.name || hasSameTerm(field, each));
  // With REPLACE, no writer meets the table between a drop and an add.
  for (const field of wanted.slice(sources.size)) {
    const replaced = unused().find((each) => hasSameSource(each, field) && !isInTheWay(each));
    if (replaced) sources.set(field, replaced);
  }
  return { dropped: unused(), fields: wanted.map((field) => ({ field, old: sources.get(field) })) };
}

function setField(replay: Replay, field: PartitionField, old: PartitionField | undefined): void {
  if (old?.name === field.name) return;
  const plain: Change = old
    ? { op: "replace-partition-field", from: termOf(old), ...termOf(field) }
    : { op: "add-partition-field", ...termOf(field) };
  // Trino cannot choose a name, so one is given only where the default is another.
  const after = replay.after(plain);
  const made = after && defaultSpec(after).fields.find((each) => hasSameTerm(each, field));
  replay.make(made?.name === field.name ? plain : { ...plain, name: field.name });
}

function sortChange(fields: SortField[], mode: string | undefined): ChangeOf<"set-sort-order"> {
  return {
    op: "set-sort-order",
    fields: fields.map((field) => ({
      ...termOf(field),
      direction: field.direction.toLowerCase() === "desc" ? "desc" : "asc",
      nullOrder: field.nullOrder.toLowerCase() === "nulls-last" ? "nulls-last" : "nulls-first",
    })),
    ...((mode === "hash" || (mode === "range" && fields.length > 0)) && { distribution: mode }),
  };
}

/** The columns, with what lets go of a column before them, and what may need a new one after. */
export function repeatColumnsAndLayout(replay: Replay, copy: TableMetadata): void {
  const { dropped, fields } = matchFields(replay.metadata, copy);
  const mode = copy.properties[DISTRIBUTION_MODE];
  function sortBy(order: SortField[]) {
    if (sortKey(defaultSortOrder(replay.metadata)) !== sortKey({ fields: order }))
      replay.make(sortChange(order, mode));
  }
  const stays = ({ sourceIds }: SortField) =>
    sourceIds.every((id) => fieldsById(copy.schema).has(id));

  for (const field of dropped) replay.make({ op: "drop-partition-field", ...termOf(field) });
  sortBy(defaultSortOrder(replay.metadata).fields.filter(stays));
  replay.changeColumns(copy.schema);
  for (const { field, old } of fields) setField(replay, field, old);
  sortBy(defaultSortOrder(copy).fields);
}
