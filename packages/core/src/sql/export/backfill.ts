import { partsOf, type QualifiedName } from "../../catalog/names.ts";
import type { TableMetadata } from "../../metadata/model.ts";
import { ancestryOf, fieldsById, type Located } from "../../schema/walk.ts";
import type { SqlDialect } from "../../shapes/change.ts";
import type { Type } from "../../shapes/schema.ts";
import { WRITE_SETTINGS } from "../dialects/flink/print.ts";
import * as flink from "../dialects/flink/text.ts";
import { cannot, refuse } from "../dialects/limits.ts";
import { sqlPath } from "../dialects/quote.ts";
import { sparkPath, sparkType } from "../dialects/spark/text.ts";
import * as trino from "../dialects/trino/text.ts";

const SPELLINGS = {
  spark: { typeOf: sparkType, tableName: (table: QualifiedName) => sparkPath(partsOf(table)) },
  trino,
  flink,
};

const cast = (path: string[], type: Type, dialect: SqlDialect) =>
  `CAST(${sqlPath(path, dialect)} AS ${SPELLINGS[dialect].typeOf(type)})`;

/** The statements that fill one column of a table from another. */
export function backfill(
  metadata: TableMetadata,
  name: QualifiedName,
  from: Located,
  to: Located,
  dialect: SqlDialect,
): string[] {
  const table = SPELLINGS[dialect].tableName(name);
  const value = cast(from.path, to.field.type, dialect);
  if (ancestryOf(to).some(({ role }) => role !== "field"))
    refuse(dialect, cannot("update_collection"));
  if (to.parent && dialect !== "spark") refuse(dialect, cannot("update_nested"));
  if (dialect !== "flink") {
    // Without the condition, setting a nested field would turn a NULL struct into one of NULLs.
    return [
      `UPDATE ${table}\n  SET ${sqlPath(to.path, dialect)} = ${value}\n  WHERE ${sqlPath(from.path, dialect)} IS NOT NULL;`,
    ];
  }
  // Flink has no UPDATE. It cuts times short, and its overwrite leaves the files of older specs in place.
  const hasTime = [...fieldsById(metadata.schema).values()].some(
    ({ field }) => field.type === "time",
  );
  if (hasTime || metadata.specs.length > 1) refuse(dialect, cannot("overwrite"));
  const columns = metadata.schema.fields.map((field) =>
    field.id === to.field.id ? value : flink.name(field.name),
  );
  return [
    ...WRITE_SETTINGS,
    `INSERT OVERWRITE ${table}\n  SELECT ${columns.join(", ")}\n  FROM ${table};`,
  ];
}

/** A query that counts the values which do not come back when they are cast back. */
export const differenceCount = (
  name: QualifiedName,
  old: Located,
  converted: Located,
  dialect: SqlDialect,
): string =>
  `SELECT count(*) FROM ${SPELLINGS[dialect].tableName(name)} WHERE ${cast(converted.path, old.field.type, dialect)} IS DISTINCT FROM ${sqlPath(old.path, dialect)};`;
