import { problem, problemOf } from "../problems/problem.ts";
import { pathLabel } from "../schema/walk.ts";
import type { Field, Schema } from "../shapes/schema.ts";
import type { Path } from "../sql/ast.ts";
import type { CommandOf } from "../sql/commands.ts";
import type { Token } from "../sql/lexer.ts";
import { findPath } from "../sql/names.ts";
import {
  codeOf,
  hasSubquery,
  isStar,
  pathsIn,
  selectListsIn,
  tablesReadIn,
} from "../sql/references.ts";
import { concern, failToFind, type StatementContext, unjudged } from "./context.ts";
import { judgeChanges } from "./judge-changes.ts";
import type { ReviewedTable } from "./reviewed-table.ts";

function fieldAt(schema: Schema, path: Path): Field | undefined {
  try {
    return findPath(schema, path)?.field;
  } catch (error) {
    return void problemOf(error);
  }
}

/** A column by a name that may start with an alias, or with its table's name. */
function fieldNamed(schema: Schema, path: Path): Field | undefined {
  return path.map((_, at) => fieldAt(schema, path.slice(at))).find(Boolean);
}

const fieldsIn = (schema: Schema, tokens: Token[], { dialect }: StatementContext): Field[] =>
  isStar(tokens) && (tokens.length === 1 || tokens.at(-2)?.text.match(/^(\.|distinct|all)$/i))
    ? schema.fields
    : pathsIn(tokens, dialect).flatMap((path) => fieldNamed(schema, path) ?? []);

/** The tables that a statement reads, as far as a review knows them. */
async function tablesRead(context: StatementContext, tokens: Token[]): Promise<ReviewedTable[]> {
  const found = new Set<ReviewedTable>();
  for (const path of tablesReadIn(tokens, context.dialect)) {
    // It may as well be a view, a common table or the argument of a function.
    const table = await context.tables.peek(context.namespace.qualify(path));
    if (table) found.add(table);
  }
  return [...found];
}

/** Notes the columns of other tables whose values a statement writes into `target`. */
export async function followExports(
  context: StatementContext,
  target: ReviewedTable,
  values: Token[][] = [],
) {
  const tokens = codeOf(context.text, context.dialect);
  const items = [...selectListsIn(tokens).flat(), ...values];
  const copy = {
    index: context.index,
    isPartial: tokens.some(({ text }) => /^(where|limit)$/i.test(text)),
  };
  for (const source of await tablesRead(context, tokens)) {
    const schema = source.current?.metadata.schema;
    if (!schema || source === target) continue;
    const fields = items.flatMap((item) => fieldsIn(schema, item, context));
    source.flow?.export(fields, copy, () => target.droppedAt === undefined);
  }
}

/** An INSERT OVERWRITE from its own table sets each column to one item of its query. */
async function overwrites(
  context: StatementContext,
  table: ReviewedTable,
  { inserts }: CommandOf<"write">,
) {
  const tokens = codeOf(context.text, context.dialect);
  const names = inserts?.columns ?? table.current?.metadata.schema.fields.map(({ name }) => name);
  const items = selectListsIn(tokens).find((list) => list.length === names?.length);
  if (!inserts?.overwrites || !items || !(await tablesRead(context, tokens)).includes(table))
    return [];
  return items.map((value, at) => ({ path: [names?.[at] ?? ""], value }));
}

/** Follows where a statement puts values, and gives the columns that it needs and the table lacks. */
async function followValues(
  context: StatementContext,
  table: ReviewedTable,
  command: CommandOf<"write">,
) {
  const { text, dialect, index } = context;
  const after = table.current;
  const given = command.assignments.map(({ path, value }) => ({
    path,
    value: codeOf(text.slice(value.start, value.end), dialect),
  }));
  await followExports(
    context,
    table,
    given.map(({ value }) => value),
  );
  if (!after || !table.flow) return [];
  const { schema } = after.metadata;
  const own = await overwrites(context, table, command);
  if (command.inserts && !own.length) table.flow.insert(schema.fields);
  const ownNames = [command.alias, command.table.at(-1)].map((name) => name?.toLowerCase());
  const isOwn = (path: Path) =>
    path.length > 1 ? ownNames.includes(path[0]?.toLowerCase()) : fieldAt(schema, path);
  const missing: Path[] = [];
  const first = table.base?.metadata.schema ?? schema;
  const assignments = [...given, ...own].flatMap(({ path, value }) => {
    if (!path)
      return schema.fields.map((target) => ({ target, sources: [target], isImported: true }));
    const target = fieldNamed(schema, path);
    if (!target) missing.push(path);
    const isImported =
      hasSubquery(value) || Boolean(command.hasSource && !pathsIn(value, dialect).every(isOwn));
    const isGone = (name: Path) => !fieldNamed(schema, name) && fieldNamed(first, name);
    if (!isImported) missing.push(...pathsIn(value, dialect).filter(isGone));
    return target ? { target, sources: fieldsIn(schema, value, context), isImported } : [];
  });
  // An engine would not run it.
  if (missing.length) return missing;
  table.flow.assign(assignments, { index, isPartial: command.isPartial });
  for (const { target } of assignments)
    table.lastFills.set(target.id, { index, written: command.table, after });
  return missing;
}

/** Spark writes to a branch as `table.branch_name`, though a table's own name may start so. */
async function findTarget(context: StatementContext, { table: path, branch }: CommandOf<"write">) {
  const { tables, namespace, dialect } = context;
  const whole = await tables.lookUp(namespace.qualify(path));
  const suffix =
    dialect === "spark" && path.length > 1
      ? /^branch_(.+)/s.exec(path.at(-1) ?? "")?.[1]
      : undefined;
  const written = whole.table || suffix === undefined ? path : path.slice(0, -1);
  const lookup = written === path ? whole : await tables.lookUp(namespace.qualify(written));
  const table = lookup.table ?? failToFind(context, written, lookup);
  concern(context, table, lookup.notes);
  return { table, written, isMain: ((written === path ? branch : suffix) ?? "main") === "main" };
}

/** Only an INSERT of plain values is run. Of other writes, a review follows what they copy. */
export async function judgeWrite(
  context: StatementContext,
  command: CommandOf<"write">,
): Promise<void> {
  const { reviewed, parsed, index } = context;
  const { table, written, isMain } = await findTarget(context, command);
  if (parsed) {
    await judgeChanges(context, table, parsed, written);
    const { index: last, after } = table.applied.at(-1) ?? {};
    if (last === index && after) table.flow?.insert(after.metadata.schema.fields);
    return;
  }
  table.writtenAt ??= index;
  const missing = isMain ? await followValues(context, table, command) : [];
  const details = missing.map((path) => problem("target_missing", { column: pathLabel(path) }));
  reviewed.findings.push(
    unjudged(problem("rows_unjudged", { keyword: reviewed.keyword }), ...details),
  );
}
