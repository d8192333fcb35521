import type { StoredField, StoredValue } from "../stored.ts";
import { objectJson, primitiveJson, variantMembers, variantText } from "./binary.ts";

function partOf(group: StoredField, parts: StoredValue, name: string) {
  const index = group.children.findIndex((child) => child.name === name);
  const value = Array.isArray(parts) ? (parts[index] ?? null) : null;
  return { field: group.children[index], value };
}

/** Joins a group's `value` and `typed_value`; undefined where both are null, for a missing member. */
function unshred(metadata: Uint8Array, group: StoredField, parts: StoredValue): string | undefined {
  const { value: rest } = partOf(group, parts, "value");
  const { field, value: typed } = partOf(group, parts, "typed_value");
  if (!field || typed === null) {
    return rest instanceof Uint8Array ? variantText(metadata, rest) : undefined;
  }
  if (!Array.isArray(typed)) return primitiveJson(field.type, typed);
  const [element] = field.children;
  if (field.type === "list" && element) {
    return `[${typed.map((item) => unshred(metadata, element, item) ?? "null").join(",")}]`;
  }
  // The spec has a shredded key win over the same key in `value`, even where it is missing.
  const shredded = new Set(field.children.map(({ name }) => name));
  const others = rest instanceof Uint8Array ? variantMembers(metadata, rest) : [];
  const members = others.filter(([name]) => !shredded.has(name));
  for (const [index, member] of field.children.entries()) {
    const json = unshred(metadata, member, typed[index] ?? null);
    if (json !== undefined) members.push([member.name, json]);
  }
  return objectJson(members);
}

/** The JSON text of a variant that Parquet or ORC holds as a group, shredded or not. */
export function groupVariantText(group: StoredField, parts: StoredValue): string {
  const { value: metadata } = partOf(group, parts, "metadata");
  if (!(metadata instanceof Uint8Array)) throw new Error("a variant has no metadata");
  return unshred(metadata, group, parts) ?? "null";
}
