import type { TableMetadata } from "../metadata/model.ts";
import { fail, problem } from "../problems/problem.ts";
import { typeText } from "../schema/types.ts";
import { childrenOf, isPrimitive, pathLabel } from "../schema/walk.ts";
import type { Change, Position } from "../shapes/change.ts";
import type { Problem } from "../shapes/problem.ts";
import type { Schema } from "../shapes/schema.ts";
import type {
  Action,
  Path,
  PositionNode,
  Span,
  Statement,
  StatementOf,
  TableAction,
} from "./ast.ts";
import { fieldNamed, findPath, resolvePath, structBehind } from "./names.ts";
import { calledChange, calledOp, calledTable } from "./procedures.ts";
import { isTableAction, resolveTableAction } from "./table-actions.ts";
import { saysTimestamp } from "./types.ts";
import { cellFrom, fieldFrom, structFrom, typeFrom } from "./values.ts";

/** A change that is still to be resolved, since names mean what they do after the changes before. */
export interface Intent {
  op: string;
  /** The column as written, for when it cannot be resolved. */
  path: Path;
  span: Span | null;
  notes: Problem[];
  /** The table as the statement names it. */
  table?: Path;
  /** Null when IF EXISTS or IF NOT EXISTS leaves nothing to do. Throws a refusal. */
  resolve(metadata: TableMetadata, now: number): Change | null;
  /** With IF EXISTS or IF NOT EXISTS: the action without its table, as an export repeats it. */
  guarded?: GuardedAction;
}

export type GuardedAction = Extract<Action, { op: "add" | "drop" }>;

function positionIn(schema: Schema, parent: Path, node: PositionNode): Position {
  return node === "first" ? node : { after: resolvePath(schema, [...parent, node.after]).field.id };
}

function addition(
  action: Extract<Action, { op: "add" }>,
  schema: Schema,
  now: number,
): Change | null {
  const parent = action.parent.length
    ? structBehind(resolvePath(schema, action.parent).field)
    : undefined;
  if (action.ifAbsent && fieldNamed(childrenOf(parent?.type ?? schema), action.field.name))
    return null;
  const {
    name,
    type,
    required,
    doc,
    "initial-default": cell,
  } = fieldFrom(action.field, { path: action.parent, now });
  return {
    op: "add",
    ...(parent && { parentId: parent.id }),
    name,
    type,
    ...(required && { required }),
    ...(doc !== undefined && { doc }),
    ...(cell !== undefined && { default: cell }),
    ...(action.position && { position: positionIn(schema, action.parent, action.position) }),
  };
}

function identifiers(
  { paths, remove }: Extract<Action, { op: "set-identifiers" }>,
  schema: Schema,
): Change {
  const named = paths.map((path) => resolvePath(schema, path));
  const ids = named.map(({ field }) => field.id);
  const current = schema["identifier-field-ids"] ?? [];
  const stranger = remove && named.find(({ field }) => !current.includes(field.id));
  if (stranger) fail("not_an_identifier", { column: pathLabel(stranger.path) });
  return {
    op: "set-identifiers",
    fieldIds: remove ? current.filter((id) => !ids.includes(id)) : ids,
  };
}

function resolveAction(action: Action, schema: Schema, now: number): Change | null {
  if (action.op === "add") return addition(action, schema, now);
  if (action.op === "set-identifiers") return identifiers(action, schema);
  if (action.op === "drop" && action.ifPresent && !findPath(schema, action.path)) return null;
  const { field, path } = resolvePath(schema, action.path);
  const fieldId = field.id;
  switch (action.op) {
    case "rename":
      return { op: "rename", fieldId, name: action.name };
    case "widen": {
      const type = typeFrom(action.type, { path, now });
      if (isPrimitive(type)) return { op: "widen", fieldId, type };
      return fail("type_nested", {
        column: pathLabel(path),
        from: typeText(field.type),
        to: typeText(type),
      });
    }
    case "move":
      return {
        op: "move",
        fieldId,
        position: positionIn(schema, path.slice(0, -1), action.position),
      };
    case "set-doc":
      return { op: "set-doc", fieldId, doc: action.doc };
    case "set-default":
      return {
        op: "set-default",
        fieldId,
        value: cellFrom(action.value, field.type, { path, now }),
      };
    default:
      return { op: action.op, fieldId };
  }
}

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
function insertTarget({ table }: StatementOf<"insert">): { table: Path; branch?: string } {
  const last = table.at(-1) ?? "";
  const isBranch = table.length > 1 && last.startsWith(BRANCH_PREFIX);
  return isBranch
    ? { table: table.slice(0, -1), branch: last.slice(BRANCH_PREFIX.length) }
    : { table };
}

/** The table that a statement names; none for a call that is refused anyway. */
export function tableOf(statement: Statement, ownName?: string): Path | undefined {
  if (statement.kind === "call") return calledTable(statement);
  // A table's own name may start like a branch's.
  const isOwn = statement.table.at(-1)?.toLowerCase() === ownName?.toLowerCase();
  return statement.kind === "insert" && !isOwn ? insertTarget(statement).table : statement.table;
}

export const timestampNote = (says: boolean): Problem[] =>
  says ? [problem("spark_timestamp", {})] : [];

function actionIntent(action: Action | TableAction): Omit<Intent, "span"> {
  if (isTableAction(action)) {
    const path = "term" in action ? action.term.path : [];
    return {
      op: action.op,
      path,
      notes: [],
      resolve: (metadata) => resolveTableAction(action, metadata),
    };
  }
  const intent = {
    op: action.op,
    path: "path" in action ? action.path : [],
    notes: [],
    resolve: ({ schema }: TableMetadata, now: number) => resolveAction(action, schema, now),
  };
  if (action.op === "drop" && action.ifPresent) return { ...intent, guarded: action };
  if (action.op !== "add") return intent;
  return {
    ...intent,
    path: [...action.parent, action.field.name],
    notes: timestampNote(saysTimestamp(action.field.type)),
    guarded: action.ifAbsent ? action : undefined,
  };
}

/** The changes that a statement asks of its table. */
export function intentsOf(
  statement: Exclude<Statement, { kind: "select" }>,
  ownName: string,
): Intent[] {
  const common = { span: statement.span, table: tableOf(statement, ownName), path: [], notes: [] };
  switch (statement.kind) {
    case "create": {
      const create = { ...common, op: "create", path: statement.table };
      return statement.ifAbsent
        ? [{ ...create, resolve: () => null }]
        : [{ ...create, table: undefined, resolve: () => fail("create_not_here", {}) }];
    }
    case "insert": {
      const { branch } =
        common.table === statement.table ? { branch: undefined } : insertTarget(statement);
      const resolve = ({ schema }: TableMetadata, now: number) => ({
        ...insertion(statement, schema, now),
        ...(branch !== undefined && { branch }),
      });
      return [{ ...common, op: "insert", resolve }];
    }
    case "call":
      return [
        {
          ...common,
          op: calledOp(statement),
          resolve: (metadata) => calledChange(statement, metadata),
        },
      ];
    case "alter":
      return statement.actions.map((action) => ({ ...common, ...actionIntent(action) }));
  }
}
