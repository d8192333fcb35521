import type { Table } from "../catalog/table.ts";
import { applyChange } from "../changes/apply.ts";
import { describeChange } from "../changes/describe.ts";
import { rollbackChecks } from "../changes/going-back.ts";
import { safe } from "../changes/result.ts";
import { checkedRows } from "../changes/rows.ts";
import type { ManifestFile } from "../manifests/model.ts";
import { branchHeads, currentSnapshot, snapshotById } from "../metadata/snapshots.ts";
import { sealSchema } from "../metadata/update.ts";
import { pacer, stopIfCancelled } from "../problems/cancel.ts";
import { problem, problemOf } from "../problems/problem.ts";
import type { Scannable } from "../scan/file-scan.ts";
import type { Change } from "../shapes/change.ts";
import type { Finding, Step, Verdict } from "../shapes/preview.ts";
import type { Field } from "../shapes/schema.ts";
import type { Statement, StatementOf } from "../sql/ast.ts";
import { type Intent, intentsOf } from "../sql/compile.ts";
import { editsOfChange } from "../sql/export/of-change.ts";
import { sqlOfChange } from "../sql/export/script.ts";
import type { ExportStep } from "../sql/export/steps.ts";
import { parseSql } from "../sql/parse.ts";
import { stageAppend } from "../write/append.ts";
import { verify } from "./data-checks.ts";

export type ChangeRequest = { sql: string } | { changes: Change[] } | { statements: Statement[] };

/** What a list of changes would make of a table. A preview shows it and a commit writes it. */
export interface Plan {
  /** The table after the changes that were not refused, with their new files staged. */
  result: Scannable;
  verdict: Verdict;
  /** Whether the live files had a say in the verdict. */
  restsOnData: boolean;
  steps: Step[];
  findings: Finding[];
  edits: ExportStep[];
  /** The columns at the start, and after each change that was not refused. */
  layouts: Field[][];
  /** The manifests that inserts add. */
  inserted: ManifestFile[];
  /** Each SELECT with the table as it stands at that point. */
  queries: { statement: StatementOf<"select">; table: Scannable }[];
}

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

/** What stays the same for all the steps of a plan. */
interface PlanContext {
  table: Table;
  now: number;
  signal?: AbortSignal;
}

const checkOptions = ({ table, signal }: PlanContext) => ({
  storedLastColumnId: table.metadata.lastColumnId,
  signal,
});

async function perform(context: PlanContext, plan: Plan, change: Change) {
  const { table, now } = context;
  const { metadata, files } = plan.result;
  if (change.op === "insert") {
    const rows = checkedRows(metadata.schema, change.rows);
    const { manifest, ...result } = await stageAppend(plan.result, table.handle.folder, rows, now);
    plan.inserted.push(manifest);
    const remarks = [
      safe(problem("inserted", { rows: rows.length, files: manifest.files.added ?? 0 })),
    ];
    return { result, remarks, made: { ...change, rows } };
  }
  const { remarks, checks, ...outcome } = applyChange(metadata, change, now);
  const result = { files, metadata: outcome.metadata };
  plan.restsOnData ||= checks.length > 0;
  await verify(result, branchHeads(result.metadata), checks, checkOptions(context));
  return { result, remarks, made: change };
}

async function addStep(context: PlanContext, plan: Plan, intent: Intent): Promise<void> {
  const { table, now } = context;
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
    step.change = intent.resolve(before.schema, now);
    if (!step.change) {
      plan.findings.push({ change: index, ...safe(problem("no_change", {})) });
      return;
    }
    const { result, remarks, made } = await perform(context, plan, step.change);
    plan.result = result;
    plan.findings.push(
      ...[...remarks, ...intent.notes.map(safe)].map((remark) => ({ change: index, ...remark })),
    );
    plan.layouts.push(result.metadata.schema.fields);
    plan.edits.push(...editsOfChange(before, result.metadata, made));
    step.sql = sqlOfChange(before, result.metadata, made, table.handle.entry.name);
  } catch (error) {
    plan.findings.push({ change: index, verdict: "refused", ...problemOf(error) });
  }
  if (step.change) Object.assign(step, describeChange(before, plan.result.metadata, step.change));
}

/** A rollback is judged under the final schema, since a restore after it may be what makes it safe. */
async function judgeRollback(context: PlanContext, plan: Plan): Promise<void> {
  const { metadata } = plan.result;
  const index = plan.findings.findLast(({ code }) => code === "rolled_back")?.change ?? -1;
  const [change, head] = [plan.steps[index]?.change, currentSnapshot(metadata)];
  if (change?.op !== "rollback" || !head) return;
  const target = snapshotById(metadata, change.snapshotId);
  try {
    await verify(plan.result, [head], rollbackChecks(metadata, target), checkOptions(context));
    if (target.schemaId !== null && target.schemaId !== metadata.schema["schema-id"]) {
      plan.findings.push({
        change: index,
        ...safe(problem("rollback_keeps_schema", { schemaId: target.schemaId })),
      });
    }
  } catch (error) {
    const refusals = [problemOf(error), problem("rollback_unsafe", { snapshotId: target.id })];
    plan.findings = plan.findings.filter((finding) => finding.change !== index);
    plan.findings.push(
      ...refusals.map((refusal) => ({ change: index, verdict: "refused" as const, ...refusal })),
    );
  }
  plan.findings.sort((a, b) => a.change - b.change);
}

/** Applies changes in order. A refused one is left out, so that each of the rest gets its verdict. */
export async function planChanges(
  table: Table,
  request: ChangeRequest,
  { now = Date.now(), signal }: Partial<Omit<PlanContext, "table">> = {},
): Promise<Plan> {
  const context = { table, now, signal };
  const pace = pacer(signal);
  const { metadata, files } = table;
  const plan: Plan = {
    result: { metadata, files },
    verdict: "safe",
    restsOnData: false,
    steps: [],
    findings: [],
    edits: [],
    layouts: [metadata.schema.fields],
    inserted: [],
    queries: [],
  };
  const add = async (intent: Intent) => {
    await pace();
    await addStep(context, plan, intent);
  };
  if ("changes" in request) {
    for (const change of request.changes) await add(intentOfChange(change));
  } else {
    for (const statement of "sql" in request ? parseSql(request.sql) : request.statements) {
      if (statement.kind === "select") plan.queries.push({ statement, table: plan.result });
      else for (const intent of intentsOf(statement, table.handle.entry.name)) await add(intent);
    }
  }
  plan.result = { ...plan.result, metadata: sealSchema(plan.result.metadata) };
  await judgeRollback(context, plan);
  // A check that was broken off must not pass for a refusal.
  stopIfCancelled(signal);
  for (const { change, verdict } of plan.findings) {
    const step = plan.steps[change];
    if (step) step.verdict = worstOf([step, { verdict }]);
  }
  return { ...plan, verdict: worstOf(plan.steps) };
}
