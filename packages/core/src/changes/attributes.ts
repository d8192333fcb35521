import type { TableMetadata } from "../metadata/model.ts";
import { fail, problem } from "../problems/problem.ts";
import { hasSameIdentifiers } from "../schema/diff.ts";
import { canonicalType, canWiden, isPromotion, typeLabel, typeText } from "../schema/types.ts";
import { cellText, normalCell } from "../schema/values.ts";
import { editField, fieldsById, isPrimitive, pathLabel } from "../schema/walk.ts";
import type { ChangeOf } from "../shapes/change.ts";
import type { Field } from "../shapes/schema.ts";
import { type DefinitionOf, ON_ONE_FIELD } from "./definition.ts";
import { checkedDefault, checkedPrimitive } from "./new-fields.ts";
import { breaking, type SchemaEdit, safe } from "./result.ts";
import { changeable, fieldIn, locate, structField } from "./targets.ts";

/** Changes to what a field holds and says about itself. */

function widened(field: Field, type: string): Field {
  const result = { ...field, type };
  for (const key of ["initial-default", "write-default"] as const) {
    const cell = field[key];
    if (cell !== undefined) result[key] = normalCell(type, cell) ?? cell;
  }
  return result;
}

/** Iceberg Java spells out the default parameters of the geospatial types. */
const withoutDefaults = (type: string) => type.replace(/\(OGC:CRS84(, spherical)?\)$/, "");

function applyWiden({ schema }: TableMetadata, change: ChangeOf<"widen">): SchemaEdit {
  const { field, path } = changeable(schema, change.fieldId);
  const isNested = /^(struct|list|map)</.test(change.type);
  const from = typeText(field.type);
  const asked = isNested ? change.type : checkedPrimitive(change.type, 3);
  const to = withoutDefaults(asked) === withoutDefaults(from) ? from : asked;
  const params = { column: pathLabel(path), from, to };
  if (isNested || !isPrimitive(field.type)) fail("type_nested", params);
  if (from !== to && !canWiden(from, to)) {
    if (canWiden(to, from)) fail("type_narrowed", params);
    fail(isPromotion(from, to) ? "promotion_unsupported" : "type_incompatible", params);
  }
  return {
    schema: editField(schema, field.id, () => widened(field, to)),
    remarks: [safe(problem("widened", params))],
  };
}

export const widen: DefinitionOf<"widen"> = {
  ...ON_ONE_FIELD,
  apply: applyWiden,
  describe({ fieldId, type }, before) {
    const field = fieldIn(before, fieldId);
    return { from: field ? typeLabel(field.type) : null, to: canonicalType(type) };
  },
  mergeIntoAdd: ({ type }, add) => (isPrimitive(add.type) ? { ...add, type } : undefined),
};

function applyMakeOptional(
  { schema }: TableMetadata,
  { fieldId }: ChangeOf<"make-optional">,
): SchemaEdit {
  const { path } = changeable(schema, fieldId);
  return {
    schema: editField(schema, fieldId, (field) => ({ ...field, required: false })),
    remarks: [safe(problem("made_optional", { column: pathLabel(path) }))],
  };
}

export const makeOptional: DefinitionOf<"make-optional"> = {
  ...ON_ONE_FIELD,
  apply: applyMakeOptional,
  subject: ({ fieldId }) => `required ${fieldId}`,
  mergeIntoAdd: (_, add) => ({ ...add, required: false }),
};

function applyMakeRequired(
  { schema }: TableMetadata,
  { fieldId }: ChangeOf<"make-required">,
): SchemaEdit {
  const { field, path } = changeable(schema, fieldId);
  const column = pathLabel(path);
  if (field.type === "unknown") fail("unknown_required", { column });
  return {
    schema: editField(schema, fieldId, () => ({ ...field, required: true })),
    remarks: [breaking(problem("made_required", { column }))],
    checks: [{ kind: "no-nulls", fieldId }],
  };
}

