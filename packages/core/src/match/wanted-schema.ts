import type { TableMetadata } from "../metadata/model.ts";
import { fail, problem } from "../problems/problem.ts";
import { canWiden, primitiveOf, typeLabel, typeText } from "../schema/types.ts";
import { cellText, normalCell } from "../schema/values.ts";
import { childrenOf, isPrimitive, isStruct, pathLabel, withChildren } from "../schema/walk.ts";
import type { ChangeOf } from "../shapes/change.ts";
import type { RenameSuggestion } from "../shapes/match.ts";
import type { Problem } from "../shapes/problem.ts";
import type { Cell, Field, Schema, Type } from "../shapes/schema.ts";
import { type Pair, type PairingRules, pairFields } from "./pairing.ts";
import { suggestRenames } from "./suggestions.ts";
import type { Target, TargetField } from "./target.ts";

export interface MatchRules extends PairingRules {
  onlyAddAndWiden: boolean;
}

const EMPTY_TYPES = new Map<string, Type>([
  ["struct", { type: "struct", fields: [] }],
  ["list", { type: "list", "element-id": 0, element: "", "element-required": false }],
  ["map", { type: "map", "key-id": 0, key: "", "value-id": 0, value: "", "value-required": false }],
]);

/** False for a field without an Iceberg type, and for one that would be left empty by such. */
function isAddable({ type, children }: TargetField): boolean {
  return type === "struct" ? children.some(isAddable) : type !== null && children.every(isAddable);
}

/** The columns in their own order, with each new field after the one that it follows in the target. */
function inOwnOrder(columns: Field[], wanted: Field[]): Field[] {
  const runs = new Map(columns.map((column) => [column.id, [column]]));
  const first: Field[] = [];
  let run = first;
  for (const field of wanted) {
    const own = runs.get(field.id);
    if (own) [run, own[0]] = [own, field];
    else run.push(field);
  }
  return [...first, ...[...runs.values()].flat()];
}

const textOf = (cell: Cell | undefined) => cellText(cell ?? null);

/** The target in the table's field ids, with what the target does not say taken from the table. */
export class WantedSchema {
  readonly schema: Schema;
  /** Types that no column can become. The schema has the column's own. */
  readonly unreachable: ChangeOf<"widen">[] = [];
  readonly suggestions: RenameSuggestion[] = [];
  readonly notes: Problem[] = [];
  /** The ids of the columns whose confirmed renames were found in the target. */
  readonly confirmed = new Set<number>();
  readonly #rules: MatchRules;
  readonly #takesDefaults: boolean;
  readonly #idsByTargetId = new Map<number | undefined, number>();
  #lastId: number;

  constructor(metadata: TableMetadata, target: Target, rules: MatchRules) {
    this.#rules = rules;
    this.#lastId = metadata.lastColumnId;
    this.#takesDefaults = metadata.formatVersion >= 3 || !target.hasForeignDefaults;
    const fields = this.#struct(metadata.schema.fields, target.fields, []);
    const identifiers = target.identifierIds?.map(
      (fieldId) =>
        this.#idsByTargetId.get(fieldId) ?? fail("target_identifier_missing", { fieldId }),
    );
    const isKept = rules.onlyAddAndWiden || !identifiers;
    this.schema = {
      ...metadata.schema,
      fields,
      ...(!isKept && { "identifier-field-ids": identifiers }),
    };
  }

  #struct(columns: Field[], targets: TargetField[], above: string[]): Field[] {
    const pairs = pairFields(columns, targets, this.#rules);
    for (const { column, name, reason } of suggestRenames(columns, targets, pairs))
      this.suggestions.push({ fieldId: column.id, name, path: [...above, column.name], reason });
    const wanted = targets.flatMap((target) => {
      const pair = pairs.get(target);
      if (pair)
        return this.#changed(this.#named(pair, target), target, [...above, pair.column.name]);
      return isAddable(target) ? this.#added(target, [...above, target.name]) : [];
    });
    return this.#rules.onlyAddAndWiden ? inOwnOrder(columns, wanted) : wanted;
  }

