import type { TableMetadata } from "../metadata/model.ts";
import type { Problem } from "../shapes/problem.ts";
import type { Contents, TableEntry } from "../shapes/table.ts";
import type { Cache } from "../storage/cache.ts";
import type { Placement } from "../storage/paths.ts";
import type { Storage } from "../storage/storage.ts";

export interface TableName {
  namespace: string[];
  name: string;
}

/** The table whose files a rehearsal copy shares. */
export interface Original extends TableName {
  /** The id by which its storage, and so its credentials, are found while it is open. */
  id?: string;
  /** Its schema when it was copied. */
  schemaId: number;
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

/** A table as its catalog knows it. */
export interface TableHandle {
  entry: TableEntry;
  folder: string;
  storage: Storage;
  cache: Cache;
  /** Locations outside the folder in which the table's files may lie. */
  allowed: string[];
  original?: Original;
  /** Whether Bergscope may write data files for it, and not only metadata. */
  takesRows?: boolean;
  current(): Promise<Pointer>;
  /** The metadata file that `publish` would write. A catalog names its own. */
  nextFile?(base: Pointer, next: TableMetadata): string;
  /**
   * Makes `next` current. False, with nothing changed, if `base` no longer is. A catalog that can
   * may let an append pass, unless `next` was judged by the live files.
   */
  publish(base: Pointer, next: TableMetadata, restsOnData?: boolean): Promise<boolean>;
}

export interface Catalog {
  list(): Promise<Pick<TableHandle, "entry">[]>;
  find(id: string): Promise<TableHandle | undefined>;
}

/** A catalog too large to list at once. */
export interface BrowsableCatalog extends Pick<Catalog, "find"> {
  id: string;
  name: string;
  /** A page of the namespaces and tables directly in a namespace. */
  contents(namespace: string[], cursor?: string): Promise<Contents>;
}
