import type { TableMetadata } from "../metadata/model.ts";
import type { Problem } from "../shapes/problem.ts";
import type { TableEntry } from "../shapes/table.ts";
import type { Cache } from "../storage/cache.ts";
import type { Placement } from "../storage/paths.ts";
import type { Storage } from "../storage/storage.ts";

export interface TableName {
  namespace: string[];
  name: string;
}

/** The table whose files a rehearsal copy shares. */
export interface Original extends TableName {
  /** Its schema when it was copied. */
  schemaId: number;
  placements: Placement[];
  allowed: string[];
}

/** The version of a table that its catalog calls current. */
export interface Pointer {
  file: string;
  metadata: TableMetadata;
  readOnlyReason: Problem | null;
  notices: Problem[];
}

/** A table as its catalog knows it. */
export interface TableHandle {
  entry: TableEntry;
  folder: string;
  storage: Storage;
  cache: Cache;
  /** Locations outside the folder in which the table's files may lie. */
  allowed: string[];
  original?: Original;
  current(): Promise<Pointer>;
  /** The metadata file that `publish` would write, and its bytes. */
  prepare(base: Pointer, next: TableMetadata): { file: string; bytes: Uint8Array };
  /** Makes `next` current. False, with nothing changed, if `base` no longer is. */
  publish(base: Pointer, next: TableMetadata): Promise<boolean>;
}

export interface Catalog {
  list(): Promise<TableHandle[]>;
  find(id: string): Promise<TableHandle | undefined>;
}
