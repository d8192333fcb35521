import type { StoredField } from "../formats/stored.ts";
import type { MappedField } from "../schema/name-mapping.ts";

export const hasFieldIds = (columns: StoredField[]): boolean =>
  columns.some((column) => column.id !== undefined || hasFieldIds(column.children));

const MAPPED_NAMES: Record<string, string[]> = { list: ["element"], map: ["key", "value"] };

function mapped(
  columns: StoredField[],
  mapping: MappedField[],
  names: string[] = [],
): StoredField[] {
  return columns.map((column, index) => {
    const name = names[index] ?? column.name;
    const entry = mapping.find((candidate) => candidate.names.includes(name));
    const children = mapped(column.children, entry?.fields ?? [], MAPPED_NAMES[column.type]);
    return { ...column, id: entry?.["field-id"] ?? undefined, children };
  });
}

/**
 * A file's columns with their field ids. A file with none takes them from the name mapping.
 * Lacking that, Iceberg Java numbers its top-level columns from 1, and so does this.
 */
export function identifyColumns(columns: StoredField[], mapping: MappedField[] | undefined) {
  if (hasFieldIds(columns)) return { by: "id", columns } as const;
  if (mapping) return { by: "name", columns: mapped(columns, mapping) } as const;
  const numbered = columns.map((column, index) => ({ ...column, id: index + 1 }));
  return { by: "position", columns: numbered } as const;
}
