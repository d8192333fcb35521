import type { TableDefinition } from "../changes/create.ts";
import { fail } from "../problems/problem.ts";
import type { StatementOf } from "./ast.ts";
import { resolvePath } from "./names.ts";
import { transformFrom } from "./table-actions.ts";
import { fieldFrom } from "./values.ts";

export function tableDefinitionOf(statement: StatementOf<"create">, now: number): TableDefinition {
  const { provider = "iceberg", comment, partitioning } = statement;
  if (provider.toLowerCase() !== "iceberg") fail("provider_unsupported", { provider });
  if (statement.location !== undefined) fail("location_not_allowed", { option: "LOCATION" });
  // Hive's `PARTITIONED BY (day string)` declares a column as well.
  const columns = [...statement.columns, ...partitioning.flatMap(({ column }) => column ?? [])];
  return {
    fields: columns.map((column) => fieldFrom(column, { path: [], now })),
    partitioning: partitioning.map((term) => ({
      transform: transformFrom(term),
      sourceIn: (schema) => resolvePath(schema, term.path),
    })),
    properties: {
      ...Object.fromEntries(statement.properties),
      ...(comment !== undefined && { comment }),
    },
  };
}
