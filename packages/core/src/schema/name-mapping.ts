import { z } from "zod";
import { causeOf, fail } from "../problems/problem.ts";
import type { Field, Schema } from "../shapes/schema.ts";
import { childrenOf, fieldsById } from "./walk.ts";

export const NAME_MAPPING = "schema.name-mapping.default";

export interface MappedField {
  "field-id"?: number | null;
  names: string[];
  fields?: MappedField[] | null;
}

const mappingShape: z.ZodType<MappedField[]> = z.lazy(() =>
  z.array(
    z.looseObject({
      "field-id": z.int().nullish(),
      names: z.array(z.string()).default([]),
      fields: mappingShape.nullish(),
    }),
  ),
);

/** How the columns of files without field ids get theirs, if the table says. */
export function nameMappingOf(properties: Record<string, string>): MappedField[] | undefined {
  const text = properties[NAME_MAPPING];
  try {
    return text === undefined ? undefined : mappingShape.parse(JSON.parse(text));
  } catch (error) {
    const cause = error instanceof z.ZodError ? z.prettifyError(error) : causeOf(error);
    return fail("name_mapping_invalid", { cause });
  }
}

/**
 * The mapping after a schema change. Old names stay, since old files still use them; a name that
 * a field newly takes is taken from the sibling that held it, and reported in `reused`.
 */
export function updateNameMapping(mapping: MappedField[], before: Schema, after: Schema) {
  const reused: { name: string; fromId: number }[] = [];
  const update = (entries: MappedField[], fields: Field[]): MappedField[] => {
    const updated = entries.map((entry) => ({ ...entry }));
    for (const field of fields) {
      let entry = updated.find((candidate) => candidate["field-id"] === field.id);
      if (fieldsById(before).get(field.id)?.field.name !== field.name) {
        for (const other of updated) {
          if (other === entry || !other.names.includes(field.name)) continue;
          other.names = other.names.filter((name) => name !== field.name);
          if (other["field-id"]) reused.push({ name: field.name, fromId: other["field-id"] });
        }
        if (!entry) {
          entry = { "field-id": field.id, names: [] };
          updated.push(entry);
        }
        entry.names = [...new Set([...entry.names, field.name])];
      }
      const nested = entry ? update(entry.fields ?? [], childrenOf(field.type)) : [];
      if (entry && nested.length) entry.fields = nested;
    }
    return updated;
  };
  return { mapping: update(mapping, after.fields), reused };
}
