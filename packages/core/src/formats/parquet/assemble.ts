import type { Value } from "../../schema/values.ts";
import type { StoredValue } from "../stored.ts";
import type { Leaf, ParquetField } from "./column-tree.ts";
import type { Page } from "./pages.ts";

const LARGE_BYTES = 1024;

/** One leaf's entries for a run of whole rows, and how far assembly has come in them. */
export interface LeafEntries {
  definitions: number[];
  repetitions: number[];
  values: (Value | null)[];
  next: number;
}

export async function collectEntries(
  pages: AsyncIterable<Page>,
  leaf: Leaf,
  start: number,
  end: number,
): Promise<LeafEntries> {
  const found: LeafEntries = { definitions: [], repetitions: [], values: [], next: 0 };
  let rowsBegun = 0;
  // A dictionary's value often fills a long run of rows, and is converted once for them.
  let last: { physical: unknown; value: Value | null } = { physical: null, value: null };
  // A large one is converted once for all, however it recurs.
  const large = new Map<Uint8Array, Value>();
  function convert(physical: unknown): Value {
    if (!(physical instanceof Uint8Array && physical.length > LARGE_BYTES))
      return leaf.convert(physical as never);
    const value = large.get(physical) ?? leaf.convert(physical as never);
    large.set(physical, value);
    return value;
  }
  for await (const page of pages) {
    if (page.rows !== undefined && rowsBegun + page.rows <= start) {
      rowsBegun += page.rows;
      continue;
    }
    const { definitions, repetitions, valueAt } = await page.decode();
    for (let entry = 0, present = 0; entry < page.entries; entry++) {
      const [definition, repetition] = [definitions[entry] ?? 0, repetitions[entry] ?? 0];
      if (definition > leaf.definition || repetition > leaf.repetition) {
        throw new Error("a page holds a level that its column does not have");
      }
      if (repetition === 0 && ++rowsBegun > end) return found;
      const hasValue = definition === leaf.definition;
      if (rowsBegun > start) {
        const physical = hasValue ? valueAt(present) : null;
        if (physical === undefined) throw new Error("a page lacks some of its values");
        found.definitions.push(definition);
        found.repetitions.push(repetition);
        if (hasValue && !Object.is(physical, last.physical)) {
          last = { physical, value: convert(physical) };
        }
        found.values.push(hasValue ? last.value : null);
      }
      if (hasValue) present++;
    }
    // In a version 1 page a repeated row may go on in the next page.
    if (rowsBegun === end && page.rows !== undefined) break;
  }
  if (rowsBegun < end) throw new Error(`a column ends after ${rowsBegun} of ${end} rows`);
  return found;
}

/** Rebuilds nested values from the definition and repetition levels of their leaves. */
export function assembleRows(
  column: ParquetField,
  entries: ReadonlyMap<Leaf, LeafEntries>,
  count: number,
): StoredValue[] {
  function assembler(field: ParquetField): () => StoredValue {
    const cursors = field.leaves.flatMap((leaf) => entries.get(leaf) ?? []);
    const [first] = cursors;
    if (!first) return () => null;
    const children = field.children.map(assembler);
    const members = () => children.map((child) => child());
    const item = field.type === "list" && children[0] ? children[0] : members;
    const skip = <T>(value: T) => {
      for (const cursor of cursors) cursor.next++;
      return value;
    };
    const { repeated } = field;
    return () => {
      const definition = first.definitions[first.next];
      if (definition === undefined) throw new Error(`the leaves of ${column.name} disagree`);
      if (definition < field.definition) return skip(null);
      if (!children.length) return first.values[first.next++] ?? null;
      if (!repeated) return members();
      if (definition < repeated.definition) return skip([]);
      const items = [item()];
      while (first.repetitions[first.next] === repeated.repetition) items.push(item());
      return items;
    };
  }

  const rows = Array.from({ length: count }, assembler(column));
  for (const cursor of entries.values()) {
    if (cursor.next !== cursor.values.length)
      throw new Error(`the leaves of ${column.name} disagree`);
  }
  return rows;
}
