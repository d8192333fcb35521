import { distance } from "../changes/known-properties.ts";
import { problem } from "../problems/problem.ts";
import { canWiden, primitiveOf, typeLabel } from "../schema/types.ts";
import type { Problem } from "../shapes/problem.ts";
import type { Field } from "../shapes/schema.ts";
import type { Pair } from "./pairing.ts";
import type { TargetField } from "./target.ts";

/** Beyond this many pairs of a lost and a new field, names are not compared letter by letter. */
const MAX_COMPARISONS = 50_000;
const MAX_NAME_LENGTH = 64;

interface Candidate<Of> {
  field: Of;
  words: string[];
  /** The paired column that it follows, and by how many places. */
  place: string;
}

type Test = (column: Candidate<Field>, target: Candidate<TargetField>) => boolean;

const wordsOf = (name: string) =>
  name
    .slice(0, MAX_NAME_LENGTH)
    .replace(/(\p{Ll})(\p{Lu})/gu, "$1 $2")
    .toLowerCase()
    .split(/[^\p{L}\p{N}]+/u)
    .filter(Boolean);

function typeFits({ type }: Field, target: TargetField): boolean {
  const own = typeLabel(type);
  const isAlike = target.alike?.includes(primitiveOf(own).kind) ?? false;
  return own === target.type || isAlike || canWiden(own, target.type ?? "");
}

/** A slip of the pen, or one name with more words than the other. */
const areAlike: Test = ({ words: a }, { words: b }) => {
  const [short, long] = a.length < b.length ? [a, b] : [b, a];
  if (short.length && short.every((word) => long.includes(word))) return true;
  const [one, other] = [a.join(""), b.join("")];
  const allowed = Math.min(2, Math.floor(one.length / 4));
  // Numbered columns are a series, and not misspellings of each other.
  const isSeries = one.replace(/\d/g, "") === other.replace(/\d/g, "");
  return (
    !isSeries && Math.abs(one.length - other.length) <= allowed && distance(one, other) <= allowed
  );
};

/** The strongest first. */
const REASONS = [
  ["rename_same_words", (a, b) => a.words.length > 0 && a.words.join("") === b.words.join("")],
  ["rename_same_doc", (a, b) => Boolean(a.field.doc) && a.field.doc === b.field.doc],
  ["rename_similar_name", areAlike],
  ["rename_same_id", (a, b) => a.field.id === b.field.id],
  ["rename_same_place", (a, b) => a.place === b.place],
] as const satisfies [string, Test][];

function unpaired<Of extends { name: string }>(
  fields: Of[],
  pairedId: (field: Of) => number | undefined,
) {
  let [anchor, offset] = [-1, 0];
  return fields.flatMap((field): Candidate<Of>[] => {
    const id = pairedId(field);
    [anchor, offset] = id === undefined ? [anchor, offset + 1] : [id, 0];
    return offset ? [{ field, words: wordsOf(field.name), place: `${anchor} ${offset}` }] : [];
  });
}

/** Guesses which of a struct's columns that would be dropped are fields that would be added. */
export function suggestRenames(
  columns: Field[],
  targets: TargetField[],
  pairs: ReadonlyMap<TargetField, Pair>,
): { column: Field; name: string; reason: Problem }[] {
  const suggestions = [...pairs]
    .filter(([, { by }]) => by === "letter case")
    .map(([{ name }, { column }]) => ({ column, name, reason: problem("rename_letter_case", {}) }));
  const paired = new Set([...pairs.values()].map(({ column }) => column));
  const lost = new Set(unpaired(columns, (each) => (paired.has(each) ? each.id : undefined)));
  const added = new Set(unpaired(targets, (each) => pairs.get(each)?.column.id));
  for (const [code, test] of REASONS) {
    if (test === areAlike && lost.size * added.size > MAX_COMPARISONS) continue;
    for (const column of lost) {
      const target = [...added].find(
        (each) =>
          test(column, each) &&
          each.field.name !== column.field.name &&
          (code === "rename_same_words" || typeFits(column.field, each.field)),
      );
      if (!target) continue;
      suggestions.push({
        column: column.field,
        name: target.field.name,
        reason: problem(code, {}),
      });
      lost.delete(column);
      added.delete(target);
    }
  }
  return suggestions;
}