  #named({ column, by }: Pair, { name }: TargetField): Field {
    if (by === "confirmation") this.confirmed.add(column.id);
    const isKnown = (by === "id" || by === "alias") && !this.#rules.onlyAddAndWiden;
    return by === "confirmation" || isKnown ? { ...column, name } : column;
  }

  /** The target's default as a value of the type that the column will have. */
  #defaultOf({ default: cell }: TargetField, type: Type, column: string): Cell | undefined {
    if (cell === undefined || cell === null) return cell;
    if (!this.#takesDefaults)
      return void this.notes.push(problem("match_default_needs_v3", { column }));
    const normal = isPrimitive(type) ? normalCell(type, cell) : cell;
    if (normal === undefined) {
      const params = { column, value: cellText(cell), type: typeText(type) };
      this.notes.push(problem("match_default_unfit", params));
    }
    return normal;
  }

  #newType({ type: label, children }: TargetField, path: string[]): Type {
    const fields = children
      .filter(isAddable)
      .map((each) => this.#newField(each, [...path, each.name]));
    return withChildren(EMPTY_TYPES.get(`${label}`) ?? `${label}`, fields);
  }

  #newField(target: TargetField, path: string[]): Field {
    const id = ++this.#lastId;
    this.#idsByTargetId.set(target.id, id);
    const type = this.#newType(target, path);
    const write = this.#defaultOf(target, type, pathLabel(path)) ?? null;
    const { name, required = false, doc = null, initialDefault = write } = target;
    return {
      ...{ id, name, required, type },
      ...(doc !== null && { doc }),
      ...(initialDefault !== null && { "initial-default": initialDefault }),
      ...(write !== null && { "write-default": write }),
    };
  }

  #added(target: TargetField, path: string[]): Field {
    const field = this.#newField(target, path);
    const needsProof = field.required && field["initial-default"] === undefined;
    if (!needsProof || !this.#rules.onlyAddAndWiden) return field;
    this.notes.push(problem("match_added_optional", { column: pathLabel(path) }));
    return { ...field, required: false };
  }

  /** Undefined if the column cannot have the target's type. */
  #changedType({ type }: Field, target: TargetField, path: string[]): Type | undefined {
    const [own, wanted] = [typeLabel(type), `${target.type}`];
    if (isPrimitive(type) && own !== wanted) {
      if (!target.alike?.includes(primitiveOf(own).kind))
        return canWiden(own, wanted) ? wanted : undefined;
      this.notes.push(problem("match_type_kept", { column: pathLabel(path), type, wanted }));
      return type;
    }
    if (own !== wanted) return undefined;
    if (isStruct(type)) return withChildren(type, this.#struct(type.fields, target.children, path));
    const parts = childrenOf(type).map((part, index) => {
      const of = target.children[index];
      // An element, key or value has no comment or default, and a key is always required.
      const required = part.name === "key" ? undefined : of?.required;
      const bare = of && { ...of, required, doc: undefined, default: undefined };
      return bare ? this.#changed(part, bare, [...path, part.name]) : part;
    });
    return withChildren(type, parts);
  }

  #unreachable(field: Field, target: TargetField, path: string[]): void {
    const wanted = typeText(this.#newType(target, path));
    const params = { column: pathLabel(path), type: typeText(field.type), wanted };
    if (this.#rules.onlyAddAndWiden) this.notes.push(problem("match_type_left", params));
    else this.unreachable.push({ op: "widen", fieldId: field.id, type: wanted });
  }

  #changed(field: Field, target: TargetField, path: string[]): Field {
    this.#idsByTargetId.set(target.id, field.id);
    if (target.type === null) return field;
    const type = this.#changedType(field, target, path);
    if (type === undefined && isAddable(target)) this.#unreachable(field, target, path);
    const typed = { ...field, type: type ?? field.type };
    if (this.#rules.onlyAddAndWiden) return typed;

    const column = pathLabel(path);
    const { required = field.required, doc = field.doc, initialDefault } = target;
    if (target.doc === undefined && field.doc)
      this.notes.push(problem("match_doc_kept", { column }));
    if (target.default === undefined && field["write-default"] !== undefined)
      this.notes.push(problem("match_default_kept", { column }));
    if (initialDefault !== undefined && textOf(initialDefault) !== textOf(field["initial-default"]))
      this.notes.push(problem("match_initial_default", { column }));
    // A default of a type that the column cannot have would be refused for the wrong reason.
    const write = type === undefined ? undefined : this.#defaultOf(target, type, column);
    return {
      ...typed,
      required,
      doc: doc ?? undefined,
      ...(write !== undefined && { "write-default": write ?? undefined }),
    };
  }
}
