import type { Checkpoint } from "../metadata/checkpoint.ts";
import type { TableMetadata } from "../metadata/model.ts";
import type { TableCommit } from "../metadata/transaction.ts";
import type { ViewDefinition } from "../metadata/view.ts";
import type { Problem } from "../shapes/problem.ts";
import type { Contents, TableEntry } from "../shapes/table.ts";
import type { Cache } from "../storage/cache.ts";
import type { Placement } from "../storage/paths.ts";
import type { Storage } from "../storage/storage.ts";

export type TableName = Pick<TableEntry, "namespace" | "name">;

/** The table whose files a rehearsal copy shares. */
export interface Original extends TableName {
  catalog?: string;
  /** The id by which its storage, and so its credentials, are found while it is open. */
  id?: string;
  /** How it was when it was copied. */
  schemaId: number;
  lastColumnId?: number;
  snapshotId?: string | null;
  checkpoint?: Checkpoint;
  placements: Placement[];
  allowed: string[];
}

/** The version of a table that its catalog calls current. */
export interface Pointer {
  file: string;
  /** The file as the catalog spells it, if that differs. */
  recorded?: string;
  /** The newest version of each other table that has files in the same folder. */
  alternatives?: Pick<Pointer, "file" | "metadata">[];
  metadata: TableMetadata;
  readOnlyReason: Problem | null;
  notices: Problem[];
}

/** A commit with the new files that it refers to, in the order in which they are to be written. */
export interface StagedCommit extends TableCommit {
  files: ReadonlyMap<string, Uint8Array>;
  now: number;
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
  /** Whether a catalog has its name and its current version. Bergscope then writes no rows to it. */
  isManaged: boolean;
  /** Whether a commit with no reply may still be applied later, by a server. */
  commitsRemotely?: boolean;
  current(): Promise<Pointer>;
  /** The metadata file that `commit` would write. A catalog names its own. */
  nextFile?(base: Pointer, next: TableMetadata): string;
  /**
   * False, with nothing changed, if the table is no longer as the commit requires. Folders and
   * metastores apply the updates themselves, and so require that `base` is still current.
   */
  commit(base: Pointer, commit: StagedCommit): Promise<boolean>;
}

export interface ViewHandle {
  name: TableName & { catalog: string };
  /** Undefined if what looked like a view's folder is a table's. */
  load(): Promise<ViewDefinition | undefined>;
}

/** All that it takes to read the metadata of a table without a catalog. */
export interface TablePlace {
  folder: string;
  /** Its newest metadata file when it was listed, if the names alone tell. */
  newest: string | undefined;
  allowed: string[];
}

/** A catalog whose tables are listed all at once. */
export interface ListedCatalog {
  /** Its folder, file or address. */
  location: string;
  /** What tells it from other catalogs at that location, if there may be any. */
  key?: string;
  isManaged: boolean;
  /** It may give its last listing, if that ended less than `maxAgeMs` ago. */
  list(maxAgeMs?: number): Promise<TableEntry[]>;
  /** Where its last listing did not look, and why. */
  skipped?(): Problem[];
  find(id: string): Promise<TableHandle | undefined>;
  /** A table's metadata, no older than the last listing. Nothing is cached, so it suits thousands. */
  peek?(entry: TableEntry): Promise<TableMetadata>;
  /** Where a table lies on this machine, so that another thread can do the same. */
  localPlace?(id: string): TablePlace | undefined;
  views?(): Promise<ViewHandle[]>;
  /** If the source is itself a table, so that no listing can find another. */
  onlyTable?: TableEntry;
}

/** A catalog too large for that. */
export interface BrowsableCatalog extends Pick<ListedCatalog, "find" | "peek"> {
  id: string;
  name: string;
  source: string;
  /** A page of the namespaces and tables directly in a namespace. */
  contents(namespace: string[], cursor?: string): Promise<Contents>;
  /** All namespaces, and all tables, directly in a namespace. */
  namespaces(parent: string[]): Promise<string[][]>;
  tables(namespace: string[]): Promise<TableEntry[]>;
  /** At least those of a name, if it can find them without listing the namespace. */
  tablesNamed?(namespace: string[], name: string): Promise<TableEntry[]>;
  views(namespace: string[]): Promise<ViewHandle[]>;
  /** Its id if no name told it from other catalogs at its address. Older links have this one. */
  addressId?: string;
  /** What there was to say of it when it opened. */
  notices?: Problem[];
  /** For places that may not be listed. Names are taken exactly, letter case included. */
  byName?: {
    table(name: TableName): Promise<TableEntry | undefined>;
    hasNamespace(namespace: string[]): Promise<boolean>;
  };
}

export type Catalog = ListedCatalog | BrowsableCatalog;
