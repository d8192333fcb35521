import type { PartitionField, TableMetadata } from "../metadata/model.ts";
import { defaultSpec, specKey } from "../metadata/specs.ts";
import { LAST_ADDED } from "../metadata/update-definition.ts";
import { fail, problem } from "../problems/problem.ts";
import { fieldsById, pathLabel } from "../schema/walk.ts";
import type { Change, ChangeOf } from "../shapes/change.ts";
import { type DefinitionOf, ON_ONE_FIELD } from "./definition.ts";
import { checkedName } from "./new-fields.ts";
import { breaking, type ChangeResult, type Remark, safe, unchanged } from "./result.ts";
import { shortLabel } from "./targets.ts";
import { sourceOf, splitTransform, suffixOf, type Term, termLabel } from "./terms.ts";

/** Ids and names come out as they do in Iceberg Java's `UpdatePartitionSpec`. */

type NamedTerm = Term & { name?: string };

const isOf =
  ({ fieldId, transform }: Term) =>
  (field: PartitionField) =>
    field.transform === transform && field.sourceIds.join() === `${fieldId}`;

export function partitionFieldOf(metadata: TableMetadata, term: NamedTerm): PartitionField {
  const found = defaultSpec(metadata).fields.filter(isOf(term));
  return (
    found.find(({ name }) => name === (term.name ?? name)) ??
    fail("partition_field_not_found", { partition: term.name ?? termLabel(metadata.schema, term) })
  );
}

/** A column may share a partition field's name only if it is that field's source. */
function checkedPartitionName({ schema }: TableMetadata, name: string, sourceId: number): string {
  for (const [id, located] of fieldsById(schema))
    if (id !== sourceId && [pathLabel(located.path), shortLabel(located)].includes(name))
      fail("partition_name_taken", { name });
  return checkedName(name);
}

function defaultName(column: string, transform: string): string {
  const [kind, width] = splitTransform(transform);
  if (kind === "identity") return column;
  return [column, suffixOf(kind), ...(width ? [width] : [])].join("_");
}

/** From format v2 on, a field that comes back has its old id, unless it is given another name. */
function formerField({ formatVersion, specs }: TableMetadata, term: NamedTerm) {
  const former = formatVersion > 1 ? specs.flatMap(({ fields }) => fields).filter(isOf(term)) : [];
  return former.find(({ name }) => name === (term.name ?? name));
}

/** Whether Iceberg Java would give the field an id that a v1 placeholder still holds. */
export function clashesWithPlaceholder(metadata: TableMetadata, term: NamedTerm): boolean {
  const id = formerField(metadata, term)?.fieldId;
  return defaultSpec(metadata).fields.some(
    (each) => each.fieldId === id && each.transform === "void",
  );
}

/** Format v1 tells partition fields apart by position, so a dropped one leaves a placeholder. */
const withoutField = (metadata: TableMetadata, dropped: PartitionField): PartitionField[] =>
  defaultSpec(metadata).fields.flatMap((field) => {
    if (field !== dropped) return field;
    return metadata.formatVersion === 1 ? { ...field, transform: "void" } : [];
  });

function withField(metadata: TableMetadata, fields: PartitionField[], term: NamedTerm) {
  const { fieldId: sourceId, transform } = term;
  const column = pathLabel(sourceOf(metadata.schema, term, { allowsVoid: true }).path);
  const label = termLabel(metadata.schema, term);
  const same = fields.find(isOf(term));
  if (same) fail("partition_redundant", { partition: label, other: same.name });
  const clashes = clashesWithPlaceholder(metadata, term);
  const former = clashes ? undefined : formerField(metadata, term);
  const wanted = term.name ?? former?.name ?? defaultName(column, transform);
  const name = checkedPartitionName(metadata, wanted, sourceId);
  const others = fields.map((field) => {
    if (field.name !== name) return field;
    if (field.transform !== "void") fail("partition_name_taken", { name });
    return { ...field, name: checkedPartitionName(metadata, `${name}_${field.fieldId}`, -1) };
  });
  const fieldId = former?.fieldId ?? metadata.lastPartitionId + 1;
  return {
    fields: [...others, { fieldId, name, transform, sourceIds: [sourceId] }],
    name,
    warnings: clashes ? [breaking(problem("partition_id_fault", { partition: label }))] : [],
  };
}

