import type { Difference } from "../shapes/difference.ts";
import type { Lineage } from "../shapes/history.ts";
import type { Schema } from "../shapes/schema.ts";
import { diffSchemas } from "./diff.ts";
import { typeLabel } from "./types.ts";
import { fieldsById, type Located, subtreeOf } from "./walk.ts";

const NOTHING: Schema = { type: "struct", "schema-id": -1, fields: [] };

const nameKey = ({ parent, field }: Located) => `${parent?.field.id} ${field.name}`;

type Members = Record<string, unknown>;

function isSame(a: unknown, b: unknown): boolean {
  if (Object.is(a, b)) return true;
  if (typeof a !== "object" || typeof b !== "object" || !a || !b) return false;
  for (const key in a) if (!isSame((a as Members)[key], (b as Members)[key])) return false;
  for (const key in b) if (!(key in a)) return false;
  return true;
}

/**
 * Both schemas without the top-level fields that they share, unless a field's place or role may
 * have changed. Of a thousand columns, a step usually changes one.
 */
function unshared(from: Schema, to: Schema): [Schema, Schema] {
  // Copies, so that the indexes built for them do not last as long as the table.
  const whole: [Schema, Schema] = [{ ...from }, { ...to }];
  if (!isSame(from["identifier-field-ids"], to["identifier-field-ids"])) return whole;
  const places = new Map(from.fields.map(({ id }, place) => [id, place]));
  const shared = new Set<number>();
  let last = -1;
  for (const field of to.fields) {
    const place = places.get(field.id);
    if (place === undefined) continue;
    if (place < last) return whole;
    last = place;
    if (isSame(from.fields[place], field)) shared.add(field.id);
  }
  const rest = (schema: Schema) => ({
    ...schema,
    fields: schema.fields.filter(({ id }) => !shared.has(id)),
  });
  return [rest(from), rest(to)];
}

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
    const step = unshared(schemas[stage - 1] ?? NOTHING, schema);
    for (const [{ kind, from, to, passed }, located] of eachField(...step)) {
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
      const change = isWhole ? { from: null, to: null } : { from, to, ...(passed && { passed }) };
      if (stage > 0 || isWhole) lineage.events.push({ stage, kind, ...change, name, type });
    }
    for (const located of named) lastHolders.set(nameKey(located), located.field.id);
  });
  for (const [id, { path, field }] of fieldsById(schemas.at(-1) ?? NOTHING)) {
    Object.assign(lineages.get(id) ?? {}, { path, type: typeLabel(field.type) });
  }
  return inTreeOrder([...lineages.values()]);
}
