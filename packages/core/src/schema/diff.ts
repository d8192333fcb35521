import type { Difference, DifferenceKind, Passed } from "../shapes/difference.ts";
import type { Cell, Field, Schema } from "../shapes/schema.ts";
import { isPromotion, typeLabel, typeText } from "./types.ts";
import { cellText } from "./values.ts";
import { childrenOf, fieldsById, isPrimitive, type Located } from "./walk.ts";

/** The end of a run of fields that are in their old order. */
interface Link {
  id: number;
  rank: number;
  /** How many fields of the run have kept their position. */
  inPlace: number;
  previous: Link | undefined;
}

function bestBelow(pile: readonly Link[] | undefined, rank: number): Link | undefined {
  let best: Link | undefined;
  for (const link of pile ?? []) {
    if (link.rank < rank && link.inPlace >= (best?.inPlace ?? 0)) best = link;
  }
  return best;
}

/**
 * The ids of the fewest siblings whose moving turns one order into the other. Where there is a
 * choice, those that have kept their position stay.
 */
export function fewestMoves(before: readonly Field[], after: readonly Field[]): number[] {
  const rank = new Map(before.map((field, index) => [field.id, index]));
  const kept = after.filter((field) => rank.has(field.id));
  // The fields that stay are a longest increasing run of old ranks (patience sorting).
  const piles: Link[][] = [];
  after.forEach(({ id }, index) => {
    const own = rank.get(id);
    if (own === undefined) return;
    const length = piles.findLastIndex((pile) => (pile.at(-1)?.rank ?? own) < own) + 1;
    const previous = bestBelow(piles[length - 1], own);
    const inPlace = (previous?.inPlace ?? 0) + Number(own === index);
    piles[length] ??= [];
    piles[length].push({ id, rank: own, inPlace, previous });
  });
  const staying = new Set<number>();
  for (let link = bestBelow(piles.at(-1), Infinity); link; link = link.previous)
    staying.add(link.id);
  return kept.map((field) => field.id).filter((id) => !staying.has(id));
}

function movedIds(from: Schema, to: Schema): Set<number> {
  const moved = fewestMoves(from.fields, to.fields);
  for (const [id, { field }] of fieldsById(to)) {
    const old = fieldsById(from).get(id);
    if (old && !isPrimitive(field.type) && old.field.type !== field.type)
      moved.push(...fewestMoves(childrenOf(old.field.type), childrenOf(field.type)));
  }
  return new Set(moved);
}

/** The nearest sibling that a moved field has changed sides with. There always is one that stayed. */
function passedBy(from: Schema, to: Schema, moved: Set<number>, { index, parent, field }: Located) {
  const before = fieldsById(from);
  const oldIndex = before.get(field.id)?.index ?? index;
  const siblings = parent ? childrenOf(parent.field.type) : to.fields;
  const isPassed = ({ id }: Field, at: number) => {
    const old = before.get(id);
    return old && !moved.has(id) && old.index < oldIndex !== at < index;
  };
  const passed = siblings.filter(isPassed);
  const isAhead = siblings.findIndex(isPassed) > index;
  const nearest = passed.at(isAhead ? 0 : -1);
  return nearest && ({ name: nearest.name, side: isAhead ? "before" : "after" } as const);
}

function typeChange(from: string, to: string): DifferenceKind {
  if (isPromotion(from, to)) return "widened";
  return isPromotion(to, from) ? "narrowed" : "retyped";
}

const textOf = (cell: Cell | undefined) => (cell === undefined ? null : cellText(cell));

type Aspect = [kind: DifferenceKind, from: string | null, to: string | null];

const PLAIN_MEMBERS = ["name", "required", "doc", "initial-default", "write-default"] as const;

function changedAspects(old: Field, field: Field): Aspect[] {
  const [oldType, type] = [typeLabel(old.type), typeLabel(field.type)];
  if (oldType === type && PLAIN_MEMBERS.every((member) => old[member] === field[member])) return [];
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
  const note = ({ field, path }: Located, [kind, from, to]: Aspect, passed?: Passed) =>
    differences.push({ kind, fieldId: field.id, path, from, to, ...(passed && { passed }) });
  const identifier = (schema: Schema, id: number) =>
    schema["identifier-field-ids"]?.includes(id) ? "identifier" : null;

  for (const [id, located] of after) {
    const old = before.get(id);
    if (old) {
      for (const aspect of changedAspects(old.field, located.field)) note(located, aspect);
      if (moved.has(id)) {
        const passed = old.index === located.index && passedBy(from, to, moved, located);
        note(located, ["moved", `${old.index + 1}`, `${located.index + 1}`], passed || undefined);
      }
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
