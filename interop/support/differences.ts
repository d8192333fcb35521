import { isDeepStrictEqual } from "node:util";
import { ancestryOf, childrenOf, fieldsById, isPrimitive, isStruct } from "@bergscope/core/pure";
import { parseJson } from "../../packages/core/src/formats/json.ts";
import { parseSchema } from "../../packages/core/src/metadata/schema-json.ts";
import { comparable } from "./schemas.ts";

/**
 * Every deliberate difference from Iceberg Java, under its name in docs/compatibility.md. Each is
 * recognised by what Java made of the change, so that Bergscope's word alone excuses nothing.
 */

const javaSchema = ({ result }) => parseSchema(parseJson(result.schema));
const javaFields = (step) => [...fieldsById(javaSchema(step)).values()];
const target = ({ before, change }) => fieldsById(before.schema).get(change.fieldId);

/** Java accepts, and Bergscope refuses. */
export const STRICTER = {
  "blank-name": ({ code, change }) => code === "name_invalid" && change.name.trim() === "",
  "case-clash": (step) => {
    const names = javaFields(step).map(({ path }) => path.join(".").toLowerCase());
    return step.code === "name_case_clash" && new Set(names).size < names.length;
  },
  "empty-struct": (step) =>
    ["struct_emptied", "table_emptied"].includes(step.code) &&
    [javaSchema(step), ...javaFields(step).map(({ field }) => field.type)].some(
      (type) => isStruct(type) && !type.fields.length,
    ),
  "ignored-change": ({ code, before, result }) =>
    ["map_key_fixed", "not_a_struct_field"].includes(code) &&
    isDeepStrictEqual(comparable(result.schema), comparable(before.schema)),
  "collection-as-parent": ({ code, before, change }) => {
    const type = fieldsById(before.schema).get(change.parentId)?.field.type ?? "none";
    return (
      code === "parent_not_struct" && !isPrimitive(type) && isStruct(childrenOf(type).at(-1).type)
    );
  },
  "write-default-before-v3": ({ code, before, change }) =>
    code === "default_needs_v3" && change.op === "set-default" && before.formatVersion < 3,
  "former-partition-name": (step) => {
    const fields = javaFields(step);
    return (
      step.code === "partition_name" &&
      step.before.specs
        .flatMap((spec) => spec.fields)
        .filter(({ sourceIds }) => !fields.some(({ field }) => sourceIds.includes(field.id)))
        .some(({ name }) => fields.some(({ path }) => path.join(".") === name))
    );
  },
};

/** Bergscope accepts, and Java refuses. */
export const LOOSER = {
  "nested-identifier-rename": ({ before: { schema }, change, error }) =>
    change.op === "rename" &&
    error.includes("as an identifier field: not") &&
    (schema["identifier-field-ids"] ?? [])
      .map((id) => ancestryOf(fieldsById(schema).get(id)))
      .some((line) => line.length > 1 && line.some(({ field }) => field.id === change.fieldId)),
};

const keysOnlyIn = (one, other) => Object.keys(one).filter((key) => !(key in other));

/** Both accept and reach one schema, with other properties. */
export const OTHER_PROPERTIES = {
  "nested-properties": (step) => {
    const stale = keysOnlyIn(step.theirs.properties, step.mine.properties);
    const below = () => `.column.${target(step).path.join(".")}.`;
    return (
      ["drop", "rename"].includes(step.change.op) &&
      isDeepStrictEqual(step.mine.mapping, step.theirs.mapping) &&
      stale.length > 0 &&
      stale.every((key) => key.includes(below()))
    );
  },
  "restore-properties": ({ change, earlier, theirs }) =>
    change.op === "restore" && isDeepStrictEqual({ ...earlier, shape: theirs.shape }, theirs),
};
