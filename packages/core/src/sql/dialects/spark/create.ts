import { isWritePath } from "../../../changes/create.ts";
import { fail, problem } from "../../../problems/problem.ts";
import type { Schema } from "../../../shapes/schema.ts";
import type { StatementOf } from "../../ast.ts";
import type { DeclaredTable } from "../../definition.ts";
import { resolveDotted, resolvePath } from "../../names.ts";
import { transformFrom } from "../../table-actions.ts";
import { saysTimestamp } from "../../types.ts";

const REDACTED = "*********(redacted)";
const SORT_FIELD = /(.+?) (ASC|DESC) NULLS (FIRST|LAST)(?:, |$)/gs;
/** Iceberg describes a bucket with its count first, and a truncation with its width last. */
const TERM = /^(bucket|truncate|years|months|days|hours)\((?:(\d+), )?(.+?)(?:, (\d+))?\)$/s;

function sortOrderFrom(description: string, schema: Schema) {
  const rest = description.replace(SORT_FIELD, "");
  if (rest)
    fail("property_value_refused", {
      key: "sort-order",
      value: rest,
      expected: "id ASC NULLS FIRST",
    });
  return Array.from(description.matchAll(SORT_FIELD), ([, term = "", direction, nulls]) => {
    const [, transform = "identity", count, column = term, width = count] = TERM.exec(term) ?? [];
    return {
      fieldId: resolveDotted(schema, column).field.id,
      transform: transformFrom({ transform, width: width ? Number(width) : undefined }),
      direction: direction === "ASC" ? ("asc" as const) : ("desc" as const),
      nullOrder: nulls === "FIRST" ? ("nulls-first" as const) : ("nulls-last" as const),
    };
  });
}

/** SHOW CREATE TABLE prints other parts of the table as if they were properties. */
function printedTable(printed: Record<string, string>, hasLocation: boolean) {
  const {
    format: _format,
    "current-snapshot-id": _snapshot,
    "sort-order": order = "",
    "identifier-fields": identifiers = "[]",
    ...own
  } = printed;
  const unusable = Object.keys(own).filter((key) => isWritePath(key) || own[key] === REDACTED);
  const names = identifiers.slice(1, -1).split(",").filter(Boolean);
  return {
    properties: Object.fromEntries(Object.entries(own).filter(([key]) => !unusable.includes(key))),
    sortOrderIn: (schema: Schema) => sortOrderFrom(order, schema),
    identifiersIn: (schema: Schema) => names.map((name) => resolveDotted(schema, name).field.id),
    leftOut: [...(hasLocation ? ["LOCATION"] : []), ...unusable],
  };
}

export function sparkTable(statement: StatementOf<"create">): DeclaredTable {
  const { provider = "iceberg", partitioning, location } = statement;
  if (provider.toLowerCase() !== "iceberg") fail("provider_unsupported", { provider });
  const properties = Object.fromEntries(statement.properties);
  const isPrinted =
    "current-snapshot-id" in properties || properties.format?.startsWith("iceberg/");
  if (location !== undefined && !isPrinted) fail("location_not_allowed", { option: "LOCATION" });
  // Hive's `PARTITIONED BY (day string)` declares a column as well.
  const columns = [...statement.columns, ...partitioning.flatMap(({ column }) => column ?? [])];
  return {
    columns,
    partitioningIn: (schema) =>
      partitioning.map((term) => ({
        fieldId: resolvePath(schema, term.path).field.id,
        transform: transformFrom(term),
      })),
    notices: columns.some(({ type }) => saysTimestamp(type))
      ? [problem("spark_timestamp", {})]
      : [],
    ...(isPrinted
      ? printedTable(properties, location !== undefined)
      : { properties, sortOrderIn: () => [], identifiersIn: () => [], leftOut: [] }),
  };
}
