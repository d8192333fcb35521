import { ancestryOf, type Located, subtreeOf } from "../../schema/walk.ts";
import type { ExportStep, NamedPosition } from "./steps.ts";

/**
 * Once an engine has skipped a statement, its table differs from the preview's. These keys say in
 * what, so that a later statement runs only if all that it relies on is the same in both.
 */

const ROW_SHAPE = "row shape";
const IDENTIFIERS = "identifiers";
const [SPEC, FORMAT, SNAPSHOTS, REFS] = ["spec", "format version", "snapshots", "refs"];
const source = (id: number) => `source ${id}`;
const path = (id: number) => `path ${id}`;
const type = ({ field }: Located) => `type ${field.id}`;
const required = ({ field }: Located) => `required ${field.id}`;
const identifier = (id: number) => `identifier ${id}`;
const inside = ({ field }: Located) => `inside ${field.id}`;
const name = (parent: Located | null, text: string) =>
  `name ${parent?.field.id} ${text.toLowerCase()}`;

const pathsTo = (at: Located | null) =>
  (at ? ancestryOf(at) : []).map(({ field }) => path(field.id));
const identifiersIn = ({ field }: Located) => subtreeOf(field).map(({ id }) => identifier(id));
const anchorOf = (position: NamedPosition) =>
  typeof position === "string" ? [] : [path(position.anchorId)];

function keysOf(step: ExportStep): { needs: string[]; changes: string[] } {
  switch (step.op) {
    case "add": {
      const { parent, field, position } = step;
      return {
        needs: [...pathsTo(parent), ...anchorOf(position), name(parent, field.name), FORMAT],
        changes: [...subtreeOf(field).map(({ id }) => path(id)), ROW_SHAPE],
      };
    }
    case "drop":
    case "rename": {
      const { at } = step;
      const taken = step.op === "rename" ? [step.name, step.via ?? step.name] : [];
      return {
        needs: [
          ...pathsTo(at),
          ...identifiersIn(at),
          ...(step.op === "drop" ? subtreeOf(at.field).map(({ id }) => source(id)) : []),
          ...taken.map((text) => name(at.parent, text)),
        ],
        changes: [path(at.field.id), name(at.parent, at.field.name), ROW_SHAPE],
      };
    }
    case "widen":
    case "narrow":
      return { needs: [...pathsTo(step.at), type(step.at)], changes: [type(step.at), ROW_SHAPE] };
    case "make-required":
      return { needs: [...pathsTo(step.at), required(step.at)], changes: [required(step.at)] };
    case "make-optional":
      return {
        needs: [...pathsTo(step.at), required(step.at), ...identifiersIn(step.at)],
        changes: [required(step.at), ROW_SHAPE],
      };
    case "move":
      // An insert names its columns, but gives a struct's fields in their order.
      return {
        needs: [...pathsTo(step.at), ...anchorOf(step.position)],
        changes: step.at.parent ? [ROW_SHAPE] : [],
      };
    case "set-doc":
      return { needs: pathsTo(step.at), changes: [] };
    case "set-default":
      return { needs: [...pathsTo(step.at), type(step.at), FORMAT], changes: [] };
    case "set-identifiers": {
      const named = step.fields.length ? step.fields : step.previous;
      return {
        needs: [
          IDENTIFIERS,
          ...named.flatMap(pathsTo),
          ...step.fields.flatMap(ancestryOf).map(required),
        ],
        changes: [IDENTIFIERS, ...step.previous.map(({ field }) => identifier(field.id))],
      };
    }
    case "insert":
      return { needs: [ROW_SHAPE, REFS], changes: [SNAPSHOTS] };
    case "rollback":
      return { needs: [REFS], changes: [SNAPSHOTS] };
    case "ref":
      return { needs: [SNAPSHOTS, REFS], changes: [REFS] };
    case "partition": {
      const sources = [...step.fields, ...(step.removed ? [step.removed] : [])];
      const freed = step.removed?.source;
      return {
        needs: [SPEC, FORMAT, ...sources.flatMap((term) => pathsTo(term.source ?? null))],
        changes: [SPEC, ROW_SHAPE, ...(freed ? [source(freed.field.id)] : [])],
      };
    }
    case "sort":
      return {
        needs: step.fields.flatMap((term) => pathsTo(term.source ?? null)),
        changes: step.previousIds.map(source),
      };
    case "property":
      // Such a key may name a column.
      return { needs: step.key.includes(".column.") ? [ROW_SHAPE] : [], changes: [] };
    case "upgrade":
      return { needs: [], changes: [FORMAT] };
  }
}

export class SkippedSteps {
  readonly #differing = new Set<string>();
  readonly #restatesColumns: boolean;

  constructor(restatesColumns = false) {
    this.#restatesColumns = restatesColumns;
  }

  add(step: ExportStep): void {
    const parent = step.op === "add" ? step.parent : "at" in step ? step.at.parent : null;
    const holders = parent ? ancestryOf(parent).map(inside) : [];
    for (const key of [...keysOf(step).changes, ...holders]) this.#differing.add(key);
  }

  areNeededBy(step: ExportStep): boolean {
    const differs = (key: string) => this.#differing.has(key);
    // A guard that finds nothing to do in the preview might find something in the engine.
    if (step.guard === "idle") return this.#differing.size > 0;
    // A struct's last field cannot go, so another must surely be there.
    if (step.op === "drop" && step.siblingIds.map(path).every(differs)) return true;
    if (this.#restatesColumns && "at" in step && step.op !== "drop" && step.op !== "rename") {
      const stated = [type(step.at), required(step.at), inside(step.at), IDENTIFIERS];
      if (stated.some(differs)) return true;
    }
    const renamesIdentifier = step.op === "rename" && step.identifiers !== undefined;
    return keysOf(step).needs.some(differs) || (renamesIdentifier && differs(IDENTIFIERS));
  }
}
