import { applyChange } from "../changes/apply.ts";
import { branchHeads } from "../metadata/snapshots.ts";
import { Transaction } from "../metadata/transaction.ts";
import { type CheckOptions, verify } from "../plan/data-checks.ts";
import { pacer } from "../problems/cancel.ts";
import { problemOf } from "../problems/problem.ts";
import type { Scannable } from "../scan/file-scan.ts";
import { withFreshIds } from "../schema/fresh-ids.ts";
import { ancestryOf, fieldsById, subtreeOf } from "../schema/walk.ts";
import type { Change, ChangeOf, Position } from "../shapes/change.ts";
import type { Schema } from "../shapes/schema.ts";
import { stepsBetween } from "../sql/export/between.ts";
import type { ExportStep, NamedPosition, StepOf } from "../sql/export/steps.ts";

/**
 * Makes each change as a preview would. A refused add takes no ids, so only that tells which ids
 * the later ones get.
 */
class ChangeList {
  readonly changes: Change[] = [];
  readonly #table: Scannable;
  readonly #options: CheckOptions;
  readonly #transaction: Transaction;
  /** The ids that added fields really get, by those that they have in the wanted schema. */
  readonly #newIds = new Map<number, number>();
  /** Where each refused field would have stood. */
  readonly #gaps = new Map<number, Position>();

  constructor(table: Scannable, options: CheckOptions) {
    this.#table = table;
    this.#options = options;
    this.#transaction = new Transaction(table.metadata, Date.now());
  }

  /** Undefined for a field whose add was refused. */
  #idOf(id: number): number | undefined {
    return id > this.#table.metadata.lastColumnId ? this.#newIds.get(id) : id;
  }

  #positionOf(position: NamedPosition): Position {
    if (typeof position === "string") return position;
    const after = this.#idOf(position.anchorId);
    return after === undefined ? (this.#gaps.get(position.anchorId) ?? "last") : { after };
  }

  /** Lists a change, unless it does nothing. False if it is refused. */
  async #make(change: Change): Promise<boolean> {
    const transaction = this.#transaction;
    try {
      const { checks, updates, requirements } = applyChange(transaction.metadata, change);
      if (!updates.length) return true;
      // The files may keep a column, and so its name, from going. No id depends on other checks.
      if (change.op === "drop" && checks.length) {
        const trial = { ...this.#table, metadata: transaction.metadataWith(updates) };
        await verify(trial, branchHeads(trial.metadata), checks, this.#options);
      }
      transaction.add({ updates, requirements });
      this.changes.push(change);
      return true;
    } catch (error) {
      problemOf(error);
      this.changes.push(change);
      return false;
    }
  }

  async #add({ parent, field, position: named }: StepOf<"add">): Promise<void> {
    const { name, required, doc, "initial-default": initial } = field;
    const position = this.#positionOf(named);
    const id = this.#transaction.metadata.lastColumnId + 1;
    let lastId = id;
    const type = withFreshIds(field.type, () => ++lastId);
    const change: ChangeOf<"add"> = {
      op: "add",
      ...(parent && { parentId: parent.field.id }),
      name,
      type,
      ...(required && { required }),
      ...(doc !== undefined && { doc }),
      ...(initial !== undefined && { default: initial }),
      ...(position !== "last" && { position }),
    };
    if (!(await this.#make(change))) return void this.#gaps.set(field.id, position);
    const added = subtreeOf({ ...field, id, type });
    subtreeOf(field).forEach(
      (each, index) => void this.#newIds.set(each.id, added[index]?.id ?? id),
    );
  }

  #changeOf(step: ExportStep): Change | undefined {
    if (step.op === "set-identifiers") {
      const fieldIds = step.fields.flatMap(({ field }) => this.#idOf(field.id) ?? []);
      return fieldIds.length === step.fields.length ? { op: step.op, fieldIds } : undefined;
    }
    const fieldId = "at" in step ? this.#idOf(step.at.field.id) : undefined;
    if (fieldId === undefined) return undefined;
    switch (step.op) {
      case "rename":
        return { op: step.op, fieldId, name: step.name };
      case "widen":
        return { op: step.op, fieldId, type: step.type };
      case "move":
        return { op: step.op, fieldId, position: this.#positionOf(step.position) };
      case "set-doc":
        return { op: step.op, fieldId, doc: step.doc };
      case "set-default":
        return { op: step.op, fieldId, value: step.value };
      case "drop":
      case "make-optional":
      case "make-required":
        return { op: step.op, fieldId };
      default:
        throw new Error(`a match has no step ${step.op}`);
    }
  }

  async take(step: ExportStep | { change: Change }): Promise<void> {
    if ("op" in step && step.op === "add") return this.#add(step);
    const change = "op" in step ? this.#changeOf(step) : step.change;
    if (change) await this.#make(change);
  }
}

/** A script clears the identifier fields first. If the new ones were then refused, it would leave none. */
function withoutNeedlessClearing(steps: ExportStep[], wanted: Schema): ExportStep[] {
  const [first] = steps;
  if (first?.op !== "set-identifiers" || first.fields.length) return steps;
  const canWait = first.previous.every(({ field: { id } }) => {
    const located = fieldsById(wanted).get(id);
    return located && ancestryOf(located).every(({ field }) => field.required);
  });
  return canWait && wanted["identifier-field-ids"]?.length ? steps.slice(1) : steps;
}

/** The changes from a table's schema to another in the same field ids, and then some more. */
export async function changesTo(
  table: Scannable,
  wanted: Schema,
  more: Change[],
  options: CheckOptions,
): Promise<Change[]> {
  const { schema, lastColumnId } = table.metadata;
  const steps = withoutNeedlessClearing(stepsBetween(schema, wanted, lastColumnId), wanted);
  const list = new ChangeList(table, options);
  const pace = pacer(options.signal);
  for (const step of [...steps, ...more.map((change) => ({ change }))]) {
    await pace();
    await list.take(step);
  }
  return list.changes;
}
