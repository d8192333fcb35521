import { COLUMN_PROPERTIES } from "../../changes/consequences.ts";
import { childrenOf, fieldsById, pathLabel } from "../../schema/walk.ts";
import type { Field } from "../../shapes/schema.ts";
import type { ExportStep } from "./steps.ts";

const innerPaths = ({ type }: Field, above: string[] = []): [id: number, path: string[]][] =>
  childrenOf(type).flatMap((child) => {
    const path = [...above, child.name];
    return [[child.id, path], ...innerPaths(child, path)];
  });

/**
 * Engines leave behind the properties of the fields inside a column that is renamed or dropped, and
 * then refuse every change of properties. These steps remove them before, and set them anew after.
 */
export function innerPropertySteps(step: ExportStep): { first: ExportStep[]; last: ExportStep[] } {
  const [first, last]: [ExportStep[], ExportStep[]] = [[], []];
  if ((step.op !== "rename" && step.op !== "drop") || !step.before) return { first, last };
  const { at, before } = step;
  for (const [id, inner] of innerPaths(at.field)) {
    // In a diff, earlier steps may have renamed the field since `before`.
    const stored = fieldsById(before.schema).get(id);
    for (const prefix of COLUMN_PROPERTIES) {
      const value = stored && before.properties[prefix + pathLabel(stored.path)];
      if (value === undefined) continue;
      const keyIn = (path: string[]) => prefix + pathLabel([...path, ...inner]);
      first.push({ op: "property", key: keyIn(at.path), value: null });
      if (step.op === "rename")
        last.push({ op: "property", key: keyIn(at.path.with(-1, step.name)), value });
    }
  }
  return { first, last };
}
