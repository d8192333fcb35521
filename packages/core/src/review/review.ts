import { pacer } from "../problems/cancel.ts";
import { fieldsById } from "../schema/walk.ts";
import type { SearchedReaders } from "../shapes/mentions.ts";
import type { Review, ReviewedStatement, ReviewRequest, ReviewVerdict } from "../shapes/review.ts";
import type { Statement } from "../sql/ast.ts";
import { tableOf } from "../sql/compile.ts";
import type { ReviewBasis } from "./basis.ts";
import type { ReviewContext } from "./context.ts";
import { CurrentNamespace } from "./current-namespace.ts";
import { summaryOf } from "./entries.ts";
import { applyIgnores } from "./ignores.ts";
import { judgeStatement } from "./judge.ts";
import { NetEffect } from "./net-effect.ts";
import { type ReviewScript, ScriptReader, type ScriptStatement } from "./read-script.ts";
import type { ReviewedTable } from "./reviewed-table.ts";
import { ScriptTables } from "./script-tables.ts";

export type ReviewOptions = Omit<ReviewRequest, "sql"> & { signal?: AbortSignal };

const worstOf = (findings: { verdict: ReviewVerdict }[]): ReviewVerdict =>
  (["refused", "breaking", "unjudged"] as const).find((worst) =>
    findings.some(({ verdict }) => verdict === worst),
  ) ?? "safe";

const readsManifestList = (statement: Statement | undefined) =>
  statement?.kind === "insert" ||
  (statement?.kind === "alter" && statement.actions.some(({ op }) => op === "drop"));

function prefetch(script: ScriptStatement[], tables: ScriptTables, namespace: CurrentNamespace) {
  const names = new Map<string, { written: string[]; withLists: boolean }>();
  for (const { command, parsed } of script) {
    if (command?.kind === "use") namespace.use(command);
    const path = command && "table" in command ? command.table : parsed && tableOf(parsed);
    const written = path && namespace.qualify(path);
    if (!written) continue;
    const key = JSON.stringify(written);
    names.set(key, { written, withLists: names.get(key)?.withLists || readsManifestList(parsed) });
  }
  for (const { written, withLists } of names.values()) tables.prefetch(written, withLists);
}

const TAKES_NAME = new Set(["renamed", "dropped", "values_lost"]);
const TAKES_TABLE = new Set(["table_renamed", "table_dropped", "table_purged", "table_replaced"]);

/** Lists who mentions each column or table that loses its name. */
async function addMentions(
  basis: ReviewBasis,
  statements: ReviewedStatement[],
  tables: ReviewedTable[],
) {
  let searched: SearchedReaders | null = null;
  for (const { findings, steps, table: at } of statements) {
    const { origin, base } = tables[at ?? -1] ?? {};
    for (const finding of findings) {
      const { code, change = -1, params, partOf } = finding;
      const fieldId = Number(params.oldId ?? steps[change]?.fieldId);
      const column = TAKES_NAME.has(code) && base && fieldsById(base.metadata.schema).get(fieldId);
      const path = column ? column.path : TAKES_TABLE.has(code) && [];
      if (!origin || !path || partOf !== undefined || !basis.readers) continue;
      const readers = await basis.readers();
      finding.mentions = readers.mentionsOf(base?.handle.original ?? origin, path);
      searched = readers.searched;
    }
  }
  return searched;
}

/** Runs scripts in memory, each statement on the result of those before it. Nothing is written. */
export async function reviewScripts(
  basis: ReviewBasis,
  scripts: ReviewScript[],
  { sqlDialect: dialect = "spark", variables = {}, showRows = false, signal }: ReviewOptions,
): Promise<{ review: Review; tables: ReviewedTable[] }> {
  const [reader, pace] = [new ScriptReader(dialect, variables), pacer(signal)];
  const script: ScriptStatement[] = [];
  for (const each of scripts) {
    for (const statement of reader.statementsOf(each)) {
      script.push(statement);
      await pace();
    }
  }
  const tables = new ScriptTables(basis);
  const places = await tables.openPlaces();
  prefetch(script, tables, new CurrentNamespace(places, dialect));

  const statements = script.map(({ reviewed }) => reviewed);
  const namespace = new CurrentNamespace(places, dialect);
  const context: ReviewContext = {
    dialect,
    now: Date.now(),
    signal,
    statements,
    namespace,
    tables,
  };
  for (const [index, statement] of script.entries()) {
    await pace();
    await judgeStatement({ ...context, ...statement, index });
  }
  for (const table of tables.all) {
    await pace();
    const { base, flow, applied } = table;
    if (base && flow && applied.length)
      await new NetEffect(context, table, base, flow).judge(showRows);
  }
  const readers = await addMentions(basis, statements, tables.all);
  applyIgnores(script);
  for (const statement of statements) {
    statement.verdict = worstOf(statement.findings);
    for (const [change, step] of statement.steps.entries()) {
      const verdict = worstOf(statement.findings.filter((finding) => finding.change === change));
      step.verdict = verdict === "unjudged" ? "safe" : verdict;
    }
  }
  const review = {
    statements,
    tables: tables.all.map(({ origin, firstName, current, droppedAt }) => ({
      id: origin?.id ?? null,
      name: firstName,
      fields: (droppedAt === undefined && current?.metadata.schema.fields) || null,
    })),
    summary: summaryOf(statements),
    variables: [...reader.variables],
    readers,
    problems: [...tables.problems.values()],
    basis: basis.id,
    readAtMs: basis.readAtMs,
  };
  return { review, tables: tables.all };
}
