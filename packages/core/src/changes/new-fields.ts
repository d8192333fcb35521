import { LIMITS } from "../problems/limits.ts";
import { fail } from "../problems/problem.ts";
import {
  canonicalType,
  hasLiterals,
  MAX_PRECISION,
  needsFormatV3,
  primitiveOf,
  typeText,
} from "../schema/types.ts";
import { cellText, normalCell } from "../schema/values.ts";
import { childrenOf, isPrimitive, pathLabel, withChildren } from "../schema/walk.ts";
import type { Cell, Field, Type } from "../shapes/schema.ts";

const MAX_FIXED_BYTES = 2 ** 20;

export function checkedName(name: string): string {
  if (name.trim() === "" || /[\0\p{Surrogate}]/u.test(name)) fail("name_invalid", { name });
  return name;
}

export function checkedPrimitive(type: string, formatVersion: number): string {
  const primitive = primitiveOf(type);
  if (primitive.kind === "unrecognized") fail("type_unknown", { type });
  if (primitive.kind === "decimal") {
    const { precision, scale } = primitive;
    if (precision < 1 || precision > MAX_PRECISION || scale > precision)
      fail("decimal_invalid", { type });
  }
  if (
    primitive.kind === "fixed" &&
    !(primitive.length >= 1 && primitive.length <= MAX_FIXED_BYTES)
  ) {
    fail("type_unknown", { type });
  }
  if (formatVersion < 3 && needsFormatV3(type)) fail("type_needs_v3", { type, formatVersion });
  return canonicalType(type);
}

/** The default in its one spelling. A wrong one would keep Iceberg Java from loading the table. */
export function checkedDefault(
  type: Type,
  cell: Cell,
  column: string,
  formatVersion: number,
): Cell {
  if (formatVersion < 3) fail("default_needs_v3", { column, formatVersion });
  if (!hasLiterals(type)) return fail("default_not_allowed", { column, type: typeText(type) });
  const normal = normalCell(type, cell);
  const isNotFinite = (type === "float" || type === "double") && typeof normal === "string";
  if (normal === undefined || isNotFinite) {
    return fail("default_invalid", { column, type, value: cellText(cell) });
  }
  return normal;
}

/** A field that is about to be created, checked and in canonical form at every depth. */
export function checkedField(field: Field, above: string[], formatVersion: number): Field {
  const { id, required, doc } = field;
  const path = [...above, checkedName(field.name)];
  const column = pathLabel(path);
  if (path.length > LIMITS.typeDepth) fail("type_too_deep", { max: LIMITS.typeDepth });
  const children = childrenOf(field.type).map((child) => checkedField(child, path, formatVersion));
  const type = isPrimitive(field.type)
    ? checkedPrimitive(field.type, formatVersion)
    : withChildren(field.type, children);
  if (type === "unknown" && required) fail("unknown_required", { column });
  const checked: Field = {
    id,
    name: field.name,
    required,
    type,
    ...(doc !== undefined && { doc }),
  };
  for (const key of ["initial-default", "write-default"] as const) {
    const cell = field[key] ?? null;
    if (cell !== null) checked[key] = checkedDefault(type, cell, column, formatVersion);
  }
  return checked;
}
