import { ancestryOf, fieldsById, hasLiterals, isPrimitive } from "@bergscope/core/pure";
import { defaultSpec } from "../../packages/core/src/metadata/specs.ts";

const hasPartition = (metadata, suits) =>
  defaultSpec(metadata).fields.some(({ transform, sourceIds: [id] }) =>
    suits(transform, fieldsById(metadata.schema).get(id)?.field.type),
  );

/** Where Bergscope departs from Java on purpose, in other things than columns. docs/layout.md gives the reasons. */
export const DEPARTURES = {
  "placeholder id": ({ remarks }) => remarks?.some(({ code }) => code === "partition_id_fault"),
  // Java takes whichever of them comes first in a hash set.
  "several former names": ({ before, change }) => {
    const former = before.specs
      .flatMap(({ fields }) => fields)
      .filter(
        ({ sourceIds, transform }) =>
          sourceIds[0] === change.fieldId && transform === change.transform,
      );
    return (
      change.name === undefined &&
      new Set(former.map(({ name, fieldId }) => `${fieldId} ${name}`)).size > 1
    );
  },
  "a type with no values to compare": ({ code, change, before }) =>
    code === "transform_invalid" &&
    (change.fields ?? [change]).some(({ fieldId }) =>
      /^(unknown|geo)/.test(fieldsById(before.schema).get(fieldId).field.type),
    ),
  "sorting inside a list or map": ({ code, change, before }) =>
    code === "transform_invalid" &&
    change.fields?.some(({ fieldId }) =>
      ancestryOf(fieldsById(before.schema).get(fieldId)).some(({ role }) => role !== "field"),
    ),
  "a key that Spark reserves": ({ code, change }) =>
    code === "property_reserved" && change.key === "owner",
  "a retry setting that is no count": ({ code, change }) =>
    code === "property_value_refused" &&
    change.key.startsWith("commit.retry.") &&
    !/^\d+$/.test(change.value),
  "an insert into a missing branch": ({ code, change, before }) =>
    code === "ref_missing" && change.op === "insert" && !before.refs.has(change.branch),
  "an insert after a placeholder's source was dropped": ({ error, before }) =>
    error?.includes("Cannot build accessor") &&
    hasPartition(before, (transform, type) => transform === "void" && !type),
  // These two are limits of Bergscope's writer, which docs/compatibility.md names.
  "a value of a type that is inserted only as NULL": ({ code, before }) =>
    ["value_required", "value_unwritable"].includes(code) &&
    [...fieldsById(before.schema).values()].some(
      ({ field: { type } }) => isPrimitive(type) && !hasLiterals(type),
    ),
  "a partition that is not written": ({ code, change, before }) =>
    change.op === "insert" &&
    ["partition_fixed", "transform_unknown"].includes(code) &&
    hasPartition(
      before,
      (transform, type) => transform === "identity" && /^(fixed|unknown|geo)/.test(type),
    ),
};
