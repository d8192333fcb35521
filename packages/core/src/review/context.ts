import { fullName } from "../catalog/names.ts";
import { safe } from "../changes/result.ts";
import { BergscopeError, fail, problem } from "../problems/problem.ts";
import { pathLabel } from "../schema/walk.ts";
import type { SqlDialect } from "../shapes/change.ts";
import type { Problem } from "../shapes/problem.ts";
import type { ReviewedStatement, ReviewFinding } from "../shapes/review.ts";
import type { Path } from "../sql/ast.ts";
import type { CurrentNamespace } from "./current-namespace.ts";
import { lineOf } from "./entries.ts";
import type { ScriptStatement } from "./read-script.ts";
import type { ReviewedTable } from "./reviewed-table.ts";
import type { Lookup, ScriptTables } from "./script-tables.ts";

/** What all the statements of a review share. */
export interface ReviewContext {
  dialect: SqlDialect;
  now: number;
  signal?: AbortSignal;
  statements: ReviewedStatement[];
  namespace: CurrentNamespace;
  tables: ScriptTables;
}

/** One statement while it is judged. */
export interface StatementContext extends ReviewContext, ScriptStatement {
  index: number;
}

export const unjudged = (cause: Problem, ...details: Problem[]): ReviewFinding => ({
  verdict: "unjudged",
  ...cause,
  ...(details.length > 0 && { details }),
});

/** Ends a statement as not judged, where any other failure refuses it. */
export class UnjudgedError extends BergscopeError {
  readonly details: Problem[];

  constructor(cause: Problem, details: Problem[] = []) {
    super(cause);
    this.details = details;
  }
}

export const where = ({ statements, index: own }: StatementContext, index: number) => ({
  where: lineOf(statements, index, own),
});

/** Makes a table the one that the statement is about. */
export function concern(
  { reviewed, tables }: StatementContext,
  table: ReviewedTable,
  notes: Problem[] = [],
) {
  reviewed.table = tables.all.lastIndexOf(table);
  reviewed.tableId = table.origin?.id ?? null;
  const said = notes.filter(({ message }) => !table.notes.has(message));
  for (const { message } of said) table.notes.add(message);
  reviewed.findings.push(...said.map(safe));
}

/** Throws why a name means no table. */
export function failToFind(context: StatementContext, path: Path, { gone, unread }: Lookup): never {
  const written = pathLabel(context.namespace.qualify(path));
  if (unread.length) throw new UnjudgedError(problem("source_unreachable", { written }), unread);
  if (!gone) return fail("table_unknown", { written });
  const params = { written, ...where(context, gone.index) };
  return gone.to ? fail("table_moved", { ...params, to: gone.to }) : fail("table_gone", params);
}

/** The table that a statement names. With IF EXISTS, none if it surely is not there. */
export async function findTable(context: StatementContext, path: Path, ifPresent = false) {
  const written = context.namespace.qualify(path);
  const lookup = await context.tables.lookUp(written);
  if (lookup.table) concern(context, lookup.table, lookup.notes);
  else if (!ifPresent || lookup.unread.length) failToFind(context, path, lookup);
  else
    context.reviewed.findings.push(safe(problem("table_absent", { written: pathLabel(written) })));
  return lookup.table;
}

/** The table as it is at this point. Throws if that is not known. */
export function stateOf(context: StatementContext, table: ReviewedTable) {
  const { current, unknownAfter, failure } = table;
  if (current) return current;
  const name = { table: fullName(table.namesake.entry) };
  throw unknownAfter === undefined
    ? new UnjudgedError(problem("table_unreadable", name), failure && [failure])
    : new UnjudgedError(problem("columns_unknown", { ...name, ...where(context, unknownAfter) }));
}
