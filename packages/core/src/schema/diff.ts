import type { Difference, DifferenceKind } from "../shapes/difference.ts";
import type { Cell, Field, Schema } from "../shapes/schema.ts";
import { isPromotion, typeLabel, typeText } from "./types.ts";
import { cellText } from "./values.ts";
import { childrenOf, fieldsById, type Located } from "./walk.ts";

/** The ids of the fewest siblings whose moving turns one order into the other. */
export function fewestMoves(before: readonly Field[], after: readonly Field[]): number[] {
  const rank = new Map(before.map((field, index) => [field.id, index]));
  const kept = after.filter((field) => rank.has(field.id));
  // The fields that stay are a longest increasing run of old ranks (patience sorting).
  type Link = { id: number; rank: number; previous: Link | undefined };
  const tails: Link[] = [];
  for (const { id } of kept) {
    const own = rank.get(id) ?? 0;
    const length = tails.findLastIndex((tail) => tail.rank < own) + 1;
    tails[length] = { id, rank: own, previous: tails[length - 1] };
  }
  const staying = new Set<number>();
  for (let link = tails.at(-1); link; link = link.previous) staying.add(link.id);
  return kept.map((field) => field.id).filter((id) => !staying.has(id));
}

function movedIds(from: Schema, to: Schema): Set<number> {
  const moved = fewestMoves(from.fields, to.fields);
  for (const [id, { field }] of fieldsById(to)) {
    const old = fieldsById(from).get(id);
    if (old) moved.push(...fewestMoves(childrenOf(old.field.type), childrenOf(field.type)));
  }
  return new Set(moved);
}

function typeChange(from: string, to: string): DifferenceKind {
  if (isPromotion(from, to)) return "widened";
  return isPromotion(to, from) ? "narrowed" : "retyped";
}

const textOf = (cell: Cell | undefined) => (cell === undefined ? null : cellText(cell));

type Aspect = [kind: DifferenceKind, from: string | null, to: string | null];

function changedAspects(old: Field, field: Field): Aspect[] {
  const [oldType, type] = [typeLabel(old.type), typeLabel(field.type)];
  const nullability = (of: Field) => (of.required ? "required" : "optional");
  const defaultKey =
    textOf(old["write-default"]) === textOf(field["write-default"])
      ? "initial-default"
      : "write-default";
  // A widened default is spelt differently ("1" for 1), so defaults compare as text.
  const aspects: Aspect[] = [
    ["renamed", old.name, field.name],
    [typeChange(oldType, type), oldType, type],
    [field.required ? "made-required" : "made-optional", nullability(old), nullability(field)],
    ["doc", old.doc ?? null, field.doc ?? null],
    ["default", textOf(old[defaultKey]), textOf(field[defaultKey])],
  ];
  return aspects.filter(([, from, to]) => from !== to);
}

/** What differs between two schemas, by field id. A subtree comes or goes once, at its root. */
export function diffSchemas(from: Schema, to: Schema): Difference[] {
  const [before, after] = [fieldsById(from), fieldsById(to)];
  const moved = movedIds(from, to);
  const differences: Difference[] = [];
  const note = ({ field, path }: Located, [kind, from, to]: Aspect) =>
    differences.push({ kind, fieldId: field.id, path, from, to });
  const identifier = (schema: Schema, id: number) =>
    schema["identifier-field-ids"]?.includes(id) ? "identifier" : null;

  for (const [id, located] of after) {
    const old = before.get(id);
    if (old) {
      for (const aspect of changedAspects(old.field, located.field)) note(located, aspect);
      if (moved.has(id)) note(located, ["moved", `${old.index + 1}`, `${located.index + 1}`]);
    } else if (!located.parent || before.has(located.parent.field.id)) {
      note(located, ["added", null, typeText(located.field.type)]);
    }
    if (identifier(from, id) !== identifier(to, id)) {
      note(located, ["identifier", identifier(from, id), identifier(to, id)]);
    }
  }
  for (const [id, old] of before) {
    if (after.has(id) || (old.parent && !after.has(old.parent.field.id))) continue;
    note(old, ["dropped", typeText(old.field.type), null]);
  }
  return differences;
}

function areSameFields(a: readonly Field[], b: readonly Field[]): boolean {
  if (a.length !== b.length) return false;
  return a.every((field, index) => {
    const other = b[index];
    if (field === other) return true;
    if (field.id !== other?.id || field.name !== other.name) return false;
    return (
      !changedAspects(field, other).length &&
      areSameFields(childrenOf(field.type), childrenOf(other.type))
    );
  });
}

export function hasSameIdentifiers(a: Schema, b: Schema): boolean {
  const identifiers = (schema: Schema) => `${schema["identifier-field-ids"]?.toSorted() ?? ""}`;
  return identifiers(a) === identifiers(b);
}

/** Whether `diffSchemas` would find nothing. It stops at the first difference. */
export const isSameSchema = (a: Schema, b: Schema): boolean =>
  hasSameIdentifiers(a, b) && areSameFields(a.fields, b.fields);
