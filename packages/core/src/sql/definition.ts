import type { TableDefinition } from "../changes/create.ts";
import { problem } from "../problems/problem.ts";
import type { Problem } from "../shapes/problem.ts";
import type { FieldNode, StatementOf } from "./ast.ts";
import { DIALECTS } from "./dialects/dialect.ts";
import { problemFrom, refuse } from "./dialects/limits.ts";
import { obstacleToDeclaring } from "./dialects/spark/print.ts";
import { fieldFrom } from "./values.ts";

/** A CREATE TABLE as its engine understands it. */
export interface DeclaredTable extends Omit<TableDefinition, "fields"> {
  columns: FieldNode[];
  notices: Problem[];
  /** The options that say where and how another table is stored. */
  leftOut: string[];
}

export function tableDefinitionOf(
  statement: StatementOf<"create">,
  now: number,
): TableDefinition & { notices: Problem[] } {
  const { dialect, comment, obstacles = [] } = statement;
  if (obstacles[0] && dialect !== "spark") refuse(dialect, obstacles[0]);
  const { columns, properties, notices, leftOut, ...layout } = DIALECTS[dialect].declare(statement);
  const fields = columns.map((column) => fieldFrom(column, { path: [], now }));
  const additions =
    dialect === "spark" ? fields.flatMap((field) => obstacleToDeclaring(field) ?? []) : [];
  return {
    ...layout,
    fields,
    properties: { ...properties, ...(comment !== undefined && { comment }) },
    notices: [
      ...notices,
      ...leftOut.map((option) => problem("option_left_out", { option })),
      ...[...obstacles, ...additions].map((obstacle) => problemFrom(dialect, obstacle)),
    ],
  };
}
