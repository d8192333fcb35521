import { partsOf, type QualifiedName } from "../catalog/names.ts";
import type { Table } from "../catalog/table.ts";
import { asComment } from "../sql/comments.ts";
import { sparkExporter } from "../sql/dialects/spark/print.ts";
import { sparkPath, sparkString } from "../sql/dialects/spark/text.ts";

/** Maintenance as Spark SQL, for the user to run. */

const NAMED_SOURCES = ["rest", "sqlite", "postgresql", "mysql", "hive", "glue"];

/** Two catalogs may each have such a table, so the catalog is named wherever it has a name. */
export function sparkNameOf({ handle: { entry } }: Table): QualifiedName {
  const { source, catalog, namespace, name } = entry;
  const isNamed = NAMED_SOURCES.includes(source) && /^[\w-]+$/.test(catalog);
  return { catalog: isNamed ? catalog : undefined, namespace, name };
}

export function call(table: QualifiedName, procedure: string, ...args: string[]): string {
  const called = sparkPath(partsOf({ ...table, namespace: ["system"], name: procedure }));
  const all = [`table => ${sparkString(sparkPath(partsOf(table)))}`, ...args];
  return `CALL ${called}(${all.join(", ")});`;
}

export const options = (pairs: Record<string, string | number>) =>
  `options => map(${Object.entries(pairs).flat().map(String).map(sparkString).join(", ")})`;

/** Statements, under what it takes for their table's name to mean this table. */
export function sparkScript(table: Table, body: string): string {
  const place = asComment(`Run this in the catalog of the table at ${table.metadata.location}`);
  const heading = sparkNameOf(table).catalog ? undefined : place;
  return [heading, sparkExporter.preamble?.(body, sparkNameOf(table)), body]
    .filter(Boolean)
    .join("\n");
}
