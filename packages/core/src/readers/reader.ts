import type { SqlDialect } from "../shapes/change.ts";
import type { Mention } from "../shapes/mentions.ts";
import { type Code, codeOf, plainText } from "./code.ts";
import {
  type Defaults,
  defaultsAfter,
  type StatementNames,
  statementNames,
  type TableReference,
} from "./statement-names.ts";
import { maskTemplate, type RelationCall } from "./template.ts";

export interface ReadSql {
  statements: StatementNames[];
  /** False if its end was lost in a string or comment. */
  isClosed: boolean;
}

/** A view, a dbt node or a file, with what its SQL names. */
export interface Reader extends ReadSql {
  identity: Omit<Mention, "line">;
}

export type Relation = Omit<TableReference, "line">;

/** What matters of an engine here is whether it quotes strings as Spark does. */
export function dialectOf(engine: string | null | undefined): SqlDialect | undefined {
  if (/spark|hive|databricks|glue|impala/i.test(engine ?? "")) return "spark";
  return /trino|presto|athena|flink/i.test(engine ?? "") ? "trino" : undefined;
}

function namesIn({ statements, isClosed }: Code, first: Defaults = { namespace: [] }): ReadSql {
  let defaults = first;
  return {
    isClosed,
    statements: statements.map(({ pieces }) => {
      defaults = defaultsAfter(pieces, defaults) ?? defaults;
      return statementNames(pieces, defaults);
    }),
  };
}

export const readSql = (sql: string, dialect?: SqlDialect, defaults?: Defaults): ReadSql =>
  namesIn(codeOf(plainText(sql), dialect), defaults);

/** For SQL that may hold Jinja. `resolve` is asked about every call, even one in a comment. */
export function readTemplate(
  text: string,
  resolve: (call: RelationCall) => Relation[],
  dialect?: SqlDialect,
): ReadSql {
  const { sql, calls } = maskTemplate(plainText(text));
  const code = codeOf(sql, dialect);
  const read = namesIn(code);
  for (const { at, call } of calls) {
    const [relations, line] = [resolve(call), code.lineAt(at)];
    const statement = read.statements[code.statements.findIndex(({ end }) => at < end)];
    if (line) statement?.tables.push(...relations.map((relation) => ({ ...relation, line })));
  }
  return read;
}

/** For SQL whose lines are not those of any file. */
export const withoutLines = ({ statements, isClosed }: ReadSql): ReadSql => ({
  isClosed,
  statements: statements.map(({ tables, names }) => ({
    tables: tables.map((table) => ({ ...table, line: null })),
    names: new Map([...names.keys()].map((name) => [name, null])),
  })),
});

export const joined = (all: ReadSql[]): ReadSql => ({
  statements: all.flatMap(({ statements }) => statements),
  isClosed: all.every(({ isClosed }) => isClosed),
});
