import { breaking, safe } from "../changes/result.ts";
import { hasCode, problem, problemOf } from "../problems/problem.ts";
import { pathLabel } from "../schema/walk.ts";
import type { Path, Statement, StatementOf } from "../sql/ast.ts";
import type { Command } from "../sql/commands.ts";
import { tableOf } from "../sql/compile.ts";
import { suggesting } from "../sql/dialects/limits.ts";
import { otherDialectOf } from "../sql/parse.ts";
import { calledName, startsWith, statementsOf, tableNameOf } from "../sql/script.ts";
import { concern, findTable, type StatementContext, UnjudgedError, unjudged } from "./context.ts";
import { judgeChanges } from "./judge-changes.ts";
import { judgeWrite } from "./judge-rows.ts";
import { judgeCreate, judgeDrop, judgeRename } from "./judge-tables.ts";

const notJudged = ({ reviewed }: StatementContext, keyword = reviewed.keyword) =>
  void reviewed.findings.push(unjudged(problem("statement_unjudged", { keyword })));

async function judgeCommand(context: StatementContext, command: Command): Promise<unknown> {
  const { namespace, tables, index, reviewed } = context;
  switch (command.kind) {
    case "use":
      return reviewed.findings.push(namespace.use(command));
    case "set":
      if (command.name.toLowerCase() === "spark.sql.variable.substitute")
        return reviewed.findings.push(safe(problem("setting_assumed", {})));
      // A setting may change what later statements do.
      return command.name.includes(".")
        ? notJudged(context)
        : reviewed.findings.push(safe(problem("variable_set", { name: command.name })));
    case "create-namespace":
      namespace.create(command.path);
      return notJudged(context);
    case "drop-namespace": {
      const path = namespace.wholeNamespace(command.path);
      tables.dropNamespace(path, index);
      const cause = problem("namespace_dropped", { namespace: pathLabel(path) });
      return reviewed.findings.push({ ...breaking(cause), losesData: true });
    }
    case "create-table":
      return judgeCreate(context, command);
    case "drop-table":
      return judgeDrop(context, command);
    case "rename-table":
      return judgeRename(context, command);
    case "write":
      return judgeWrite(context, command);
  }
}

/** The place of the new table among the arguments of the procedures that make one. */
const MAKES_TABLE = new Map([
  ["snapshot", 1],
  ["migrate", 0],
  ["register_table", 0],
]);

/** A procedure that Bergscope does not have may change any snapshot of its table. */
async function followCall(context: StatementContext, { procedure, args }: StatementOf<"call">) {
  const { tables, namespace, index } = context;
  const position = MAKES_TABLE.get(procedure.at(-1)?.toLowerCase() ?? "");
  const given = args.find(({ name }) => name?.toLowerCase() === "table") ?? args[position ?? 0];
  notJudged(context, `CALL ${pathLabel(procedure)}`);
  if (given?.value === undefined) return;
  const written = namespace.qualify(calledName(procedure, given.value));
  const found = await tables.peek(written);
  if (found) found.writtenAt ??= index;
  else if (position === undefined) return;
  const table = found ?? tables.add({ entry: await tables.entryFor(written), isManaged: false });
  if (!found) table.unknownAfter = index;
  concern(context, table);
}

async function judgeParsed(
  context: StatementContext,
  statement: Statement,
  path: Path | undefined,
  ifPresent: boolean,
) {
  if (!path) return statement.kind === "call" ? followCall(context, statement) : notJudged(context);
  const table = await findTable(context, path, ifPresent);
  if (table) await judgeChanges(context, table, statement, path);
}

/** An ALTER TABLE that Bergscope only recognises may have done anything to its table. */
async function followAlter(context: StatementContext, path: Path, ifPresent: boolean) {
  const table = await findTable(context, path, ifPresent);
  if (!table) return;
  notJudged(context, context.unsupported);
  if (/COLUMN/i.test(context.unsupported ?? "")) table.unknownAfter ??= context.index;
  else table.writtenAt ??= context.index;
}

async function dispatch(context: StatementContext): Promise<unknown> {
  const { reviewed, command, parsed, refusal, text, dialect } = context;
  if (refusal) return reviewed.findings.push(refusal);
  if (command) return judgeCommand(context, command);
  if (context.isSetting) return reviewed.findings.push(safe(problem("setting_assumed", {})));
  const [written] = statementsOf(text, dialect);
  const ifPresent = written !== undefined && startsWith(written, "alter table if exists");
  if (parsed) return judgeParsed(context, parsed, tableOf(parsed), ifPresent);
  const named =
    context.unsupported && reviewed.keyword === "ALTER TABLE" && written && tableNameOf(written);
  return named ? followAlter(context, named.parts, ifPresent) : notJudged(context);
}

/** Gives a statement its findings, and makes its changes in the script's tables. */
export async function judgeStatement(context: StatementContext): Promise<void> {
  try {
    await dispatch(context);
  } catch (error) {
    if (hasCode(error, "request_cancelled")) throw error;
    context.reviewed.findings.push(
      error instanceof UnjudgedError
        ? unjudged(error.problem, ...error.details)
        : { verdict: "refused", ...problemOf(error) },
    );
  }
  const { parsed, reviewed, text, dialect } = context;
  const beyond =
    parsed?.obstacles && reviewed.findings.find(({ code }) => code === "engine_cannot");
  const other = beyond && !beyond.params.suggestedDialect && otherDialectOf(text, dialect);
  if (other) Object.assign(beyond, suggesting(beyond, other));
}
