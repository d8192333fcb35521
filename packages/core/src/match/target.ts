import { LIMITS } from "../problems/limits.ts";
import { fail, problem } from "../problems/problem.ts";
import type { Primitive } from "../schema/types.ts";
import { pathLabel } from "../schema/walk.ts";
import type { Problem } from "../shapes/problem.ts";
import type { Cell } from "../shapes/schema.ts";

/** A type as a target gives it, whatever its format. */
export interface TargetType {
  /** `struct`, `list`, `map` or a primitive. Null where Iceberg has no equivalent. */
  type: string | null;
  /** A struct's fields, a list's element, or a map's key and value. */
  children: TargetField[];
  /** Other primitives that the format would describe in the same way. */
  alike?: Primitive["kind"][];
}

/** What is undefined the target does not say, and the table keeps. Null says that there is none. */
export interface TargetField extends TargetType {
  name: string;
  id?: number;
  aliases?: string[];
  required?: boolean;
  doc?: string | null;
  default?: Cell;
  initialDefault?: Cell;
}

export interface Target {
  fields: TargetField[];
  identifierIds?: number[];
  /** Its defaults are made for another system, so a table that can hold none goes without them. */
  hasForeignDefaults?: boolean;
  notes: Problem[];
}

export const primitive = (type: string, alike?: TargetType["alike"]): TargetType => ({
  type,
  children: [],
  alike,
});

export const NO_TYPE: TargetType = { type: null, children: [] };

export const listOf = (element: Omit<TargetField, "name">): TargetType => ({
  type: "list",
  children: [{ ...element, name: "element" }],
});

export const stringMapOf = (value: Omit<TargetField, "name">): TargetType => ({
  type: "map",
  children: [
    { ...primitive("string"), name: "key", required: true },
    { ...value, name: "value" },
  ],
});

/** Follows references, each of which may be used many times, for a bounded while. */
export class TargetReader {
  readonly notes: Problem[] = [];
  #steps = 0;

  /** To be called for each type that is read. A field takes a few: its union, a reference, the type. */
  step(depth: number): void {
    if (depth > LIMITS.typeDepth * 4) fail("type_too_deep", { max: LIMITS.typeDepth });
    if (++this.#steps > LIMITS.targetFields * 6)
      fail("target_too_large", { max: LIMITS.targetFields });
  }

  leaveOut(note: Problem): TargetType {
    this.notes.push(note);
    return NO_TYPE;
  }

  noEquivalent(path: string[], found: string): TargetType {
    return this.leaveOut(problem("match_no_equivalent", { column: pathLabel(path), found }));
  }
}

/** Refuses what no table could be given, whatever the format. */
export function checkTarget({ fields }: Target): void {
  let count = 0;
  function check(siblings: TargetField[], above: string[]) {
    const names = new Set<string>();
    for (const { name, children } of siblings) {
      const path = [...above, name];
      if (names.has(name)) fail("target_name_repeated", { column: pathLabel(path) });
      if (path.length > LIMITS.typeDepth) fail("type_too_deep", { max: LIMITS.typeDepth });
      if (++count > LIMITS.targetFields) fail("target_too_large", { max: LIMITS.targetFields });
      names.add(name);
      check(children, path);
    }
  }
  if (!fields.length) fail("target_no_columns", {});
  check(fields, []);
}
