import type { Catalog, Original, TableHandle, TableName } from "../catalog/catalog.ts";
import { discoverTables } from "../catalog/folder/discover.ts";
import { folderTable, writeHint } from "../catalog/folder/table.ts";
import { directoryVersion, HINT_FILE } from "../catalog/metadata-files.ts";
import { tableId } from "../catalog/table-id.ts";
import { fail } from "../problems/problem.ts";
import { toUtf8 } from "../schema/bytes.ts";
import type { Cache } from "../storage/cache.ts";
import { MemoryStorage } from "../storage/memory.ts";
import { baseName } from "../storage/paths.ts";
import { filesBelow, type Storage } from "../storage/storage.ts";
import { RECORD_FILE, readRecord, recordBytes } from "./sandbox-record.ts";

export const SANDBOX = "sandbox";
const MAX_LEVELS = 4;
const MAX_NAME_BYTES = 200;

const UNSAFE_NAME =
  /[/\\<>:"|?*\p{Cc}\p{Surrogate}]|\.\.|^[.\s]|[.\s]$|^$|^(con|prn|aux|nul|com\d|lpt\d|node_modules)$/giu;

/** A name becomes a folder, so it must be a plain one on every system. */
export const folderSafe = (name: string): string => name.replace(UNSAFE_NAME, "_");

function checkName({ namespace, name }: TableName): void {
  for (const part of [...namespace, name]) {
    const isBad = folderSafe(part) !== part || toUtf8(part).length > MAX_NAME_BYTES;
    if (isBad || namespace.length > MAX_LEVELS) fail("table_name_invalid", { name: part });
  }
}

/** Data and manifests first, then versions in order, so that each step leaves a whole table. */
const writeOrder = (path: string) => directoryVersion(baseName(path)) ?? 0;

/** A folder of ordinary Iceberg tables that Bergscope owns: `<namespace>/<name>`. */
export class Sandbox implements Catalog {
  readonly storage: Storage;
  readonly root: string;
  readonly #cache: Cache;

  constructor(storage: Storage, root: string, cache: Cache) {
    this.storage = storage;
    this.root = root;
    this.#cache = cache;
  }

  #handle(table: TableName, storage = this.storage): TableHandle {
    const path = [...table.namespace, table.name].join("/");
    const id = tableId(table.name, `${SANDBOX}:${path}`);
    const entry = {
      id,
      source: SANDBOX,
      namespace: table.namespace,
      name: table.name,
      writable: true,
    };
    const folder = `${this.root}/${path}`;
    return folderTable({ entry, folder, storage, cache: this.#cache, allowed: [] }, null);
  }

  async list(): Promise<TableHandle[]> {
    const found = await discoverTables(this.storage, this.root);
    return found.map(({ path }) =>
      this.#handle({ namespace: path.slice(0, -1), name: path.at(-1) ?? "" }),
    );
  }

  async find(id: string): Promise<TableHandle | undefined> {
    const handle = (await this.list()).find(({ entry }) => entry.id === id);
    return (
      handle && { ...handle, original: (await readRecord(this.storage, handle.folder))?.original }
    );
  }

  /** Whether a table has this name, in any letter case, or one would lie inside the other. */
  async #isTaken({ namespace, name }: TableName): Promise<boolean> {
    const fold = (parts: string[]) => `${parts.join("/").normalize().toLowerCase()}/`;
    const wanted = fold([...namespace, name]);
    const taken = (await this.list()).map(({ entry }) => fold([...entry.namespace, entry.name]));
    return taken.some((path) => path.startsWith(wanted) || wanted.startsWith(path));
  }

  /** The namespace itself if the name is free in it, else the first free one of `ns_2`, `ns_3`… */
  async freeNamespace({ namespace, name }: TableName): Promise<string[]> {
    const [first = SANDBOX, ...rest] = namespace;
    for (let count = 1; ; count++) {
      const candidate = [count === 1 ? first : `${first.replace(/_\d+$/, "")}_${count}`, ...rest];
      if (!(await this.#isTaken({ namespace: candidate, name }))) return candidate;
    }
  }

  /** Builds a table in memory and stores it only if all went well. */
  async create(
    table: TableName,
    build: (handle: TableHandle) => Promise<void>,
    original?: Original,
  ) {
    checkName(table);
    const refuse = async () => {
      const freeNamespace = (await this.freeNamespace(table)).join(".");
      return fail("table_exists", {
        table: [...table.namespace, table.name].join("."),
        freeNamespace,
      });
    };
    if (await this.#isTaken(table)) await refuse();
    const memory = new MemoryStorage();
    await build(this.#handle(table, memory));

    const handle = { ...this.#handle(table), original };
    const { folder } = handle;
    const files = (await filesBelow(memory, folder))
      .filter((path) => baseName(path) !== HINT_FILE)
      .sort((a, b) => writeOrder(a) - writeOrder(b));
    const copy = async (path: string) =>
      this.storage.create(`${folder}/${path}`, await memory.read(`${folder}/${path}`));
    // Version 1 claims the name. It is empty or refers only to an original's files.
    const first = files.find((path) => writeOrder(path) === 1) ?? "";
    if (!(await copy(first))) await refuse();
    try {
      await this.storage.replace(`${folder}/${RECORD_FILE}`, recordBytes({ files, original }));
      for (const path of files) if (path !== first) await copy(path);
    } catch (error) {
      await this.delete(handle);
      throw error;
    }
    await writeHint(this.storage, folder, writeOrder(files.at(-1) ?? ""));
    return handle;
  }

  /** Takes a table back to how it was created. */
  async reset({ folder, entry }: TableHandle): Promise<void> {
    const record = await readRecord(this.storage, folder);
    if (!record) return fail("reset_unavailable", { table: entry.name });
    const kept = new Set([...record.files, RECORD_FILE, `metadata/${HINT_FILE}`]);
    await writeHint(this.storage, folder, Math.max(...record.files.map(writeOrder)));
    const later = (await filesBelow(this.storage, folder)).filter((path) => !kept.has(path));
    for (const path of later.sort((a, b) => writeOrder(b) - writeOrder(a))) {
      await this.storage.remove(`${folder}/${path}`);
    }
  }

  async delete({ folder }: TableHandle): Promise<void> {
    await this.storage.remove(folder);
  }

  /** The rehearsal copies that share this table's files. */
  async copiesOf({ folder }: TableHandle): Promise<TableHandle[]> {
    const copies: TableHandle[] = [];
    for (const handle of await this.list()) {
      const placements = (await readRecord(this.storage, handle.folder))?.original?.placements;
      if (placements?.some((placement) => placement.folder === folder)) copies.push(handle);
    }
    return copies;
  }
}
