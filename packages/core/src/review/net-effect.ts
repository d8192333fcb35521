import type { Table } from "../catalog/table.ts";
import { movedNames } from "../changes/net-effect.ts";
import { breaking } from "../changes/result.ts";
import { currentSnapshot, totalsOf } from "../metadata/snapshots.ts";
import { judgeNetEffect } from "../plan/final-verdicts.ts";
import { problem } from "../problems/problem.ts";
import type { Scannable } from "../scan/file-scan.ts";
import { typeText } from "../schema/types.ts";
import { fieldsById, type Located, pathLabel } from "../schema/walk.ts";
import type { Finding, Step } from "../shapes/preview.ts";
import type { Problem } from "../shapes/problem.ts";
import type { ReviewedStatement, ReviewFinding } from "../shapes/review.ts";
import type { ReviewContext } from "./context.ts";
import { lineOf } from "./entries.ts";
import { countText } from "./judge-tables.ts";
import { lostRows } from "./lost-rows.ts";
import type { AppliedStatement, ReviewedTable } from "./reviewed-table.ts";
import type { Copy, ValueFlow } from "./value-flow.ts";
import { wayToConvert, wayToCopy } from "./ways-round.ts";

/** A step that was made, and where. */
interface MadeStep {
  step: Step;
  /** Its index among its statement's steps. */
  change: number;
  statement: ReviewedStatement;
  applied: AppliedStatement;
}

const findingsOf = ({ statement, change }: MadeStep) =>
  statement.findings.filter((finding) => finding.change === change);

const addDetails = (finding: ReviewFinding, ...details: Problem[]) => {
  finding.details = [...(finding.details ?? []), ...details];
};

/** What only all of a table's statements together show: what breaks in the end, and what is lost. */
export class NetEffect {
  readonly #context: ReviewContext;
  readonly #table: ReviewedTable;
  readonly #base: Table;
  readonly #flow: ValueFlow;
  readonly #result: Scannable;
  readonly #made: MadeStep[];
  /** What filled the column that took a field's name, by that field's id. */
  readonly #refills = new Map<number, Copy>();

