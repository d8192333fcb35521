import type { QualifiedName } from "../catalog/names.ts";
import { fullName, SANDBOX } from "../catalog/names.ts";
import type { Table } from "../catalog/table.ts";
import { applyChange } from "../changes/apply.ts";
import { isWritePath } from "../changes/create.ts";
import { describeChange } from "../changes/kinds.ts";
import { type Remark, safe } from "../changes/result.ts";
import type { ManifestFile } from "../manifests/model.ts";
import { branchHeads } from "../metadata/snapshots.ts";
import { type TableCommit, Transaction } from "../metadata/transaction.ts";
import { pacer, stopIfCancelled } from "../problems/cancel.ts";
import { fail, problem, problemOf } from "../problems/problem.ts";
import type { Scannable } from "../scan/file-scan.ts";
import type { Change, SqlDialect } from "../shapes/change.ts";
import type { Finding, Step, Verdict } from "../shapes/preview.ts";
import type { Problem } from "../shapes/problem.ts";
import type { Field } from "../shapes/schema.ts";
import type { Statement, StatementOf } from "../sql/ast.ts";
import { type Intent, intentsOf, withRef } from "../sql/compile.ts";
import { problemFrom, refuse } from "../sql/dialects/limits.ts";
import { idleStep, obstacleTo, sqlOfChange, stepsOfChange } from "../sql/export/of-change.ts";
import type { ExportStep } from "../sql/export/steps.ts";
import { parseSql } from "../sql/parse.ts";
import { stageAppend } from "../write/append.ts";
import { type CheckOptions, verify } from "./data-checks.ts";
import { judgeNetEffect, judgeRollback } from "./final-verdicts.ts";
import { withMeantSnapshot } from "./snapshot-numbers.ts";
import { TableNames } from "./table-names.ts";

export type ChangeRequest = (
  | { sql: string }
  | { changes: Change[] }
  | { statements: Statement[] }
) & {
  /** That of `sql`, and of each step's SQL in the plan. Spark's if absent. */
  sqlDialect?: SqlDialect;
};

/** What a list of changes would make of a table. A preview shows it and a commit writes it. */
export interface Plan {
  /** The table after the changes that were not refused, with their new files staged. */
  result: Scannable;
  commit: TableCommit;
  verdict: Verdict;
  steps: Step[];
  findings: Finding[];
  /** For each step, what an export writes for it, and the name that it writes it for. */
  exportSteps: ExportStep[][];
  exportName: QualifiedName;
  /** The columns at the start, and after each change that was not refused. */
  layouts: Field[][];
  /** The manifests that inserts add. */
  inserted: ManifestFile[];
  /** Each SELECT with the table as it stands at that point, or why it is not about this table. */
  queries: { statement: StatementOf<"select">; table: Scannable; refusal?: Problem }[];
}

export interface PlanOptions {
  now?: number;
  signal?: AbortSignal;
  /** More entries for the summary of each new snapshot. */
  summary?: Record<string, string>;
  /** The caller has found that each statement's name means this table. */
  isResolved?: boolean;
  /** Leaves out what only the files can prove. Such a plan must never be committed. */
  skipsChecks?: boolean;
}

/** What all the steps of a plan share. */
interface PlanContext extends PlanOptions {
  table: Table;
  now: number;
  sqlDialect: SqlDialect;
  names: TableNames;
  transaction: Transaction;
  checkOptions: CheckOptions;
}

type OpenPlan = Omit<Plan, "commit" | "verdict" | "exportName">;

const worstOf = (verdicts: { verdict: Verdict }[]): Verdict =>
  (["refused", "breaking"] as const).find((worst) =>
    verdicts.some(({ verdict }) => verdict === worst),
  ) ?? "safe";

const intentOfChange = (change: Change): Intent => ({
  op: change.op,
  path: [],
  span: null,
  notes: [],
  resolve: () => change,
});

/** No property may lead an engine out of a sandbox table's folder, or into an original's files. */
function checkStaysInSandbox({ handle }: Table, change: Change): void {
  if (change.op !== "set-property" || handle.entry.source !== SANDBOX) return;
  const { key, value } = change;
  if ((isWritePath(key) && value !== null) || (key === "gc.enabled" && handle.original))
    fail("location_not_allowed", { option: key });
}

/** Adds a change to the transaction, unless it is refused. Gives it as it is stored. */
async function perform(context: PlanContext, plan: OpenPlan, change: Change, engine?: SqlDialect) {
  const { table, transaction, now, summary } = context;
  const { remarks, checks, rows, branch, ...commit } = applyChange(plan.result.metadata, change);
  checkStaysInSandbox(table, change);
  if (engine && engine !== "spark") {
    const after = transaction.metadataWith(commit.updates);
    const obstacle = obstacleTo(
      stepsOfChange(
        plan.result.metadata,
        commit.updates.length ? after : plan.result.metadata,
        change,
        plan.exportSteps,
      ),
      engine,
    );
    if (obstacle) refuse(engine, obstacle);
  }
  if (rows) {
    const options = { folder: table.handle.folder, now, summary, branch };
    const { manifest, files, commit: append } = await stageAppend(plan.result, rows, options);
    transaction.add(append);
    plan.result = { files, metadata: transaction.metadata };
    if (!manifest || change.op !== "insert") return { remarks, stored: change };
    plan.inserted.push(manifest);
    const counts = { rows: rows.length, files: manifest.files.added ?? 0 };
    return { remarks: [safe(problem("inserted", counts))], stored: { ...change, rows } };
  }
  if (checks.length && !context.skipsChecks) {
    const trial = { ...plan.result, metadata: transaction.metadataWith(commit.updates) };
    await verify(trial, branchHeads(trial.metadata), checks, context.checkOptions);
  }
  transaction.add(commit);
  plan.result = { ...plan.result, metadata: transaction.metadata };
  return { remarks, stored: change };
}

