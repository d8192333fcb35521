import { escapedNames } from "../scan/projection.ts";
import type { Field } from "../shapes/schema.ts";
import type { TargetField } from "./target.ts";

export interface Pair {
  column: Field;
  by: "confirmation" | "id" | "alias" | "name" | "letter case";
}

export interface PairingRules {
  /** The confirmed new names, by field id. */
  renames: ReadonlyMap<number, string>;
  sharedIds: ReadonlySet<number>;
}

/** Which of a struct's columns each of the target's fields is. The surest evidence goes first. */
export function pairFields(
  columns: Field[],
  targets: TargetField[],
  { renames, sharedIds }: PairingRules,
): Map<TargetField, Pair> {
  const pairs = new Map<TargetField, Pair>();
  const free = new Set(columns);

  function pairBy<Key>(
    by: Pair["by"],
    keysOfColumn: (column: Field) => Key[],
    keysOfTarget: (target: TargetField) => Key[],
  ) {
    const byKey = new Map(
      [...free].flatMap((column) => keysOfColumn(column).map((key) => [key, column] as const)),
    );
    for (const target of targets) {
      const candidates = pairs.has(target) ? [] : keysOfTarget(target).map((key) => byKey.get(key));
      const column = candidates.find((each) => each && free.has(each));
      if (!column) continue;
      pairs.set(target, { column, by });
      free.delete(column);
    }
  }

  const name = (field: { name: string }) => [field.name];
  const lowerCase = (field: { name: string }) => [field.name.toLowerCase()];
  const sharedId = ({ id = -1 }: { id?: number }) => (sharedIds.has(id) ? [id] : []);
  const names = new Set(columns.flatMap(name));

  pairBy("confirmation", ({ id }) => [renames.get(id)], name);
  pairBy("id", sharedId, sharedId);
  // The target had these columns and dropped them, so one that has their name now is another.
  for (const column of free) if (sharedIds.has(column.id)) free.delete(column);
  // An alias stays in a schema after its rename has been made.
  pairBy("alias", name, (target) => (names.has(target.name) ? [] : (target.aliases ?? [])));
  pairBy("name", name, name);
  pairBy("name", (column) => escapedNames(column.name), name);
  pairBy("letter case", lowerCase, lowerCase);
  return pairs;
}