  constructor(context: ReviewContext, table: ReviewedTable, base: Table, flow: ValueFlow) {
    this.#context = context;
    this.#table = table;
    this.#base = base;
    this.#flow = flow;
    this.#result = table.latest ?? base;
    this.#made = table.applied.flatMap((applied) => {
      const statement = context.statements[applied.index];
      return statement?.steps.map((step, change) => ({ step, change, statement, applied })) ?? [];
    });
  }

  #where(index: number, { applied }: MadeStep) {
    return { where: lineOf(this.#context.statements, index, applied.index) };
  }

  /** Judges the steps as if they were one commit. Whether values are lost is decided apart. */
  #judgeTogether(): void {
    const isOwn = (finding: ReviewFinding): finding is Finding =>
      finding.change !== undefined && finding.verdict !== "unjudged";
    const isOfNames = ({ code }: Finding) => code === "values_lost" || code === "name_moved";
    const findings = this.#made.flatMap((made, change) =>
      findingsOf(made)
        .filter(isOwn)
        .filter((each) => !isOfNames(each))
        .map((each) => ({ ...each, change })),
    );
    const steps = this.#made.map(({ step }) => step);
    const net = judgeNetEffect(this.#base.metadata, { result: this.#result, steps, findings });
    const earlier = new Map(
      this.#made.map(({ statement }) => [
        statement,
        statement.findings.filter((each) => !isOwn(each)),
      ]),
    );
    for (const statement of earlier.keys()) statement.findings = [];
    for (const finding of net.filter((each) => !isOfNames(each))) {
      const made = this.#made[finding.change];
      made?.statement.findings.push({ ...finding, change: made.change });
    }
    for (const [statement, others] of earlier) statement.findings.push(...others);
  }

  #stepsOn({ field }: Located, ...ops: string[]): MadeStep[] {
    return this.#made.filter(({ step }) => step.fieldId === field.id && ops.includes(step.op));
  }

  async #valuesLost(
    old: Located,
    taker: Located,
    last: MadeStep,
    leaving: MadeStep,
    showRows: boolean,
  ) {
    const { dialect } = this.#context;
    const { written } = leaving.applied;
    const before = this.#table.withSnapshots(leaving.applied.before);
    const { records } = totalsOf(currentSnapshot(before.metadata));
    const params = { column: pathLabel(taker.path), fieldId: taker.field.id, oldId: old.field.id };
    const finding: ReviewFinding = {
      change: last.change,
      ...breaking(problem("values_lost", params)),
      losesData: true,
    };
    const { writtenAt = Infinity } = this.#table;
    addDetails(finding, problem("rows_affected", { rows: countText(records) }));
    if (writtenAt < leaving.applied.index)
      addDetails(finding, problem("rows_changed_before", this.#where(writtenAt, last)));
    const change = { fieldId: old.field.id, type: typeText(taker.field.type) };
    const converted = () => wayToConvert({ ...this.#base, ...before }, change, written, dialect);
    const way =
      wayToCopy(this.#table, old.field.id, taker.field.id, dialect) ?? (await converted());
    if (way)
      finding.wayRound = way.after === null ? { ...way, advice: problem("way_keep_old", {}) } : way;
    if (!showRows) return finding;
    const held = fieldsById(before.metadata.schema).get(old.field.id) ?? old;
    const { rows, unreadable } = await lostRows(
      [before, { ...held, path: old.path }],
      [this.#result, taker],
    );
    addDetails(finding, ...unreadable);
    return { ...finding, rows };
  }

  /** Makes the statements that add, drop and rename share one finding. */
  #share(finding: ReviewFinding, parts: MadeStep[], last: MadeStep): void {
    const { index } = last.applied;
    finding.statements = [...new Set(parts.map(({ applied }) => applied.index))].sort(
      (a, b) => a - b,
    );
    for (const part of parts) for (const each of findingsOf(part)) each.partOf = index;
    last.statement.findings.unshift(finding);
  }

  async #judgeMovedName(old: Located, taker: Located, showRows: boolean): Promise<void> {
    const flow = this.#flow;
    const [taking, leaving] = [
      this.#stepsOn(taker, "add", "rename"),
      this.#stepsOn(old, "drop", "rename"),
    ];
    const [last, first] = [taking.at(-1), leaving[0]];
    if (!last || !first) return;
    const dropped = leaving.find(({ step }) => step.op === "drop")?.applied.index ?? Infinity;
    const imported = flow.importInto(taker.field);
    const copy =
      flow.copyBetween(old.field, taker.field) ??
      (imported && imported.index < dropped ? imported : undefined);
    const hasOwn =
      fieldsById(this.#base.metadata.schema).has(taker.field.id) && flow.hasValues(taker.field);
    if (!copy && !hasOwn && flow.hasValues(old.field))
      return this.#share(
        await this.#valuesLost(old, taker, last, first, showRows),
        [...taking, ...leaving],
        last,
      );
    const params = { column: pathLabel(taker.path), fieldId: taker.field.id, oldId: old.field.id };
    last.statement.findings.push({
      change: last.change,
      verdict: "safe",
      ...problem("name_moved", params),
    });
    if (copy) this.#refills.set(old.field.id, copy);
    for (const made of leaving) {
      const returns = {
        ...this.#where(last.applied.index, made),
        type: typeText(taker.field.type),
      };
      for (const finding of findingsOf(made))
        if (finding.verdict === "breaking") addDetails(finding, problem("name_returns", returns));
    }
  }

  #judgeDrops(): void {
    const copyOf = this.#flow.copiesIn(this.#result.metadata.schema.fields);
    for (const made of this.#made) {
      const finding = findingsOf(made).find(
        ({ code, partOf }) => code === "dropped" && partOf === undefined,
      );
      const field =
        finding &&
        fieldsById(made.applied.before.metadata.schema).get(made.step.fieldId ?? 0)?.field;
      if (!finding || !field || !this.#flow.hasValues(field)) continue;
      const copy = copyOf(field) ?? this.#refills.get(field.id);
      if (copy)
        addDetails(
          finding,
          problem(
            copy.isPartial ? "values_copied_partly" : "values_copied",
            this.#where(copy.index, made),
          ),
        );
      else
        addDetails(Object.assign(finding, { losesData: true }), problem("values_not_copied", {}));
    }
  }

  async judge(showRows: boolean): Promise<void> {
    this.#judgeTogether();
    for (const { old, taker } of movedNames(this.#base.metadata, this.#result.metadata))
      await this.#judgeMovedName(old, taker, showRows);
    this.#judgeDrops();
  }
}
