import type { TableMetadata } from "../metadata/model.ts";
import { problem } from "../problems/problem.ts";
import type { TableEntry } from "../shapes/table.ts";
import type { Cache } from "../storage/cache.ts";
import { baseName, normalPath, parentOf } from "../storage/paths.ts";
import type { StorageContext } from "../storage/registry.ts";
import { rootOf, schemeOf, traitsOf } from "../storage/schemes.ts";
import type { Storage } from "../storage/storage.ts";
import type { Pointer, TableHandle } from "./catalog.ts";
import type { DatabaseAddress } from "./metastore/database-url.ts";
import type { HiveAddress, HiveClient } from "./metastore/hive.ts";

/** A SQLite database. Failures are `BergscopeError`s, and one of `update` has changed nothing. */
export interface SqlDatabase {
  file: string;
  select(sql: string, ...values: string[]): Promise<unknown[]>;
  /** Gives the number of rows changed. */
  update(sql: string, ...values: string[]): Promise<number>;
}

/** What every catalog is opened with. */
export interface CatalogContext extends StorageContext, MetastoreDrivers {
  cache: Cache;
  allowWrites: boolean;
  /** Locations that the user allowed any table to read. */
  allowed: string[];
  /** Gives undefined if the file is no SQLite database. */
  openDatabase?(file: string): Promise<SqlDatabase | undefined>;
}

/** Without these, the metastores that need a socket cannot be opened. */
export interface MetastoreDrivers {
  connectHive?(address: HiveAddress): Promise<HiveClient>;
  /** Here an `update` may also fail with `commit_unknown`. Only what `isConfigured` gets saved secrets. */
  connectDatabase?(
    address: DatabaseAddress,
    options: { isConfigured: boolean },
  ): Promise<Omit<SqlDatabase, "file">>;
  /** Where the machine's AWS variables and profiles put Glue, if not at AWS. */
  ambientGlueEndpoint?(profile: string | undefined): Promise<string | undefined>;
}

export const flagReason = (allowWrites: boolean) =>
  allowWrites ? null : problem("read_only_flag", {});

const PATH_PROPERTIES = ["data", "metadata", "object-storage", "folder-storage"].map(
  (name) => `write.${name}.path`,
);

/**
 * Where a catalog's table lies, and where else its files may: in its bucket, and under its own
 * write paths. Nothing that its metadata says leads to another kind of storage or another web host.
 */
function allowedLocations(metadataFile: string, { location, properties }: TableMetadata) {
  const kindOf = (path: string) => {
    const { namesHost, namesCluster } = traitsOf(path) ?? {};
    return ((namesHost || namesCluster) && rootOf(path)) || schemeOf(path);
  };
  const isAlike = (path: string) =>
    kindOf(path) === kindOf(metadataFile) && path.length > 1 && !path.split("/").includes("..");
  const beside = parentOf(metadataFile);
  const isHome = baseName(beside) === "metadata" && !properties["write.metadata.path"];
  const folder = isHome
    ? parentOf(beside)
    : isAlike(normalPath(location))
      ? normalPath(location)
      : beside;
  const written = PATH_PROPERTIES.flatMap((key) => properties[key] ?? []).map(normalPath);
  const bucket = (traitsOf(metadataFile)?.hasBuckets && rootOf(metadataFile)) || [];
  return { folder, allowed: [beside, ...written.filter(isAlike)].concat(bucket) };
}

/** The end of a metadata file's path, by which it is known even after its warehouse has moved. */
export const ownerKey = (file: string): string => file.split("/").slice(-3).join("/");

/** What the handles of all catalogs' tables have in common. */
export function catalogTable(
  entry: TableEntry,
  { file, metadata }: Pointer,
  storage: Storage,
  context: CatalogContext,
): Omit<TableHandle, "current" | "commit"> {
  const { folder, allowed } = allowedLocations(file, metadata);
  return {
    entry,
    folder,
    storage,
    isManaged: true,
    cache: context.cache,
    allowed: [...allowed, ...context.allowed],
  };
}
