import { z } from "zod";
import type { Catalog, TableHandle } from "../catalog/catalog.ts";
import { openDirectory } from "../catalog/directory.ts";
import { SANDBOX, Sandbox } from "../catalog/sandbox.ts";
import { fail, problemOf } from "../problems/problem.ts";
import type { TableEntry, TableList } from "../shapes/table.ts";
import { Cache } from "../storage/cache.ts";
import type { Storage } from "../storage/storage.ts";
import { type CreateOptions, createTable, rehearse } from "./create.ts";
import { decodeCursor, encodeCursor } from "./cursor.ts";
import { seedDemoTables } from "./demo.ts";
import { openTable, type Table } from "./table.ts";

const PAGE_SIZE = 500;

export interface WorkspaceOptions {
  storage: Storage;
  sandboxFolder: string;
  /** Whether tables outside the sandbox may be committed to. */
  allowWrites?: boolean;
  /** Locations outside their sources in which tables' files may lie. */
  allowedLocations?: string[];
}

/** The sandbox and the user's sources: every table that can be opened. */
export class Workspace {
  readonly #options: WorkspaceOptions;
  readonly #cache = new Cache();
  readonly #sandbox: Sandbox;
  readonly #sources = new Map<string, Catalog>();

  constructor(options: WorkspaceOptions) {
    this.#options = options;
    this.#sandbox = new Sandbox(options.storage, options.sandboxFolder, this.#cache);
  }

  seedDemoTables(): Promise<void> {
    return seedDemoTables(this.#sandbox);
  }

  /** Opens a table's folder, a metadata file or a warehouse, and gives the tables in it. */
  async addSource(location: string): Promise<TableEntry[]> {
    const { storage, allowWrites = false, allowedLocations: allowed = [] } = this.#options;
    const catalog = await openDirectory(location, {
      storage,
      cache: this.#cache,
      allowWrites,
      allowed,
    });
    this.#sources.set(location, catalog);
    return (await catalog.list()).map(({ entry }) => entry);
  }

  get #catalogs(): Catalog[] {
    return [...this.#sources.values(), this.#sandbox];
  }

  async list(cursor?: string): Promise<TableList> {
    const start = cursor ? decodeCursor(z.int().nonnegative(), cursor) : 0;
    const entries = new Map<string, TableEntry>();
    for (const catalog of this.#catalogs) {
      // A source that has become unreadable does not hide the others.
      const handles = await catalog.list().catch((error) => {
        problemOf(error);
        return [];
      });
      for (const { entry } of handles) if (!entries.has(entry.id)) entries.set(entry.id, entry);
    }
    const end = start + PAGE_SIZE;
    return {
      tables: [...entries.values()].slice(start, end),
      next: end < entries.size ? encodeCursor(end) : null,
    };
  }

  async #find(id: string): Promise<TableHandle> {
    for (const catalog of this.#catalogs) {
      const handle = await catalog.find(id);
      if (handle) return handle;
    }
    return fail("table_not_found", { id });
  }

  async open(id: string): Promise<Table> {
    return openTable(await this.#find(id));
  }

  create(sql: string, options?: CreateOptions): Promise<Table> {
    return createTable(this.#sandbox, sql, options);
  }

  async rehearse(id: string): Promise<Table> {
    return rehearse(this.#sandbox, await this.open(id));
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
    return openTable(handle);
  }

  async delete(id: string): Promise<void> {
    await this.#sandbox.delete(await this.#disposable(id));
  }
}