/** What Spark would not take of SQL that was given, or what SQL that was asked for cannot say. */
function limitsOf(
  { op, span, notes }: Intent,
  steps: ExportStep[],
  dialect: SqlDialect,
): Problem[] {
  const isWritten = span !== null;
  // Spark lacks these procedures altogether, and the call has a remark that says so.
  if (isWritten && (op === "restore" || op === "undrop")) return [];
  const obstacle = isWritten === (dialect === "spark") && obstacleTo(steps, dialect);
  // That fault has a warning of its own.
  if (!obstacle || (isWritten && obstacle.limit === "partition_id")) return [];
  const limit = problemFrom(dialect, obstacle);
  return notes.some(({ message }) => message === limit.message) ? [] : [limit];
}

/** Resolves an intent and makes its change. Throws a refusal. */
async function carryOut(context: PlanContext, plan: OpenPlan, intent: Intent, step: Step) {
  const { entry } = context.table.handle;
  const before = plan.result.metadata;
  const notes = intent.table && !context.isResolved ? await context.names.check(intent.table) : [];
  step.change = intent.resolve(before, context.now);
  step.op = step.change?.op ?? step.op;
  if (!step.change) {
    const idle =
      intent.op === "create"
        ? problem("table_kept", { table: fullName(entry) })
        : problem("no_change", {});
    const exported = intent.guarded ? [idleStep(intent.guarded, before.schema, context.now)] : [];
    return { remarks: [...[idle, ...notes].map(safe), ...intent.notes], exported };
  }
  const { remarks, stored } = await perform(context, plan, step.change, intent.engine);
  const after = plan.result.metadata;
  const exported = stepsOfChange(before, after, stored, plan.exportSteps);
  step.sql = sqlOfChange(stored, exported, entry.name, context.sqlDialect);
  const limits = limitsOf(intent, exported, context.sqlDialect);
  plan.layouts.push(after.schema.fields);
  return {
    remarks: [...remarks, ...intent.notes, ...[...limits, ...notes].map(safe)] satisfies Remark[],
    exported: exported.map(
      (each): ExportStep => (intent.guarded ? { ...each, guard: "acting" } : each),
    ),
  };
}

async function addStep(context: PlanContext, plan: OpenPlan, intent: Intent): Promise<void> {
  const { op, path, span } = intent;
  const before = plan.result.metadata;
  const index = plan.steps.length;
  const step: Step = {
    change: null,
    op,
    verdict: "safe",
    fieldId: null,
    path,
    from: null,
    to: null,
    sql: null,
    span,
  };
  plan.steps.push(step);
  try {
    const { remarks, exported } = await carryOut(context, plan, intent, step);
    plan.findings.push(...remarks.map((remark) => ({ change: index, ...remark })));
    plan.exportSteps.push(exported);
  } catch (error) {
    const refusal = withMeantSnapshot(problemOf(error), context.table.metadata);
    plan.findings.push({ change: index, verdict: "refused", ...refusal });
    plan.exportSteps.push([]);
  }
  if (step.change) Object.assign(step, describeChange(before, plan.result.metadata, step.change));
}

/** Applies changes in order. A refused one is left out, so that each of the rest gets its verdict. */
export async function planChanges(
  table: Table,
  request: ChangeRequest,
  { now = Date.now(), signal, ...options }: PlanOptions = {},
): Promise<Plan> {
  const { metadata, files } = table;
  const [names, transaction] = [new TableNames(table), new Transaction(metadata, now)];
  const checkOptions = { storedLastColumnId: metadata.lastColumnId, signal };
  const {
    sqlDialect = "statements" in request ? (request.statements[0]?.dialect ?? "spark") : "spark",
  } = request;
  const context = { ...options, table, now, sqlDialect, names, transaction, checkOptions };
  const pace = pacer(signal);
  const plan: OpenPlan = {
    result: { metadata, files },
    steps: [],
    findings: [],
    exportSteps: [],
    layouts: [metadata.schema.fields],
    inserted: [],
    queries: [],
  };
  const current = () => ({ metadata: plan.result.metadata, now });
  const add = async (intent: Intent) => {
    await pace();
    await addStep(context, plan, intent);
  };
  if ("changes" in request) {
    for (const change of request.changes) await add(intentOfChange(change));
  } else {
    for (const statement of "sql" in request
      ? parseSql(request.sql, sqlDialect)
      : request.statements) {
      if (statement.kind !== "select") {
        for (const intent of intentsOf(statement, table.handle.entry.name, current))
          await add(intent);
        continue;
      }
      const query = withRef(statement, table.handle.entry.name);
      // A query changes nothing, so its name has no say in how the changes are named.
      const refusal = await new TableNames(table)
        .check(query.table)
        .then(() => undefined, problemOf);
      plan.queries.push({ statement: query, table: plan.result, refusal });
    }
  }
  const findings = judgeNetEffect(metadata, {
    ...plan,
    findings: await judgeRollback(plan, checkOptions),
  });
  // A check that was broken off must not pass for a refusal.
  stopIfCancelled(signal);
  for (const { change, verdict } of findings) {
    const step = plan.steps[change];
    if (step) step.verdict = worstOf([step, { verdict }]);
  }
  return {
    ...plan,
    findings: findings.sort((a, b) => a.change - b.change),
    commit: transaction.commit,
    verdict: worstOf(plan.steps),
    exportName: names.exported,
  };
}
