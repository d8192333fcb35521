import { fail, problem } from "../../problems/problem.ts";
import { typeLabel } from "../../schema/types.ts";
import { childrenOf, isStruct } from "../../schema/walk.ts";
import type { Field } from "../../shapes/schema.ts";
import type { StatementOf } from "../../sql/ast.ts";
import { tableDefinitionOf } from "../../sql/definition.ts";
import { parseSql } from "../../sql/parse.ts";
import type { Target, TargetField } from "../target.ts";

function targetField(field: Field, isInCollection: boolean): TargetField {
  const { name, type, required, doc } = field;
  return {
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
export function sqlTarget(text: string, tableName: string): Target {
  const statements = parseSql(text);
  const creates = statements.filter((statement) => statement.kind === "create");
  const create = chosenAmong(creates, tableName);
  // No table is made, so it does not matter where and as what it would be stored.
  const { fields, partitioning, properties } = tableDefinitionOf(
    { ...create, location: undefined, provider: undefined },
    Date.now(),
  );
  const count = statements.length - 1;
  const hasMore = partitioning.length + Object.keys(properties).length > 0;
  return {
    fields: fields.map((field) => targetField(field, false)),
    notes: [
      ...(count ? [problem("match_statements_ignored", { table: nameOf(create), count })] : []),
      ...(hasMore ? [problem("match_columns_only", {})] : []),
    ],
  };
}