function specResult(
  metadata: TableMetadata,
  fields: PartitionField[],
  remarks: Remark[],
): ChangeResult {
  if (specKey({ fields }) === specKey(defaultSpec(metadata))) return unchanged();
  return {
    updates: [
      { action: "add-spec", spec: { id: LAST_ADDED, fields } },
      { action: "set-default-spec", specId: LAST_ADDED },
    ],
    requirements: [
      { type: "assert-default-spec-id", specId: metadata.defaultSpecId },
      { type: "assert-last-assigned-partition-id", fieldId: metadata.lastPartitionId },
    ],
    remarks,
    checks: [],
  };
}

const { mapFieldIds } = ON_ONE_FIELD;

const isSameTerm = (a: Term, b: Term) => a.fieldId === b.fieldId && a.transform === b.transform;

/** Whether a pending change is the one that makes this partition field. */
const makes = (
  change: Change,
  term: Term,
): change is ChangeOf<"add-partition-field" | "replace-partition-field"> =>
  (change.op === "add-partition-field" || change.op === "replace-partition-field") &&
  isSameTerm(change, term);

export const addPartitionField: DefinitionOf<"add-partition-field"> = {
  apply(metadata, change) {
    const { fields, name, warnings } = withField(metadata, defaultSpec(metadata).fields, change);
    return specResult(metadata, fields, [safe(problem("partition_added", { name })), ...warnings]);
  },
  describe: (change, { schema }) => ({ to: termLabel(schema, change) }),
  mapFieldIds,
};

export const dropPartitionField: DefinitionOf<"drop-partition-field"> = {
  apply(metadata, change) {
    const dropped = partitionFieldOf(metadata, change);
    const code = metadata.formatVersion === 1 ? "partition_voided" : "partition_dropped";
    const remark = safe(problem(code, { name: dropped.name }));
    return specResult(metadata, withoutField(metadata, dropped), [remark]);
  },
  describe: (change, { schema }) => ({ from: termLabel(schema, change) }),
  mapFieldIds,
  mergeInto(change, earlier) {
    if (!makes(earlier, change)) return undefined;
    return earlier.op === "add-partition-field" ? null : { op: change.op, ...earlier.from };
  },
};

export const replacePartitionField: DefinitionOf<"replace-partition-field"> = {
  apply(metadata, change) {
    const old = partitionFieldOf(metadata, change.from);
    if (!isOf(change)(old)) {
      const { fields, name, warnings } = withField(metadata, withoutField(metadata, old), change);
      const remark = safe(problem("partition_replaced", { old: old.name, name }));
      return specResult(metadata, fields, [remark, ...warnings]);
    }
    const name = checkedPartitionName(metadata, change.name ?? old.name, change.fieldId);
    const fields = defaultSpec(metadata).fields.map((field) => {
      if (field !== old && field.name === name) fail("partition_name_taken", { name });
      return field === old ? { ...field, name } : field;
    });
    return specResult(metadata, fields, [
      breaking(problem("partition_renamed", { old: old.name })),
    ]);
  },
  describe({ from, name, ...to }, { schema }) {
    const named = name === undefined ? "" : ` AS ${name}`;
    return { from: termLabel(schema, from), to: termLabel(schema, to) + named };
  },
  mapFieldIds: (change, map) => ({
    ...mapFieldIds(change, map),
    from: mapFieldIds(change.from, map),
  }),
  mergeInto({ op, from, ...to }, earlier) {
    if (!makes(earlier, from)) return undefined;
    if (earlier.op === "add-partition-field") return { op: earlier.op, ...to };
    return isSameTerm(earlier.from, to) && to.name === undefined
      ? null
      : { op, from: earlier.from, ...to };
  },
};
