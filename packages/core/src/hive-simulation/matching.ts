import type { StoredField } from "../formats/stored.ts";
import { escapedNames } from "../scan/projection.ts";
import { childrenOf } from "../schema/walk.ts";
import type { Field } from "../shapes/schema.ts";

export type Mode = "iceberg" | "byName" | "byPosition";

const firstBy = <Key>(columns: StoredField[], keyOf: (column: StoredField) => Key) =>
  new Map(columns.toReversed().map((column) => [keyOf(column), column]));

/** The file column that each field reads, by field id, at every depth. */
export function matchColumns(
  fields: Field[],
  columns: StoredField[],
  mode: Mode,
): Map<number, StoredField> {
  const matches = new Map<number, StoredField>();
  const visit = (siblings: Field[], stored: StoredField[], inStruct: boolean) => {
    const [byId, byName] = [firstBy(stored, ({ id }) => id), firstBy(stored, ({ name }) => name)];
    const byLooseName = firstBy(stored, ({ name }) => name.toLowerCase());
    const named = (name: string) =>
      byName.get(name) ??
      byLooseName.get(name.toLowerCase()) ??
      escapedNames(name)
        .map((each) => byName.get(each))
        .find(Boolean);
    for (const [index, { id, name, type }] of siblings.entries()) {
      const byPlace = !inStruct || mode === "byPosition";
      const column = byPlace ? stored[index] : mode === "iceberg" ? byId.get(id) : named(name);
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
