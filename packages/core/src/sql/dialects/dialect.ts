import type { Remark } from "../../changes/result.ts";
import type { TableMetadata } from "../../metadata/model.ts";
import type { SqlDialect } from "../../shapes/change.ts";
import type { Action, DialectAction, ResolvedAction, StatementOf, TableAction } from "../ast.ts";
import type { DeclaredTable } from "../definition.ts";
import type { Exporter } from "../export/steps.ts";
import { flinkActions } from "./flink/actions.ts";
import { flinkTable } from "./flink/create.ts";
import { flinkExporter } from "./flink/print.ts";
import { RESERVED } from "./flink/reserved-words.ts";
import { sparkTable } from "./spark/create.ts";
import { sparkExporter } from "./spark/print.ts";
import { trinoActions } from "./trino/actions.ts";
import { trinoTable } from "./trino/create.ts";
import { trinoExporter } from "./trino/print.ts";
import { needsQuotes } from "./trino/text.ts";

export type WrittenAction = Action | TableAction | DialectAction;

/** What an engine makes of one action of ALTER TABLE. */
export interface Expansion {
  actions: (WrittenAction | ResolvedAction)[];
  remarks?: Remark[];
  /** The engine makes these in this statement, though it could not make each on its own. */
  isChecked?: boolean;
}

export interface DialectDefinition {
  exporter: Exporter;
  needsQuotes(word: string): boolean;
  /** Throws a refusal where the engine would. */
  expand(action: WrittenAction, metadata: TableMetadata, now: number): Expansion;
  declare(statement: StatementOf<"create">): DeclaredTable;
}

export const DIALECTS: Record<SqlDialect, DialectDefinition> = {
  spark: {
    exporter: sparkExporter,
    needsQuotes: (word) => /\W/.test(word),
    expand: (action) => ({ actions: [action] }),
    declare: sparkTable,
  },
  trino: { exporter: trinoExporter, needsQuotes, expand: trinoActions, declare: trinoTable },
  flink: {
    exporter: flinkExporter,
    needsQuotes: (word) => RESERVED.has(word.toLowerCase()),
    expand: flinkActions,
    declare: flinkTable,
  },
};
