import type { TableMetadata } from "../../metadata/model.ts";
import { diffSchemas } from "../../schema/diff.ts";
import {
  childrenOf,
  editChildren,
  editField,
  fieldsById,
  type Located,
  subtreeOf,
} from "../../schema/walk.ts";
import type { Field, Schema } from "../../shapes/schema.ts";
import { type ExportStep, identifierFields, type NamedPosition, positionOf } from "./steps.ts";

/** Follows a schema through a script while it is written, keeping the ids of the target. */
class ScriptBuilder {
  readonly steps: ExportStep[] = [];
  schema: Schema;
  readonly target: Schema;

  constructor(from: Schema, target: Schema) {
    this.schema = from;
    this.target = target;
  }

  at(id: number): Located {
    const located = fieldsById(this.schema).get(id) ?? fieldsById(this.target).get(id);
    if (!located) throw new Error(`field ${id} is in neither schema`);
    return located;
  }

  wanted(id: number): Field {
    return fieldsById(this.target).get(id)?.field ?? this.at(id).field;
  }

  parentOf(id: number): number | null {
    return this.at(id).parent?.field.id ?? null;
  }

  siblings(id: number, schema = this.schema): Field[] {
    return childrenOf(fieldsById(schema).get(this.parentOf(id) ?? -1)?.field.type ?? schema);
  }

  holderOf(id: number, name: string): Field | undefined {
    return this.siblings(id).find(
      (other) => other.id !== id && other.name.toLowerCase() === name.toLowerCase(),
    );
  }

  drop(id: number): void {
    const siblingIds = this.siblings(id).flatMap((each) => (each.id === id ? [] : each.id));
    this.steps.push({ op: "drop", at: this.at(id), siblingIds });
    this.schema = editChildren(this.schema, this.parentOf(id), (all) =>
      all.filter((each) => each.id !== id),
    );
  }

  rename(id: number, name: string): void {
    const [at, before] = [this.at(id), identifierFields(this.schema)];
    const isRecasing = at.field.name.toLowerCase() === name.toLowerCase();
    const via = isRecasing ? this.temporaryName(at.field) : undefined;
    this.schema = editField(this.schema, id, (field) => ({ ...field, name }));
    const after = identifierFields(this.schema);
    const renamesNested = before.some(
      ({ path }, index) => path.length > 1 && `${path}` !== `${after[index]?.path}`,
    );
    this.steps.push({
      op: "rename",
      at,
      name,
      via,
      ...(renamesNested && { identifiers: [before, after] }),
    });
  }

  /** Later steps must see the field as it then is, since Flink states it anew in each. */
  change(id: number, step: ExportStep): void {
    this.steps.push(step);
    this.schema = editField(this.schema, id, (field) => ({
      ...field,
      ...("type" in step && { type: step.type }),
      ...(step.op.startsWith("make-") && { required: step.op === "make-required" }),
    }));
  }

  temporaryName({ id, name: own }: Field): string {
    const taken = [...this.siblings(id), ...this.siblings(id, this.target)];
    let name = `${own}_tmp`;
    while (taken.some((field) => field.name.toLowerCase() === name.toLowerCase())) name += "_";
    return name;
  }

  /** Frees a name by giving its holder a temporary one. */
  vacate(holder: Field | undefined): void {
    if (holder) this.rename(holder.id, this.temporaryName(holder));
  }

  /** Puts a field where the target has it, and says where that is. */
  place(field: Field): NamedPosition {
    const others = this.siblings(field.id).filter((each) => each.id !== field.id);
    const order = this.siblings(field.id, this.target);
    const position = positionOf(order, field.id, others);
    const index =
      typeof position === "string"
        ? Number(position === "last") * others.length
        : others.findIndex((each) => each.id === position.anchorId) + 1;
    this.schema = editChildren(this.schema, this.parentOf(field.id), () =>
      others.toSpliced(index, 0, field),
    );
    return position;
  }
}

