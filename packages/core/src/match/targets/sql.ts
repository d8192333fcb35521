import { fail, problem, problemOf } from "../../problems/problem.ts";
import { withFreshIds } from "../../schema/fresh-ids.ts";
import { typeLabel } from "../../schema/types.ts";
import { childrenOf, isStruct } from "../../schema/walk.ts";
import { type SqlDialect, sqlDialectShape } from "../../shapes/change.ts";
import type { Field, Schema } from "../../shapes/schema.ts";
import type { StatementOf } from "../../sql/ast.ts";
import { tableDefinitionOf } from "../../sql/definition.ts";
import { ENGINES } from "../../sql/dialects/limits.ts";
import { parseSql } from "../../sql/parse.ts";
import type { Target, TargetField } from "../target.ts";

function targetField(field: Field, isInCollection: boolean): TargetField {
  const { id, name, type, required, doc } = field;
  return {
    id,
    name,
    type: typeLabel(type),
    children: childrenOf(type).map((child) => targetField(child, !isStruct(type))),
    // Engines print a list's elements and a map's values alike, whether required or not.
    required: isInCollection && !required ? undefined : required,
    doc,
    default: field["write-default"],
  };
}

const nameOf = ({ table }: StatementOf<"create">) => table.at(-1) ?? "";

function chosenAmong(creates: StatementOf<"create">[], table: string): StatementOf<"create"> {
  const isNamesake = (each: StatementOf<"create">) =>
    nameOf(each).toLowerCase() === table.toLowerCase();
  const [only, other] = creates.length > 1 ? creates.filter(isNamesake) : creates;
  if (only && !other) return only;
  if (!creates.length) fail("target_create_missing", {});
  const tables = creates.map((each) => each.table.join(".")).join(", ");
  return fail("target_create_ambiguous", { tables, table });
}

/** Reads a CREATE TABLE: of several, the one with this table's name. */
export function sqlTarget(text: string, tableName: string, dialect: SqlDialect): Target {
  const statements = parseSql(text, dialect);
  const creates = statements.filter((statement) => statement.kind === "create");
  const create = chosenAmong(creates, tableName);
  // No table is made, so it does not matter where and as what it would be stored.
  const definition = tableDefinitionOf(
    { ...create, location: undefined, provider: undefined },
    Date.now(),
  );
  // Negative, so that none is taken for an id of the table's.
  let lastId = 0;
  const fields = childrenOf(
    withFreshIds({ type: "struct", fields: definition.fields }, () => --lastId),
  );
  const schema: Schema = { type: "struct", "schema-id": 0, fields };
  const identifierIds = definition.identifiersIn(schema);
  const count = statements.length - 1;
  const { partitioning, properties, trinoProperties = [] } = create;
  const hasMore = partitioning.length + properties.length + trinoProperties.length > 0;
  return {
    fields: fields.map((field) => targetField(field, false)),
    ...(identifierIds.length > 0 && { identifierIds }),
    notes: [
      ...(count ? [problem("match_statements_ignored", { table: nameOf(create), count })] : []),
      ...(hasMore ? [problem("match_columns_only", {})] : []),
    ],
  };
}

/** The same, in the dialect that reads it if the preferred one does not. */
export function anySqlTarget(text: string, tableName: string, preferred: SqlDialect): Target {
  try {
    return sqlTarget(text, tableName, preferred);
  } catch (error) {
    const { data: dialect } = sqlDialectShape.safeParse(problemOf(error).params.suggestedDialect);
    if (!dialect) throw error;
    const target = sqlTarget(text, tableName, dialect);
    return {
      ...target,
      notes: [problem("match_read_as", { engine: ENGINES[dialect] }), ...target.notes],
    };
  }
}
