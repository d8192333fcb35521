import type { TableMetadata } from "../metadata/model.ts";
import { activeFields, defaultSpec } from "../metadata/specs.ts";
import { problem } from "../problems/problem.ts";
import {
  type MappedField,
  NAME_MAPPING,
  nameMappingOf,
  updateNameMapping,
} from "../schema/name-mapping.ts";
import { fieldsById, pathLabel } from "../schema/walk.ts";
import type { Schema } from "../shapes/schema.ts";
import { breaking, type DataCheck, type Remark, safe } from "./result.ts";

/** What else follows when a table goes from one schema to another. */

export const COLUMN_PROPERTIES = [
  "write.metadata.metrics.column.",
  "write.parquet.bloom-filter-enabled.column.",
  "write.parquet.bloom-filter-fpp.column.",
  "write.parquet.bloom-filter-ndv.column.",
  "write.parquet.stats-enabled.column.",
];

/** Properties that name a column follow its rename, and go when it is dropped. */
function followColumns(properties: Record<string, string>, before: Schema, after: Schema) {
  const ids = new Map([...fieldsById(before)].map(([id, { path }]) => [pathLabel(path), id]));
  const entries = Object.entries(properties).flatMap(([key, value]): [string, string][] => {
    const prefix = COLUMN_PROPERTIES.find((candidate) => key.startsWith(candidate));
    const id = prefix === undefined ? undefined : ids.get(key.slice(prefix.length));
    if (id === undefined) return [[key, value]];
    const path = fieldsById(after).get(id)?.path;
    return path ? [[`${prefix}${pathLabel(path)}`, value]] : [];
  });
  return Object.fromEntries(entries);
}

const dottedNames = (mapping: MappedField[]): string[] =>
  mapping.flatMap(({ names, fields }) => {
    const below = dottedNames(fields ?? []);
    return names.flatMap((name) => [name, ...below.map((rest) => `${name}.${rest}`)]);
  });

export function propertiesAfter({ properties: old, schema: before }: TableMetadata, after: Schema) {
  const properties = followColumns(old, before, after);
  const mapping = nameMappingOf(old);
  if (!mapping) return { properties, remarks: [] };
  const updated = updateNameMapping(mapping, before, after);
  // Iceberg Java cannot parse a mapping in which two dotted names coincide, and keeps the old one.
  const names = dottedNames(updated.mapping);
  if (new Set(names).size < names.length) return { properties, remarks: [] };
  if (JSON.stringify(updated.mapping) !== JSON.stringify(mapping)) {
    properties[NAME_MAPPING] = JSON.stringify(updated.mapping);
  }
  const remarks = updated.reused.map((params) => breaking(problem("mapped_name_reused", params)));
  return { properties, remarks };
}

/** Older partition specs and live equality deletes may still need columns that are gone. */
export function lossesOf(metadata: TableMetadata, lost: ReadonlyMap<number, string>) {
  const checks: DataCheck[] = [];
  const remarks: Remark[] = [];
  for (const spec of metadata.specs) {
    const sourceIds = spec.fields.flatMap((field) => field.sourceIds);
    for (const [id, column] of lost) {
      if (!sourceIds.includes(id)) continue;
      remarks.push(safe(problem("old_spec_source", { column, specId: spec.id })));
      if (activeFields(spec).some((field) => field.sourceIds.includes(id))) {
        checks.push({ kind: "spec-unused", specId: spec.id, column });
      }
    }
  }
  const placeholders = defaultSpec(metadata).fields.filter(({ transform }) => transform === "void");
  const warnings = placeholders.flatMap(({ name, sourceIds: [id = 0] }) => {
    const column = lost.get(id);
    return column === undefined
      ? []
      : breaking(problem("placeholder_source_dropped", { column, name }));
  });
  if (lost.size && metadata.formatVersion > 1)
    checks.push({ kind: "no-equality-key", columns: lost });
  return { checks, remarks: [...remarks.slice(0, 1), ...warnings] };
}

/** The names, by id, of the fields that these schemas have and `after` lacks. */
export function lostFields(before: readonly Schema[], after: Schema): Map<number, string> {
  const fields = before.flatMap((schema) => [...fieldsById(schema)]);
  const lost = fields.filter(([id]) => !fieldsById(after).has(id));
  return new Map(lost.map(([id, { path }]) => [id, pathLabel(path)]));
}
