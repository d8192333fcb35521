import type { StoredField } from "../formats/stored.ts";
import { isSameName } from "../scan/projection.ts";
import { childrenOf } from "../schema/walk.ts";
import type { Field } from "../shapes/schema.ts";

export type Mode = "iceberg" | "byName" | "byPosition";

const hasName = (column: StoredField, name: string) =>
  column.name.toLowerCase() === name.toLowerCase() || isSameName(column.name, name);

/** The file column that each field reads, by field id, at every depth. */
export function matchColumns(
  fields: Field[],
  columns: StoredField[],
  mode: Mode,
): Map<number, StoredField> {
  const matches = new Map<number, StoredField>();
  const visit = (siblings: Field[], stored: StoredField[], inStruct: boolean) => {
    for (const [index, { id, name, type }] of siblings.entries()) {
      const byPlace = !inStruct || mode === "byPosition";
      const column = byPlace
        ? stored[index]
        : mode === "iceberg"
          ? stored.find((each) => each.id === id)
          : (stored.find((each) => each.name === name) ??
            stored.find((each) => hasName(each, name)));
      if (!column) continue;
      matches.set(id, column);
      if (typeof type !== "string" && type.type === column.type) {
        visit(childrenOf(type), column.children, type.type === "struct");
      }
    }
  };
  visit(fields, columns, true);
  return matches;
}

/** The file's columns under the ids of the fields that read them, so that they can be projected. */
export function relabelled(
  columns: StoredField[],
  matches: ReadonlyMap<number, StoredField>,
): StoredField[] {
  const readers = new Map([...matches].map(([id, column]) => [column, id]));
  const relabel = (column: StoredField): StoredField => ({
    ...column,
    id: readers.get(column),
    children: column.children.map(relabel),
  });
  return columns.map(relabel);
}

/** Every column of a file, each before its children. */
export function flatColumns(columns: StoredField[], above: string[] = []) {
  return columns.flatMap(
    (column, index): { column: StoredField; path: string[]; position: number }[] => {
      const path = [...above, column.name];
      return [{ column, path, position: index + 1 }, ...flatColumns(column.children, path)];
    },
  );
}
