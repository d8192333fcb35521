import type { TableDefinition } from "../changes/create.ts";
import { fail } from "../problems/problem.ts";
import type { StatementOf } from "./ast.ts";
import { resolvePath } from "./names.ts";
import { fieldFrom } from "./values.ts";

const SPARK_TRANSFORMS = new Map(
  Object.entries({
    years: "year",
    months: "month",
    days: "day",
    date: "day",
    hours: "hour",
    date_hour: "hour",
  }),
);

export function tableDefinitionOf(statement: StatementOf<"create">, now: number): TableDefinition {
  const { provider = "iceberg", comment, partitioning } = statement;
  if (provider.toLowerCase() !== "iceberg") fail("provider_unsupported", { provider });
  if (statement.location !== undefined) fail("location_not_allowed", { option: "LOCATION" });
  // Hive's `PARTITIONED BY (day string)` declares a column as well.
  const columns = [...statement.columns, ...partitioning.flatMap(({ column }) => column ?? [])];
  return {
    fields: columns.map((column) => fieldFrom(column, { path: [], now })),
    partitioning: partitioning.map(({ transform, width, path }) => {
      const name = SPARK_TRANSFORMS.get(transform.toLowerCase()) ?? transform.toLowerCase();
      return {
        transform: width === undefined ? name : `${name}[${width}]`,
        sourceIn: (schema) => resolvePath(schema, path),
      };
    }),
    properties: {
      ...Object.fromEntries(statement.properties),
      ...(comment !== undefined && { comment }),
    },
  };
}
