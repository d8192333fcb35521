import type { Table } from "../catalog/table.ts";
import { type Plan, planChanges } from "../plan/plan.ts";
import { kindOf } from "../problems/messages.ts";
import { problem } from "../problems/problem.ts";
import type { Finding } from "../shapes/preview.ts";
import type { Problem } from "../shapes/problem.ts";
import type { ReviewFinding } from "../shapes/review.ts";
import type { Path, Statement } from "../sql/ast.ts";
import { type StatementContext, stateOf, unjudged, where } from "./context.ts";
import type { ReviewedTable } from "./reviewed-table.ts";
import { wayToConvert } from "./ways-round.ts";

/** Change takes Bergscope's additions to Spark, but a migration with one would stop there. */
export function asInEngine<Found extends ReviewFinding>(finding: Found): Found {
  if (finding.code !== "spark_would_refuse") return finding;
  const params = { engine: "Spark", what: "", ...finding.params };
  return { ...finding, verdict: "refused", ...problem("engine_cannot", params) };
}

const causeOf = ({ code, params, message }: Problem): Problem => ({ code, params, message });

const NEEDS_SNAPSHOT = new Set(["rollback", "create-ref", "replace-ref", "drop-ref"]);

const isRefusal = ({ verdict }: ReviewFinding) => verdict === "refused";

/** The files were not read, so nothing is known either way. */
const isUnproven = ({ code }: Finding) =>
  code === "proof_too_costly" ||
  code === "proof_unreadable" ||
  ["remote", "unreadable"].includes(kindOf(code));

const isOfSnapshots = (op: string) => NEEDS_SNAPSHOT.has(op) || op === "fast-forward";

/** A plan and its findings. What rests on files or snapshots that were not seen is not judged. */
async function plan(
  context: StatementContext,
  table: ReviewedTable,
  state: Table,
  statement: Statement,
) {
  const { now, signal, tables } = context;
  const attempt = async (skipsChecks: boolean) => {
    const made = await planChanges(
      state,
      { statements: [statement] },
      { now, signal, isResolved: true, skipsChecks },
    );
    return { ...made, findings: made.findings.map(asInEngine) };
  };
  const checked = await attempt(false);
  const { writtenAt, replacedAt } = table;
  const doubt =
    writtenAt === undefined ? undefined : problem("rests_on_unjudged", where(context, writtenAt));
  const refusals = checked.findings.filter(isRefusal);
  const unproven = refusals.filter(isUnproven);
  const keep = (made: Plan, ...more: ReviewFinding[]) => ({
    made,
    findings: more.concat(made.findings),
  });
  if (refusals.length && (doubt || unproven.length)) {
    const trusted = await attempt(true);
    tables.report(unproven.filter(({ code }) => code !== "proof_too_costly").map(causeOf));
    const [first, ...rest] = [...(doubt ? [doubt] : []), ...refusals.map(causeOf)];
    if (first && !trusted.findings.some(isRefusal)) return keep(trusted, unjudged(first, ...rest));
  }
  const notJudged = (cause: Problem) => ({
    made: checked,
    findings: [unjudged(cause, ...refusals.map(causeOf))],
  });
  if (replacedAt !== undefined && checked.steps.some(({ op }) => isOfSnapshots(op)))
    return notJudged(problem("rests_on_replaced", where(context, replacedAt)));
  const restsOnSnapshots = checked.steps.some(
    ({ op }) => op === "fast-forward" || (refusals.length && NEEDS_SNAPSHOT.has(op)),
  );
  return doubt && restsOnSnapshots ? notJudged(doubt) : keep(checked);
}

/** Judges a statement that Bergscope can run. It takes effect whole or not at all, as in an engine. */
export async function judgeChanges(
  context: StatementContext,
  table: ReviewedTable,
  statement: Statement,
  written: Path,
): Promise<void> {
  const { reviewed, index } = context;
  const state = stateOf(context, table);
  const { made, findings } = await plan(context, table, state, statement);
  reviewed.steps = made.steps.map((step) => ({ ...step, span: reviewed.span }));
  for (const finding of findings) {
    const { change } = made.steps[finding.change ?? -1] ?? {};
    if (change?.op === "widen" && isRefusal(finding) && finding.code.startsWith("type_"))
      finding.wayRound = await wayToConvert(state, change, written, context.dialect);
  }
  const refusals = findings.filter(isRefusal);
  // What the rest of a refused statement would have done does not happen.
  reviewed.findings.push(...(refusals.length ? refusals : findings));
  if (made.findings.some(isRefusal)) return;
  const changes = made.steps.flatMap(({ change }) => change ?? []);
  table.apply({ index, written, changes, before: state, after: made.result });
}
