import { type Remark, safe } from "../changes/result.ts";
import type { TableMetadata } from "../metadata/model.ts";
import { BergscopeError, fail, problem, problemOf } from "../problems/problem.ts";
import type { Change, SqlDialect } from "../shapes/change.ts";
import type { Schema } from "../shapes/schema.ts";
import type { Action, Path, Span, Statement, StatementOf } from "./ast.ts";
import { resolveColumnAction } from "./column-actions.ts";
import { DIALECTS, type Expansion } from "./dialects/dialect.ts";
import { problemFrom, refuse } from "./dialects/limits.ts";
import { resolvePath } from "./names.ts";
import { calledChange, calledOp, calledTable } from "./procedures.ts";
import { isTableAction, resolveTableAction } from "./table-actions.ts";
import { saysTimestamp } from "./types.ts";
import { structFrom } from "./values.ts";

/** A change that is still to be resolved, since names mean what they do after the changes before. */
export interface Intent {
  op: string;
  /** The column as written, for when it cannot be resolved. */
  path: Path;
  span: Span | null;
  notes: Remark[];
  /** The table as the statement names it. */
  table?: Path;
  /** The engine that must be able to make the change. */
  engine?: SqlDialect;
  /** Null when the statement leaves nothing to do. Throws a refusal. */
  resolve(metadata: TableMetadata, now: number): Change | null;
  /** With IF EXISTS or IF NOT EXISTS: the action without its table, as an export repeats it. */
  guarded?: GuardedAction;
}

export type GuardedAction = Extract<Action, { op: "add" | "drop" }>;

function insertion({ columns, rows }: StatementOf<"insert">, schema: Schema, now: number): Change {
  const fields = columns?.map((name) => resolvePath(schema, [name]).field) ?? schema.fields;
  return {
    op: "insert",
    rows: rows.map((values, index) => {
      if (values.length !== fields.length) {
        fail("value_count", { row: index + 1, found: values.length, expected: fields.length });
      }
      return structFrom(fields, values, { path: [], now });
    }),
  };
}

const BRANCH_PREFIX = "branch_";

/** Spark writes to a branch as `table.branch_name`. */
function insertTarget({ table, dialect }: StatementOf<"insert">): { table: Path; branch?: string } {
  const last = table.at(-1) ?? "";
  const isBranch = dialect === "spark" && table.length > 1 && last.startsWith(BRANCH_PREFIX);
  return isBranch
    ? { table: table.slice(0, -1), branch: last.slice(BRANCH_PREFIX.length) }
    : { table };
}

/** Spark reads a branch or tag as `table.branch_name` or `table.tag_name`. */
export function withRef(query: StatementOf<"select">, ownName?: string): StatementOf<"select"> {
  const { table, dialect, version, time } = query;
  const last = table.at(-1) ?? "";
  const ref = /^(?:branch|tag)_(.+)/s.exec(last)?.[1];
  const isPlain = dialect === "spark" && version === undefined && time === undefined;
  const isOwn = last.toLowerCase() === ownName?.toLowerCase();
  return ref && isPlain && table.length > 1 && !isOwn
    ? { ...query, table: table.slice(0, -1), ref }
    : query;
}

/** The table that a statement names; none for a call that is refused anyway. */
export function tableOf(statement: Statement, ownName?: string): Path | undefined {
  if (statement.kind === "call") return calledTable(statement);
  // A table's own name may start like a branch's.
  const isOwn = statement.table.at(-1)?.toLowerCase() === ownName?.toLowerCase();
  return statement.kind === "insert" && !isOwn ? insertTarget(statement).table : statement.table;
}

type ActionIntent = Omit<Intent, "span">;

/** The kind of change that stands for a dialect's own action, until that is expanded. */
const STAND_INS = {
  "trino-properties": "set-property",
  modify: "widen",
  "primary-key": "set-identifiers",
  "set-current-snapshot": "rollback",
};

