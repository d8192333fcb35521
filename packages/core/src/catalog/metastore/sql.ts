import { z } from "zod";
import { fail, problem } from "../../problems/problem.ts";
import type { Problem } from "../../shapes/problem.ts";
import { parentOf } from "../../storage/paths.ts";
import type { Properties } from "../../storage/storage.ts";
import type { CatalogContext, SqlDatabase } from "../context.ts";
import { type ListedMetastore, type MetastoreTable, metastoreCatalog } from "./catalog.ts";
import { DATABASE_URL, databaseAddress } from "./database-url.ts";

/** Both layouts are told by their columns, whatever the settings say of them. */
export const SQL_SETTINGS = ["uri", "jdbc.*", "schema_version", "schema-version"];

const rowShape = z.object({
  catalog_name: z.string(),
  table_namespace: z.string(),
  table_name: z.string(),
  metadata_location: z.string().nullable(),
  iceberg_type: z.string().nullish(),
});
const schemaShape = z.tuple([z.object({ name: z.string() })]);

const KEY = ["catalog_name", "table_namespace", "table_name"];
const equal = (column: string) => `${column} = ?`;
/** MySQL's usual collations take `Events`, `évents` and `events ` for `events`. */
const equalBytes = (column: string) =>
  `CAST(CONVERT(${column} USING utf8mb4) AS BINARY) = CAST(? AS BINARY)`;

const SCHEMA_OF_TABLES = {
  postgresql:
    "SELECT nspname AS name FROM pg_class JOIN pg_namespace n ON n.oid = relnamespace WHERE pg_class.oid = to_regclass('iceberg_tables')",
  mysql:
    "SELECT DATABASE() AS name FROM information_schema.tables WHERE table_schema = DATABASE() AND table_name = 'iceberg_tables' LIMIT 1",
};

type Place = Pick<ListedMetastore, "source" | "location" | "home" | "hosts" | "only">;

/** PyIceberg's SQL catalog, which is also the layout of Iceberg Java's JDBC one. */
function sqlMetastore(
  database: Omit<SqlDatabase, "file">,
  place: Place,
  remarks: Problem[] = [],
): ListedMetastore {
  const { source, location, only } = place;
  let absence: Problem[] = [];

  async function rows(where: string, ...values: string[]) {
    const sql = `SELECT * FROM iceberg_tables ${where} ORDER BY ${KEY.join(", ")}`;
    const found = z.array(rowShape).safeParse(await database.select(sql, ...values));
    return found.data ?? fail("sql_catalog_missing", { location, setting: "uri" });
  }

  const ofType = (type: "TABLE" | "VIEW", found: z.infer<typeof rowShape>[]): MetastoreTable[] =>
    found.flatMap((row) =>
      row.metadata_location && (row.iceberg_type === "VIEW") === (type === "VIEW")
        ? {
            catalog: row.catalog_name,
            namespace: row.table_namespace.split("."),
            name: row.table_name,
            key: [row.catalog_name, row.table_namespace, row.table_name],
            metadataLocation: row.metadata_location,
          }
        : [],
    );

  async function ownRows() {
    const all = await rows("");
    if (only === undefined) return all;
    const names = [...new Set(all.map((row) => row.catalog_name))];
    // The settings keep a catalog's name in lower case only.
    const alike = names.filter((name) => name.toLowerCase() === only.toLowerCase());
    const meant = alike.length === 1 ? alike[0] : only;
    const own = all.filter((row) => row.catalog_name === meant);
    const params = { catalog: only, location, known: names.join(", ") };
    absence = all.length && !own.length ? [problem("catalog_name_absent", params)] : [];
    return own;
  }

  // The plain comparisons are those that the primary key serves.
  const exact = source === "mysql" ? [...KEY, "metadata_location"] : [];
  const conditions = [...[...KEY, "metadata_location"].map(equal), ...exact.map(equalBytes)];
  const swap = `UPDATE iceberg_tables SET metadata_location = ?, previous_metadata_location = ? WHERE ${conditions.join(" AND ")}`;

  return {
    ...place,
    list: async () => ofType("TABLE", await ownRows()),
    views: async () => ofType("VIEW", await ownRows()),
    notices: () => [...remarks, ...absence],
    locate: async (key) =>
      ofType("TABLE", await rows(`WHERE ${KEY.map(equal).join(" AND ")}`, ...key)).find((table) =>
        table.key.every((part, at) => part === key[at]),
      )?.metadataLocation,
    async swap(key, from, to) {
      const sought = [...key, from];
      return (
        (await database.update(swap, to, from, ...sought, ...(exact.length ? sought : []))) > 0
      );
    },
  };
}

/** Undefined if the file is no SQLite database with a catalog in it. */
export async function sqlCatalogAt(
  file: string,
  properties: Properties,
  context: CatalogContext,
  foundIn?: string,
  only?: string,
) {
  const database = await context.openDatabase?.(file);
  const found = await database?.select("SELECT 1 FROM sqlite_master WHERE name = 'iceberg_tables'");
  if (!database || !found?.length) return undefined;
  const place = { source: "sqlite", location: database.file, home: parentOf(database.file), only };
  return metastoreCatalog(sqlMetastore(database, place), properties, context, foundIn);
}

async function serverCatalog(properties: Properties, context: CatalogContext, only?: string) {
  const { address, unused } = databaseAddress(properties);
  const { dialect: source, label, host } = address;
  const connect = context.connectDatabase ?? fail("driver_missing", { type: source });
  const database = await connect(address, { isConfigured: only !== undefined });
  const [{ name: schema }] =
    schemaShape.safeParse(await database.select(SCHEMA_OF_TABLES[source])).data ??
    fail("sql_catalog_missing", { location: label, setting: "uri" });
  // Each schema of a database may hold a catalog, and a user's search path chooses among them.
  const location =
    source === "postgresql" && schema !== "public"
      ? `${label}?currentSchema=${encodeURIComponent(schema)}`
      : label;
  const remarks = unused.length
    ? [problem("database_parameters_unused", { location, names: unused.join(", ") })]
    : [];
  const metastore = sqlMetastore(database, { source, location, hosts: [host], only }, remarks);
  return metastoreCatalog(metastore, properties, context);
}

export async function openSqlCatalog(
  name: string,
  properties: Properties,
  context: CatalogContext,
) {
  const { uri = "" } = properties;
  // One that is named by its file or address stands for all the catalogs in that database.
  const only = /[:/\\]|\.(db|sqlite3?)$/i.test(name) ? undefined : name;
  if (DATABASE_URL.test(uri)) return serverCatalog(properties, context, only);
  if (!uri) fail("catalog_setting_missing", { catalog: name, setting: "uri" });
  const type = /^(jdbc:)?[\w+]+(?=:)/.exec(uri)?.[0] ?? "sql";
  const file =
    /^(?:sqlite(?:\+\w+)?:\/\/\/|jdbc:sqlite:(?:file:)?)([^?]+)/.exec(uri)?.[1] ??
    fail("catalog_unsupported", { catalog: name, type, setting: "uri" });
  return (
    (await sqlCatalogAt(file, properties, context, undefined, only)) ??
    fail("not_a_catalog", { location: file })
  );
}
