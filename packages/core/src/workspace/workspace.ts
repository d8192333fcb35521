import { LRUCache } from "lru-cache";
import { z } from "zod";
import type { TableHandle } from "../catalog/catalog.ts";
import type { CatalogContext } from "../catalog/context.ts";
import { baseOf, openTable, type Table } from "../catalog/table.ts";
import { decodeCursor } from "../formats/page-cursor.ts";
import { fail, problemOf } from "../problems/problem.ts";
import type { Contents, TableEntry, TableList } from "../shapes/table.ts";
import { Cache } from "../storage/cache.ts";
import { HttpClient, type HttpOptions } from "../storage/remote/http-client.ts";
import { s3Storage } from "../storage/remote/s3.ts";
import { type AmbientS3, type Properties, s3SettingsOf } from "../storage/remote/s3-properties.ts";
import { webStorage } from "../storage/remote/web.ts";
import { routedStorage, schemeOf } from "../storage/routed.ts";
import type { Storage } from "../storage/storage.ts";
import { type CreateOptions, createTable, rehearse } from "./create.ts";
import { seedDemoTables } from "./demo.ts";
import { Listing } from "./listing.ts";
import { SANDBOX, Sandbox } from "./sandbox.ts";
import { type OpenDatabase, Sources } from "./sources.ts";

export interface WorkspaceOptions {
  storage: Storage;
  sandboxFolder: string;
  /** Whether tables outside the sandbox may be committed to. */
  allowWrites?: boolean;
  /** Locations outside their sources in which tables' files may lie. */
  allowedLocations?: string[];
  ambientS3?: AmbientS3;
  /** Without it, SQLite catalogs are not looked for. */
  openDatabase?: OpenDatabase;
  /** What the process may use. The cache takes at most a quarter. */
  heapBytes?: number;
  http?: Partial<HttpOptions>;
}

function catalogContextOf(options: WorkspaceOptions): CatalogContext {
  const {
    storage: local,
    allowWrites = false,
    allowedLocations: allowed = [],
    ambientS3 = async () => ({}),
  } = options;
  const http = new HttpClient(options.http);
  const storageWith: CatalogContext["storageWith"] = (own, servedFor) => {
    const s3 = s3Storage(http, (path) => s3SettingsOf(own, servedFor?.(path) ?? {}, ambientS3));
    return routedStorage({ local, s3, web: webStorage(http) });
  };
  return {
    cache: new Cache(options.heapBytes),
    http,
    ambientS3,
    allowWrites,
    allowed,
    storageWith,
  };
}

/** The sandbox and the user's sources: every table that can be opened. */
export class Workspace {
  readonly #sandbox: Sandbox;
  readonly #sources: Sources;
  readonly #lastOpened = new LRUCache<string, Table>({ max: 4, ttl: 60_000, ttlAutopurge: true });
  #listing: Listing | undefined;

  constructor(options: WorkspaceOptions) {
    const context = catalogContextOf(options);
    this.#sandbox = new Sandbox(context.storageWith({}), options.sandboxFolder, context.cache);
    this.#sources = new Sources(context, options.openDatabase);
  }

  seedDemoTables(): Promise<void> {
    return seedDemoTables(this.#sandbox);
  }

  /** Opens a table's folder, a metadata file or a warehouse, and gives the tables in it. */
  addSource(location: string): Promise<TableEntry[]> {
    return this.#sources.addLocation(location);
  }

  /** Opens a REST or SQLite catalog by the properties that PyIceberg takes. */
  addCatalog(name: string, properties: Properties): Promise<TableEntry[]> {
    return this.#sources.addCatalog(name, properties);
  }

  /** The open catalogs that are browsed with `contents`. */
  get catalogs(): { id: string; name: string }[] {
    return [...this.#sources.browsable.values()].map(({ id, name }) => ({ id, name }));
  }

  contents(catalogId: string, namespace: string[], cursor?: string): Promise<Contents> {
    const catalog =
      this.#sources.browsable.get(catalogId) ?? fail("catalog_not_open", { id: catalogId });
    return catalog.contents(namespace, cursor);
  }

  /** A page of all tables, or of just those that are not in a browsable catalog. */
  list(cursor?: string, { browsable = true } = {}): Promise<TableList> {
    const start = cursor ? decodeCursor(z.int().nonnegative(), cursor) : 0;
    const fresh = () => new Listing(this.#sources.batches(this.#sandbox, browsable));
    if (!browsable) return fresh().page(start);
    // Later pages go on with the same walk, so that no catalog is asked twice.
    this.#listing = (cursor && this.#listing) || fresh();
    return this.#listing.page(start);
  }

  /** A rehearsal copy reads remote files with the credentials of its original, if that is open. */
  async #withOriginalStorage(handle: TableHandle): Promise<TableHandle> {
    const { id, placements = [] } = handle.original ?? {};
    if (!id || placements.every(({ folder }) => !schemeOf(folder))) return handle;
    const original = await this.#sources.find(id).catch((error) => void problemOf(error));
    // A catalog's storage serves local paths too, and is not yet confined to its table.
    return original && !original.takesRows ? { ...handle, storage: original.storage } : handle;
  }

  async #find(id: string): Promise<TableHandle> {
    return (await this.#sources.find(id, this.#sandbox)) ?? fail("table_not_found", { id });
  }

  async open(id: string): Promise<Table> {
    const table = await openTable(await this.#withOriginalStorage(await this.#find(id)));
    this.#lastOpened.set(id, table);
    return table;
  }

  /** The table as it was last opened, if it had this base then, which asks nothing of its source. */
  async openAt(id: string, base: string | undefined): Promise<Table> {
    const last = this.#lastOpened.get(id);
    return last && baseOf(last.metadata) === base ? last : this.open(id);
  }

  create(sql: string, options?: CreateOptions): Promise<Table> {
    return createTable(this.#sandbox, sql, options);
  }

  async rehearse(id: string): Promise<Table> {
    const copy = await rehearse(this.#sandbox, await this.open(id));
    return this.open(copy.handle.entry.id);
  }

  /** A sandbox table whose files may be removed, because no rehearsal copy shares them. */
  async #disposable(id: string): Promise<TableHandle> {
    const handle = await this.#find(id);
    if (handle.entry.source !== SANDBOX) fail("not_in_sandbox", { table: handle.entry.name });
    const [copy] = await this.#sandbox.copiesOf(handle);
    if (copy) fail("table_shared", { copy: [...copy.entry.namespace, copy.entry.name].join(".") });
    return handle;
  }

  async reset(id: string): Promise<Table> {
    const handle = await this.#disposable(id);
    await this.#sandbox.reset(handle);
    return this.open(id);
  }

  async delete(id: string): Promise<void> {
    await this.#sandbox.delete(await this.#disposable(id));
    this.#lastOpened.delete(id);
  }
}
