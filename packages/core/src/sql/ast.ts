/** Statements as written, by name. `compile.ts` turns them into changes by id. */

import type { Change, ChangeOf, SqlDialect } from "../shapes/change.ts";
import type { Obstacle } from "./dialects/limits.ts";

export type Path = string[];

export interface PrimitiveNode {
  kind: "primitive";
  /** Whose name it is; Spark's if absent. */
  dialect?: SqlDialect;
  name: string;
  args?: string;
}

export type TypeNode =
  | PrimitiveNode
  | { kind: "struct"; fields: FieldNode[] }
  | { kind: "list"; element: TypeNode; required: boolean }
  | { kind: "map"; key: TypeNode; value: TypeNode; required: boolean; isKeyRequired?: boolean };

export interface FieldNode {
  name: string;
  type: TypeNode;
  required?: boolean;
  doc?: string;
  default?: ValueNode;
}

export type ValueNode =
  | { kind: "null" | "default" | "now" | "today" }
  | { kind: "boolean"; value: boolean }
  | { kind: "number" | "text"; text: string }
  | { kind: "typed"; name: string; text: string }
  | { kind: "bytes"; hex: string }
  | { kind: "cast"; value: ValueNode; type: TypeNode }
  | { kind: "call"; name: "array" | "map" | "struct" | "named_struct"; items: ValueNode[] };

export type PositionNode = "first" | { after: string };

export interface TermNode {
  transform: string;
  width?: number;
  path: Path;
}

type SortChange = ChangeOf<"set-sort-order">;

export type SortNode = TermNode & Pick<SortChange["fields"][number], "direction" | "nullOrder">;

/** What ALTER TABLE does to other things than columns. */
export type TableAction =
  | { op: "add-partition-field"; term: TermNode; name: string | null }
  | { op: "drop-partition-field"; term: TermNode }
  | { op: "replace-partition-field"; from: TermNode; term: TermNode; name: string | null }
  | (Omit<SortChange, "fields"> & { fields: SortNode[] })
  | { op: "set-current-snapshot"; snapshotId: string }
  | (ChangeOf<"set-property"> & { isRepeated?: boolean })
  | ChangeOf<"create-ref" | "replace-ref" | "drop-ref">;

export type Action =
  | { op: "add"; parent: Path; field: FieldNode; position?: PositionNode; ifAbsent: boolean }
  | { op: "drop"; path: Path; ifPresent: boolean }
  | { op: "rename"; path: Path; name: string; ifPresent?: boolean }
  | { op: "widen"; path: Path; type: TypeNode }
  | { op: "move"; path: Path; position: PositionNode }
  | { op: "make-optional" | "make-required"; path: Path }
  | { op: "set-doc"; path: Path; doc: string | null }
  | { op: "set-default"; path: Path; value: ValueNode }
  | { op: "set-identifiers"; paths: Path[]; remove: boolean };

export type TrinoProperty = [key: string, value: ValueNode];

/** What only one dialect has. That dialect turns it into the actions above. */
export type DialectAction =
  | { op: "trino-properties"; properties: TrinoProperty[] }
  | { op: "modify"; field: FieldNode; position?: PositionNode }
  | { op: "primary-key"; verb: "add" | "modify"; names: string[] };

/** A change that a dialect has resolved itself. */
export interface ResolvedAction {
  op: "resolved";
  change: Change;
}

export interface Span {
  start: number;
  end: number;
}

export type OperandNode = { span: Span } & (
  | { kind: "constant"; value: ValueNode }
  | { kind: "function"; name: string }
  /** A step is a field's name, a list's index or a map's key. */
  | { kind: "column"; name: string; steps: (string | ValueNode)[] }
);

export type Comparator = "=" | "!=" | "<" | "<=" | ">" | ">=";

export type TestNode = {
  left: OperandNode;
  span: Span;
  text: string;
  isNegated?: boolean;
  /** Whether it is false, and not unknown, for NULL. */
  isNullSafe: boolean;
} & (
  | { kind: "null" }
  | { kind: "truth"; value: boolean }
  | { kind: "compare"; operator: Comparator; right: OperandNode }
  | { kind: "in"; items: OperandNode[] }
  | { kind: "between"; low: OperandNode; high: OperandNode }
  | { kind: "like"; pattern: string; escape: string; ignoresCase: boolean }
);

export type ConditionNode =
  | TestNode
  | { kind: "and" | "or"; operands: ConditionNode[] }
  | { kind: "not"; operand: ConditionNode };

export type Statement = {
  span: Span;
  dialect: SqlDialect;
  /** What its engine would not take, as far as the text alone shows. */
  obstacles?: Obstacle[];
} & (
  | {
      kind: "create";
      table: Path;
      ifAbsent?: boolean;
      columns: FieldNode[];
      partitioning: (TermNode & { column?: FieldNode })[];
      properties: [key: string, value: string][];
      provider?: string;
      comment?: string;
      location?: string;
      trinoProperties?: TrinoProperty[];
      primaryKeys?: string[][];
    }
  | { kind: "alter"; table: Path; actions: (Action | TableAction | DialectAction)[] }
  | { kind: "insert"; table: Path; columns: string[] | null; rows: ValueNode[][] }
  | {
      kind: "select";
      table: Path;
      columns: Path[] | null;
      counts?: boolean;
      where?: ConditionNode;
      limit: number | null;
      /** A branch or tag that was part of the name. */
      ref?: string;
      version?: string;
      time?: string;
    }
  | { kind: "call"; procedure: Path; args: { name: string | null; value?: string }[] }
);

export type StatementOf<Kind extends Statement["kind"]> = Extract<Statement, { kind: Kind }>;
