import { partitionFieldsOf } from "../../../changes/create.ts";
import { kindOfTerm, splitTransform, suffixOf, type Term } from "../../../changes/terms.ts";
import type { PartitionField, TableMetadata } from "../../../metadata/model.ts";
import { defaultSpec } from "../../../metadata/specs.ts";
import { fieldsById, pathLabel } from "../../../schema/walk.ts";
import type { Change, ChangeOf } from "../../../shapes/change.ts";
import type { Schema } from "../../../shapes/schema.ts";
import { nameIn } from "../../lexer.ts";
import { resolveDotted } from "../../names.ts";
import { cannot, refuse } from "../limits.ts";

/** The strings in Trino's `partitioning` and `sorted_by`. It reads them strictly, spaces included. */

const FIRST_PARTITION_ID = 1000;
const NAME = String.raw`([a-z_]\w*|"(?:""|[^"])*")`;
const PARTITION_FORMS = [
  `()${NAME}`,
  String.raw`(year|month|day|hour|void)\(${NAME}\)\s*`,
  String.raw`(bucket|truncate)\(${NAME},\s*(\d+)\)`,
].map((form) => new RegExp(`^${form}$`, "i"));
const SORT_FORM = new RegExp(
  String.raw`^\s*${NAME}(?:\s+(ASC|DESC))?(?:\s+NULLS\s+(FIRST|LAST))?\s*$`,
  "i",
);

const columnId = (schema: Schema, name: string) =>
  resolveDotted(schema, name.startsWith('"') ? nameIn(name) : name.toLowerCase()).field.id;

export function partitionTermFrom(text: string, schema: Schema): Term {
  const [, kind, column = "", width] =
    PARTITION_FORMS.map((form) => form.exec(text)).find(Boolean) ??
    refuse("trino", cannot("transform", text));
  const transform = kind?.toLowerCase() || "identity";
  return {
    fieldId: columnId(schema, column),
    transform: width ? `${transform}[${Number(width)}]` : transform,
  };
}

export function sortFieldFrom(
  text: string,
  schema: Schema,
): ChangeOf<"set-sort-order">["fields"][number] {
  const [, column = "", given, nulls] =
    SORT_FORM.exec(text) ?? refuse("trino", cannot("sort_term", text));
  const direction = given?.toLowerCase() === "desc" ? "desc" : "asc";
  const isFirst = nulls ? nulls.toLowerCase() === "first" : direction === "asc";
  const nullOrder = isFirst ? "nulls-first" : "nulls-last";
  return { fieldId: columnId(schema, column), transform: "identity", direction, nullOrder };
}

/** Trino's name for a partition field has no width, and is numbered if a column has it. */
export function withTrinoName(term: Term, schema: Schema): Term & { name: string } {
  const column = pathLabel(fieldsById(schema).get(term.fieldId)?.path ?? []);
  if (term.transform === "identity") return { ...term, name: column };
  const taken = new Set(Array.from(fieldsById(schema).values(), ({ path }) => pathLabel(path)));
  const plain = `${column}_${suffixOf(term.transform)}`;
  let name = plain;
  for (let number = 2; taken.has(name); number++) name = `${plain}_${number}`;
  return { ...term, name };
}

const termOf = ({ sourceIds, transform }: PartitionField): Term => ({
  fieldId: sourceIds[0] ?? 0,
  transform,
});
const isSame = (a: Term, b: Term) => a.fieldId === b.fieldId && a.transform === b.transform;
const familyOf = (term: Term) =>
  kindOfTerm({ ...term, transform: splitTransform(term.transform)[0] });

/**
 * The time fields that Trino 476 may lose or fail on, if they have its names and it is given this list.
 * It finds the fields that stay by a hash that differs for equal time fields, so chance decides. A field
 * is safe in any other place than its id gives, where Trino drops and adds it, which changes nothing.
 */
export function endangeredFields(terms: Term[], metadata: TableMetadata): PartitionField[] {
  const { fields } = defaultSpec(metadata);
  if (fields.length === 1 && terms.length === 1) return [];
  return fields.filter((field) => {
    const term = terms[field.fieldId - FIRST_PARTITION_ID];
    return /^(year|month|day|hour)$/.test(field.transform) && term && isSame(term, termOf(field));
  });
}

export const hasTrinoName = (field: PartitionField, schema: Schema): boolean =>
  withTrinoName(termOf(field), schema).name === field.name;

/** `partitioning` is a set: fields that stay keep their places, but take Trino's names. */
export function partitionChanges(texts: string[], metadata: TableMetadata): Change[] {
  const { schema, formatVersion } = metadata;
  const wanted = texts.map((text) => withTrinoName(partitionTermFrom(text, schema), schema));
  partitionFieldsOf(schema, wanted);
  const present = defaultSpec(metadata).fields.map((field) => ({
    ...termOf(field),
    name: field.name,
  }));
  const isPlaceholder = (term: Term) => formatVersion === 1 && term.transform === "void";
  const leaving = new Set(
    present.filter((old) => !isPlaceholder(old) && !wanted.some((term) => isSame(old, term))),
  );
  const [renames, additions]: [Change[], Change[]] = [[], []];
  for (const term of wanted) {
    const kept = present.find((old) => isSame(old, term));
    const old = kept ?? [...leaving].find((each) => familyOf(each) === familyOf(term));
    if (!old) additions.push({ op: "add-partition-field", ...term });
    else if (!kept || kept.name !== term.name) {
      leaving.delete(old);
      const from = { fieldId: old.fieldId, transform: old.transform };
      (kept ? renames : additions).push({ op: "replace-partition-field", from, ...term });
    }
  }
  return [
    ...Array.from(leaving, (old): Change => ({ op: "drop-partition-field", ...old })),
    ...renames,
    ...additions,
  ];
}
