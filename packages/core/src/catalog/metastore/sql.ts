import { z } from "zod";
import { fail } from "../../problems/problem.ts";
import { parentOf } from "../../storage/paths.ts";
import type { Properties } from "../../storage/storage.ts";
import type { CatalogContext, SqlDatabase } from "../context.ts";
import { type Metastore, type MetastoreTable, metastoreCatalog } from "./catalog.ts";

const rowShape = z.object({
  catalog_name: z.string(),
  table_namespace: z.string(),
  table_name: z.string(),
  metadata_location: z.string().nullable(),
  iceberg_type: z.string().nullish(),
});

const WHERE = "WHERE catalog_name = ? AND table_namespace = ? AND table_name = ?";
const SWAP = `UPDATE iceberg_tables SET metadata_location = ?, previous_metadata_location = ? ${WHERE} AND metadata_location = ?`;

/** PyIceberg's SQL catalog, which is also the layout of Iceberg Java's JDBC one. */
function sqlMetastore(database: SqlDatabase): Metastore {
  async function rows(
    type: "TABLE" | "VIEW",
    where: string,
    ...values: string[]
  ): Promise<MetastoreTable[]> {
    const found = z
      .array(rowShape)
      .safeParse(await database.select(`SELECT * FROM iceberg_tables ${where}`, ...values));
    if (!found.success) return fail("not_a_catalog", { location: database.file });
    return found.data.flatMap((row) =>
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
  }
  return {
    source: "sqlite",
    location: database.file,
    home: parentOf(database.file),
    list: () => rows("TABLE", "ORDER BY 1, 2, 3"),
    views: () => rows("VIEW", "ORDER BY 1, 2, 3"),
    locate: async (key) => (await rows("TABLE", WHERE, ...key))[0]?.metadataLocation,
    swap: async (key, from, to) => (await database.update(SWAP, to, from, ...key, from)) === 1,
  };
}

/** Undefined if the file is no SQLite database with a catalog in it. */
export async function sqlCatalogAt(
  file: string,
  properties: Properties,
  context: CatalogContext,
  foundIn?: string,
) {
  const database = await context.openDatabase?.(file);
  const found = await database?.select("SELECT 1 FROM sqlite_master WHERE name = 'iceberg_tables'");
  return database && found?.length
    ? metastoreCatalog(sqlMetastore(database), properties, context, foundIn)
    : undefined;
}

export async function openSqlCatalog(
  name: string,
  properties: Properties,
  context: CatalogContext,
) {
  const file =
    /^sqlite(?:\+\w+)?:\/\/\/([^?]+)/.exec(properties.uri ?? "")?.[1] ??
    fail("catalog_unsupported", { catalog: name, type: properties.type ?? "sql" });
  return (
    (await sqlCatalogAt(file, properties, context)) ?? fail("not_a_catalog", { location: file })
  );
}