export const makeRequired: DefinitionOf<"make-required"> = {
  ...ON_ONE_FIELD,
  apply: applyMakeRequired,
  breaksInTheEnd: ({ fieldId }, base, result) =>
    fieldIn(result, fieldId)?.required === true && !fieldIn(base, fieldId)?.required,
  restsOnData: "conflict",
  subject: ({ fieldId }) => `required ${fieldId}`,
  mergeIntoAdd: (_, add) => ({ ...add, required: true }),
};

function applySetDoc({ schema }: TableMetadata, { fieldId, doc }: ChangeOf<"set-doc">): SchemaEdit {
  const { path } = structField(schema, fieldId);
  return {
    schema: editField(schema, fieldId, ({ doc: _, ...field }) =>
      doc === null ? field : { ...field, doc },
    ),
    remarks: [safe(problem("doc_set", { column: pathLabel(path) }))],
  };
}

export const setDoc: DefinitionOf<"set-doc"> = {
  ...ON_ONE_FIELD,
  apply: applySetDoc,
  describe: ({ fieldId, doc }, before) => ({
    from: fieldIn(before, fieldId)?.doc ?? null,
    to: doc,
  }),
  mergeIntoAdd: ({ doc }, add) => ({ ...add, doc: doc ?? undefined }),
};

function applySetDefault(
  metadata: TableMetadata,
  { fieldId, value }: ChangeOf<"set-default">,
): SchemaEdit {
  const { schema, formatVersion } = metadata;
  const { field, path } = structField(schema, fieldId);
  const column = pathLabel(path);
  const { "write-default": _, ...without } = field;
  if (value !== null) {
    const cell = checkedDefault(field.type, value, column, formatVersion);
    return {
      schema: editField(schema, fieldId, () => ({ ...without, "write-default": cell })),
      remarks: [safe(problem("default_set", { column }))],
    };
  }
  const finding = field.required
    ? breaking(problem("required_default_cleared", { column }))
    : safe(problem("default_cleared", { column }));
  return { schema: editField(schema, fieldId, () => without), remarks: [finding] };
}

export const setDefault: DefinitionOf<"set-default"> = {
  ...ON_ONE_FIELD,
  apply: applySetDefault,
  describe: ({ value }) => ({ to: value === null ? null : cellText(value) }),
  breaksInTheEnd({ fieldId }, _, result) {
    const field = fieldIn(result, fieldId);
    return field?.required === true && field["write-default"] === undefined;
  },
  mergeIntoAdd: ({ value }, add) => ({ ...add, default: value ?? undefined }),
};

function applySetIdentifiers(
  { schema }: TableMetadata,
  change: ChangeOf<"set-identifiers">,
): SchemaEdit {
  const fieldIds = [...new Set(change.fieldIds)];
  for (const fieldId of fieldIds) locate(schema, fieldId);
  return {
    schema: { ...schema, "identifier-field-ids": fieldIds },
    remarks: [breaking(problem("identifiers_set", {}))],
  };
}

export const setIdentifiers: DefinitionOf<"set-identifiers"> = {
  apply: applySetIdentifiers,
  describe({ fieldIds }, { schema }) {
    const nameOf = (id: number) => pathLabel(fieldsById(schema).get(id)?.path ?? [`#${id}`]);
    const names = (ids: number[] = []) => ids.map(nameOf).join(", ") || null;
    return { from: names(schema["identifier-field-ids"]), to: names(fieldIds) };
  },
  mapFieldIds: (change, map) => ({ ...change, fieldIds: change.fieldIds.map(map) }),
  breaksInTheEnd: (_, base, result) => !hasSameIdentifiers(base.schema, result.schema),
  subject: () => "identifiers",
  // It may name a pending field only once that exists.
  staysAfter: ["add"],
  without: (change, { has, isIntended }) =>
    isIntended ? { ...change, fieldIds: change.fieldIds.filter((id) => !has(id)) } : null,
};
