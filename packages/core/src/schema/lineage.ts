import type { Difference } from "../shapes/difference.ts";
import type { Lineage } from "../shapes/history.ts";
import type { Schema } from "../shapes/schema.ts";
import { diffSchemas } from "./diff.ts";
import { typeLabel } from "./types.ts";
import { fieldsById, type Located, subtreeOf } from "./walk.ts";

const NOTHING: Schema = { type: "struct", "schema-id": -1, fields: [] };

const nameKey = ({ parent, field }: Located) => `${parent?.field.id} ${field.name}`;

/** A diff lists a subtree once, at its root, while each of its fields has a life of its own. */
function eachField(from: Schema, to: Schema): [Difference, Located][] {
  return diffSchemas(from, to).flatMap((difference) => {
    const { kind, fieldId } = difference;
    const fields = fieldsById(kind === "dropped" ? from : to);
    const root = fields.get(fieldId)?.field;
    const concerned = root && (kind === "added" || kind === "dropped" ? subtreeOf(root) : [root]);
    return (concerned ?? []).flatMap(({ id }): [Difference, Located][] => {
      const located = fields.get(id);
      return located ? [[difference, located]] : [];
    });
  });
}

function inTreeOrder(lineages: Lineage[]): Lineage[] {
  const children = new Map<number | null, Lineage[]>();
  for (const lineage of lineages.sort((a, b) => a.id - b.id)) {
    const siblings = children.get(lineage.parentId) ?? [];
    children.set(lineage.parentId, siblings);
    siblings.push(lineage);
  }
  const below = (id: number | null): Lineage[] =>
    (children.get(id) ?? []).flatMap((child) => [child, ...below(child.id)]);
  return below(null);
}

/** The life of every field id through schemas that followed one another. */
export function lineageOf(schemas: readonly Schema[]): Lineage[] {
  const lineages = new Map<number, Lineage>();
  const lastHolders = new Map<string, number>();
  schemas.forEach((schema, stage) => {
    const named: Located[] = [];
    for (const [{ kind, from, to }, located] of eachField(schemas[stage - 1] ?? NOTHING, schema)) {
      const { id, name } = located.field;
      const type = typeLabel(located.field.type);
      const lineage = lineages.get(id) ?? {
        id,
        parentId: located.parent?.field.id ?? null,
        path: located.path,
        type,
        dropped: false,
        namesakeId: lastHolders.get(nameKey(located)) ?? null,
        events: [],
      };
      lineages.set(id, lineage);
      if (kind === "added" || kind === "renamed") named.push(located);
      const isWhole = kind === "added" || kind === "dropped";
      if (isWhole)
        Object.assign(lineage, { dropped: kind === "dropped", path: located.path, type });
      const change = isWhole ? { from: null, to: null } : { from, to };
      if (stage > 0 || isWhole) lineage.events.push({ stage, kind, ...change, name, type });
    }
    for (const located of named) lastHolders.set(nameKey(located), located.field.id);
  });
  for (const [id, { path, field }] of fieldsById(schemas.at(-1) ?? NOTHING)) {
    Object.assign(lineages.get(id) ?? {}, { path, type: typeLabel(field.type) });
  }
  return inTreeOrder([...lineages.values()]);
}
