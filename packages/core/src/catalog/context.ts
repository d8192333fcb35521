import type { TableMetadata } from "../metadata/model.ts";
import { problem } from "../problems/problem.ts";
import type { TableEntry } from "../shapes/table.ts";
import type { Cache } from "../storage/cache.ts";
import { baseName, normalPath, parentOf } from "../storage/paths.ts";
import type { HttpClient } from "../storage/remote/http-client.ts";
import type { AmbientS3, Properties } from "../storage/remote/s3-properties.ts";
import { schemeOf } from "../storage/routed.ts";
import type { Storage } from "../storage/storage.ts";
import type { Pointer, TableHandle } from "./catalog.ts";

/** What every catalog is opened with. */
export interface CatalogContext {
  cache: Cache;
  http: HttpClient;
  ambientS3: AmbientS3;
  allowWrites: boolean;
  /** Locations that the user allowed any table to read. */
  allowed: string[];
  /** Storage under a catalog's properties: the user's, and those that it sent for a path. */
  storageWith(own: Properties, servedFor?: (path: string) => Properties): Storage;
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
  const kindOf = (path: string) => /^https?:\/\/[^/]+/i.exec(path)?.[0] ?? schemeOf(path);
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
  const bucket = /^s3:\/\/[^/]+/.exec(metadataFile) ?? [];
  return { folder, allowed: [beside, ...written.filter(isAlike), ...bucket] };
}

/** The end of a metadata file's path, by which it is known even after its warehouse has moved. */
export const ownerKey = (file: string): string => file.split("/").slice(-3).join("/");

/** What the handles of all catalogs' tables have in common. */
export function catalogTable(
  entry: TableEntry,
  { file, metadata }: Pointer,
  storage: Storage,
  context: CatalogContext,
): Omit<TableHandle, "current" | "publish"> {
  const { folder, allowed } = allowedLocations(file, metadata);
  return {
    entry,
    folder,
    storage,
    cache: context.cache,
    allowed: [...allowed, ...context.allowed],
  };
}
