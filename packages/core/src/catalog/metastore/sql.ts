import { z } from "zod";
import { fail, problem } from "../../problems/problem.ts";
import { baseName, normalPath, parentOf, relativeTo } from "../../storage/paths.ts";
import type { Properties } from "../../storage/remote/s3-properties.ts";
import type { Storage } from "../../storage/storage.ts";
import type { Catalog, Pointer, TableHandle } from "../catalog.ts";
import { type CatalogContext, catalogTable, flagReason, ownerKey } from "../context.ts";
import {
  catalogVersion,
  metadataBytes,
  metadataSuffix,
  readMetadataFile,
} from "../metadata-files.ts";
import { tableId } from "../table-id.ts";

/** A SQLite database. Failures are `BergscopeError`s. */
export interface SqlDatabase {
  file: string;
  select(sql: string, ...values: string[]): Promise<unknown[]>;
  /** Gives the number of rows changed. */
  update(sql: string, ...values: string[]): Promise<number>;
}

const rowShape = z.object({
  catalog_name: z.string(),
  table_namespace: z.string(),
  table_name: z.string(),
  metadata_location: z.string().nullable(),
  iceberg_type: z.string().nullish(),
});
type Row = z.infer<typeof rowShape>;

const WHERE = "WHERE catalog_name = ? AND table_namespace = ? AND table_name = ?";
const keyOf = (row: Row) => [row.catalog_name, row.table_namespace, row.table_name];

export async function isSqlCatalog(database: SqlDatabase): Promise<boolean> {
  return (
    (await database.select("SELECT 1 FROM sqlite_master WHERE name = 'iceberg_tables'")).length > 0
  );
}

/** A warehouse that was copied with its catalog still names the files of the original. */
async function copiedFile(
  storage: Storage,
  home: string,
  recorded: string,
): Promise<string | undefined> {
  if (relativeTo(home, (await storage.realPath?.(recorded)) ?? recorded) !== undefined)
    return undefined;
  const parts = recorded.split("/");
  for (let first = 1; first < parts.length - 2 && !parts.includes(".."); first++) {
    const candidate = [home, ...parts.slice(first)].join("/");
    if (await storage.stat(candidate)) return candidate;
  }
  return undefined;
}

export interface SqlCatalog extends Catalog {
  /** The current metadata files, by `ownerKey`. */
  currentFiles(): Promise<Set<string>>;
}

/** The tables of PyIceberg's SQL catalog, which is also the layout of Iceberg Java's JDBC one. */
export function sqlCatalog(
  database: SqlDatabase,
  properties: Properties,
  context: CatalogContext,
): SqlCatalog {
  const { cache, allowWrites } = context;
  const storage = context.storageWith(properties);

  async function rows(where = "ORDER BY 1, 2, 3", ...values: string[]): Promise<Row[]> {
    const found = z
      .array(rowShape)
      .safeParse(await database.select(`SELECT * FROM iceberg_tables ${where}`, ...values));
    if (!found.success) return fail("not_a_catalog", { location: database.file });
    return found.data.filter((row) => row.metadata_location && row.iceberg_type !== "VIEW");
  }

  const entryOf = (row: Row) => ({
    id: tableId(row.table_name, JSON.stringify([database.file, ...keyOf(row)])),
    source: "sqlite",
    namespace: row.table_namespace.split("."),
    name: row.table_name,
    writable: allowWrites,
  });

  async function handleOf(row: Row): Promise<TableHandle> {
    const entry = entryOf(row);
    async function current(): Promise<Pointer> {
      const [now] = await rows(WHERE, ...keyOf(row));
      const recorded = now?.metadata_location ?? fail("table_not_found", { id: entry.id });
      const copy = await copiedFile(storage, parentOf(database.file), normalPath(recorded));
      const file = copy ?? normalPath(recorded);
      const readOnlyReason = copy ? problem("read_only_copied", {}) : flagReason(allowWrites);
      return {
        file,
        recorded,
        metadata: await readMetadataFile({ storage, cache }, file),
        readOnlyReason,
        notices: [],
      };
    }

    return {
      ...catalogTable(entry, await current(), storage, context),
      current,
      async publish({ file, recorded = file }, next) {
        const version = String((catalogVersion(baseName(file)) ?? -1) + 1).padStart(5, "0");
        const name = `${version}-${crypto.randomUUID()}${metadataSuffix(next)}`;
        await storage.replace(`${parentOf(file)}/${name}`, metadataBytes(next));
        const swap =
          "UPDATE iceberg_tables SET metadata_location = ?, previous_metadata_location = ?";
        const values = [`${parentOf(recorded)}/${name}`, recorded, ...keyOf(row), recorded];
        const isSwapped =
          (await database.update(`${swap} ${WHERE} AND metadata_location = ?`, ...values)) === 1;
        if (!isSwapped) await storage.remove(`${parentOf(file)}/${name}`);
        return isSwapped;
      },
    };
  }

  return {
    list: async () => (await rows()).map((row) => ({ entry: entryOf(row) })),
    async find(id) {
      const row = (await rows()).find((each) => entryOf(each).id === id);
      return row && handleOf(row);
    },
    currentFiles: async () =>
      new Set((await rows()).map((row) => ownerKey(row.metadata_location ?? ""))),
  };
}