function actionIntent(action: Expansion["actions"][number]): ActionIntent {
  const plain = { path: [], notes: [] };
  if (action.op === "resolved")
    return { ...plain, op: action.change.op, resolve: () => action.change };
  if (action.op === "trino-properties" || action.op === "primary-key")
    return { ...plain, op: STAND_INS[action.op], resolve: () => null };
  if (action.op === "modify")
    return { ...plain, op: STAND_INS.modify, path: [action.field.name], resolve: () => null };
  if (isTableAction(action)) {
    return {
      ...plain,
      op: action.op === "set-current-snapshot" ? STAND_INS[action.op] : action.op,
      path: "term" in action ? action.term.path : [],
      resolve: (metadata) => resolveTableAction(action, metadata),
    };
  }
  const intent = {
    ...plain,
    op: action.op,
    path: "path" in action ? action.path : [],
    resolve: ({ schema }: TableMetadata, now: number) => resolveColumnAction(action, schema, now),
  };
  if (action.op === "drop" && action.ifPresent) return { ...intent, guarded: action };
  if (action.op !== "add") return intent;
  return {
    ...intent,
    path: [...action.parent, action.field.name],
    notes: saysTimestamp(action.field.type) ? [safe(problem("spark_timestamp", {}))] : [],
    guarded: action.ifAbsent ? action : undefined,
  };
}

/** The table as the changes so far have left it. */
type Current = () => { metadata: TableMetadata; now: number };

function* alterIntents(
  { actions, dialect }: StatementOf<"alter">,
  current: Current,
): Generator<ActionIntent> {
  for (const action of actions) {
    const { metadata, now } = current();
    let expansion: Expansion;
    try {
      expansion = DIALECTS[dialect].expand(action, metadata, now);
    } catch (error) {
      const refusal = new BergscopeError(problemOf(error));
      yield {
        ...actionIntent(action),
        resolve() {
          throw refusal;
        },
      };
      continue;
    }
    const { remarks = [], isChecked } = expansion;
    const [first = { ...actionIntent(action), guarded: undefined, resolve: () => null }, ...rest] =
      expansion.actions.map(actionIntent);
    for (const intent of [{ ...first, notes: [...first.notes, ...remarks] }, ...rest])
      yield { ...intent, engine: isChecked ? undefined : dialect };
  }
}

function ownIntents(
  statement: Exclude<Statement, { kind: "select" }>,
  table: Path | undefined,
  current: Current,
): Iterable<ActionIntent> {
  const plain = { path: [], notes: [] };
  switch (statement.kind) {
    case "create": {
      const create = { ...plain, op: "create", path: statement.table };
      return statement.ifAbsent
        ? [{ ...create, resolve: () => null }]
        : [{ ...create, table: undefined, resolve: () => fail("create_not_here", {}) }];
    }
    case "insert": {
      const { branch } =
        table === statement.table ? { branch: undefined } : insertTarget(statement);
      const resolve = ({ schema }: TableMetadata, now: number) => ({
        ...insertion(statement, schema, now),
        ...(branch !== undefined && { branch }),
      });
      return [{ ...plain, op: "insert", resolve }];
    }
    case "call":
      return [
        {
          ...plain,
          op: calledOp(statement),
          resolve: (metadata) => calledChange(statement, metadata),
        },
      ];
    case "alter":
      return alterIntents(statement, current);
  }
}

/** The changes that a statement asks of its table. Each must be made before the next is taken. */
export function* intentsOf(
  statement: Exclude<Statement, { kind: "select" }>,
  ownName: string,
  current: Current,
): Generator<Intent> {
  const { span, dialect, obstacles = [] } = statement;
  const table = tableOf(statement, ownName);
  const [obstacle] = obstacles;
  if (obstacle && dialect !== "spark") {
    const [{ op = "alter", path = [] } = {}] = ownIntents(statement, table, current);
    yield { op, path, span, table, notes: [], resolve: () => refuse(dialect, obstacle) };
    return;
  }
  const additions = obstacles.map((each) => safe(problemFrom(dialect, each)));
  for (const intent of ownIntents(statement, table, current))
    yield { span, table, ...intent, notes: [...intent.notes, ...additions.splice(0)] };
}
