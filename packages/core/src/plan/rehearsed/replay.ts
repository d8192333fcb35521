import { applyChange } from "../../changes/apply.ts";
import { propertiesAfter } from "../../changes/consequences.ts";
import { describeChange } from "../../changes/kinds.ts";
import type { TableMetadata } from "../../metadata/model.ts";
import { Transaction } from "../../metadata/transaction.ts";
import { problem, problemOf } from "../../problems/problem.ts";
import { type Change, changeShape } from "../../shapes/change.ts";
import type { Problem } from "../../shapes/problem.ts";
import type { Schema } from "../../shapes/schema.ts";
import { stepsTo } from "../../sql/export/between.ts";
import { stepsOfChange } from "../../sql/export/of-change.ts";
import type { ExportStep } from "../../sql/export/steps.ts";

/** Follows the original through a rehearsal's script while that is written. */
export class Replay {
  readonly steps: ExportStep[] = [];
  readonly warnings: Problem[] = [];
  /** The original after the steps so far, each a commit of its own as in an engine. */
  metadata: TableMetadata;

  constructor(original: TableMetadata) {
    this.metadata = original;
  }

  /** The original after one more change, or undefined if that is refused or has no SQL. */
  after(change: Change): TableMetadata | undefined {
    if (!changeShape.safeParse(change).success) return undefined;
    try {
      const { updates } = applyChange(this.metadata, change);
      return new Transaction(this.metadata, 0).metadataWith(updates);
    } catch (error) {
      return void problemOf(error);
    }
  }

  /** An engine may have changed the copy in ways that Bergscope refuses. Those become warnings. */
  make(change: Change): void {
    const [before, after] = [this.metadata, this.after(change)];
    if (after) {
      // A new object, since a branch that starts empty has no update and is a step all the same.
      this.metadata = { ...after };
      this.steps.push(...stepsOfChange(before, this.metadata, change));
      return;
    }
    const { from, to } = describeChange(before, before, change);
    this.cannotRepeat(to ?? from ?? change.op);
  }

  cannotRepeat(setting: string): void {
    this.warnings.push(problem("export_cannot_repeat", { setting }));
  }

  changeColumns(schema: Schema): void {
    const { metadata } = this;
    this.steps.push(...stepsTo(metadata, schema));
    this.metadata = {
      ...metadata,
      schema,
      properties: propertiesAfter(metadata, schema).properties,
    };
  }
}