function renameAll(run: ScriptBuilder, ids: number[]): void {
  const pending = new Set(ids);
  const holder = (id: number) => run.holderOf(id, run.wanted(id).name);
  while (pending.size) {
    // When every wanted name is held, the names form a ring: one of them must step aside.
    const id = [...pending].find((each) => !holder(each)) ?? Math.min(...pending);
    const blocking = holder(id);
    // Names that differ only in case may both be wanted.
    if (blocking && (pending.has(blocking.id) || !fieldsById(run.target).has(blocking.id)))
      run.vacate(blocking);
    run.rename(id, run.wanted(id).name);
    pending.delete(id);
  }
}

function attributeStep(run: ScriptBuilder, kind: string, id: number): ExportStep[] {
  if (kind === "dropped") return [];
  const [at, wanted] = [run.at(id), run.wanted(id)];
  const type = String(wanted.type);
  if (kind === "widened") return [{ op: "widen", at, type }];
  if (kind === "narrowed" || kind === "retyped") return [{ op: "narrow", at, type }];
  if (kind === "made-optional") return [{ op: "make-optional", at }];
  if (kind === "made-required") return [{ op: "make-required", at }];
  if (kind === "doc") return [{ op: "set-doc", at, doc: wanted.doc ?? null }];
  const typed = { ...at, field: { ...at.field, type: wanted.type } };
  return kind === "default"
    ? [{ op: "set-default", at: typed, value: wanted["write-default"] ?? null }]
    : [];
}

/** As `stepsBetween`, for a table whose layout may keep an engine from making a step. */
export const stepsTo = (before: TableMetadata, schema: Schema): ExportStep[] =>
  stepsBetween(before.schema, schema, before.lastColumnId).map((step) => ({ ...step, before }));

/**
 * The steps from one schema to another, in an order that runs. Ids up to `lastColumnId` were given
 * out before, so adding one of them back cannot bring back its values.
 */
export function stepsBetween(from: Schema, to: Schema, lastColumnId: number): ExportStep[] {
  const differences = diffSchemas(from, to);
  const idsOf = (kind: string) =>
    differences.filter((each) => each.kind === kind).map((each) => each.fieldId);
  const run = new ScriptBuilder(from, to);
  const identifiersChange =
    String(from["identifier-field-ids"]?.toSorted() ?? "") !==
    String(to["identifier-field-ids"]?.toSorted() ?? "");
  const previous = identifierFields(from);
  if (identifiersChange && previous.length) {
    run.steps.push({ op: "set-identifiers", fields: [], previous });
    run.schema = { ...from, "identifier-field-ids": [] };
  }

  // A struct's last field can go only once a new one is there.
  const late = idsOf("dropped").filter((id) => {
    if (run.siblings(id).length === 1) return true;
    run.drop(id);
    return false;
  });
  renameAll(run, idsOf("renamed"));
  for (const { kind, fieldId } of differences) {
    const [step] = attributeStep(run, kind, fieldId);
    if (step) run.change(fieldId, step);
  }
  for (const id of idsOf("moved")) {
    const at = run.at(id);
    const last = run.siblings(id).findLast((each) => each.id !== id) ?? at.field;
    const position = run.place(at.field);
    run.steps.push({
      op: "move",
      at,
      position: position === "last" ? { after: last.name, anchorId: last.id } : position,
    });
  }
  for (const id of idsOf("added").sort((a, b) => a - b)) {
    const field = run.wanted(id);
    const holder = run.holderOf(id, field.name);
    if (holder && late.includes(holder.id)) run.vacate(holder);
    const parent = run.parentOf(id) === null ? null : run.at(run.parentOf(id) ?? 0);
    // Adding gives both defaults one value, so a later write default is set afterwards.
    const initial = field["initial-default"];
    // Without a default, a column can be added only as optional.
    const required = field.required && initial !== undefined;
    const added = { ...field, required, "write-default": initial };
    run.steps.push({
      op: "add",
      parent,
      field: added,
      position: run.place(field),
      isReturning: id <= lastColumnId,
    });
    if (field.required && !required) run.steps.push({ op: "make-required", at: run.at(id) });
    for (const each of subtreeOf(field)) {
      if (each["write-default"] !== each["initial-default"])
        run.steps.push(...attributeStep(run, "default", each.id));
    }
  }
  for (const id of late) run.drop(id);
  const fields = identifierFields(to);
  if (identifiersChange && fields.length)
    run.steps.push({ op: "set-identifiers", fields, previous: [] });
  return run.steps;
}
