import pLimit from "p-limit";
import type { ListedCatalog, Original, TableHandle, TableName } from "../catalog/catalog.ts";
import { discoverTables } from "../catalog/folder/discover.ts";
import { folderTable, writeHint } from "../catalog/folder/table.ts";
import { directoryVersion, HINT_FILE, readMetadataFile } from "../catalog/metadata-files.ts";
import { LESSON_NAMESPACE, SANDBOX } from "../catalog/names.ts";
import { tableId } from "../catalog/table-id.ts";
import { checkpointOf } from "../metadata/checkpoint.ts";
import { fail, hasCode, problem, problemOf } from "../problems/problem.ts";
import { toUtf8 } from "../schema/bytes.ts";
import type { TableEntry } from "../shapes/table.ts";
import type { Cache } from "../storage/cache.ts";
import { MemoryStorage } from "../storage/memory.ts";
import { baseName, parentOf } from "../storage/paths.ts";
import { filesBelow, type Storage, writeEach, writeMany } from "../storage/storage.ts";
import { RECORD_FILE, readRecord, recordBytes } from "./sandbox-record.ts";

/** Runs work while no other process or tab that shares the sandbox runs any. */
export type Lock = <Result>(work: () => Promise<Result>) => Promise<Result>;

/** It lies in a table's folder while that is being written or removed, and hides the table. */
const INCOMPLETE = ".incomplete";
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

/** 0 for any file but a metadata version. */
const versionOf = (path: string) => directoryVersion(baseName(path)) ?? 0;

const foldedPath = ({ namespace, name }: TableName) =>
  `${[...namespace, name].join("/").normalize().toLowerCase()}/`;

export const isSameName = (a: TableName, b: TableName): boolean => foldedPath(a) === foldedPath(b);

/** Whether two tables have one name, in any letter case, or one would lie inside the other. */
export const clash = (a: TableName, b: TableName) =>
  foldedPath(a).startsWith(foldedPath(b)) || foldedPath(b).startsWith(foldedPath(a));

/** The namespace itself if the name is free in it, else the first free one of `ns_2`, `ns_3`… */
export function freeNamespace({ namespace, name }: TableName, taken: TableName[]): string[] {
  const [first = SANDBOX, ...rest] = namespace;
  for (let count = 1; ; count++) {
    const candidate = [count === 1 ? first : `${first.replace(/_\d+$/, "")}_${count}`, ...rest];
    if (!taken.some((other) => clash(other, { namespace: candidate, name }))) return candidate;
  }
}

export function checkFree(table: TableName, taken: TableName[]): void {
  if (!taken.some((other) => clash(other, table))) return;
  fail("table_exists", {
    table: [...table.namespace, table.name].join("."),
    freeNamespace: freeNamespace(table, taken).join("."),
  });
}

/**
 * A folder of ordinary Iceberg tables that Bergscope owns: `<namespace>/<name>`. Call `store`,
 * `reset` and `delete` within `exclusively`; a commit does so by itself.
 */
export class Sandbox implements ListedCatalog {
  readonly isManaged = false;
  readonly storage: Storage;
  readonly location: string;
  readonly exclusively: Lock;
  readonly #cache: Cache;
  #listed = new Map<string, TableEntry>();

  constructor(storage: Storage, location: string, cache: Cache, lock: Lock = (work) => work()) {
    this.storage = storage;
    this.location = location;
    this.#cache = cache;
    const inTurn = pLimit(1);
    this.exclusively = (work) => inTurn(() => lock(work));
  }

  #entry({ namespace, name }: TableName): TableEntry {
    return {
      id: tableId(name, `${SANDBOX}:${[...namespace, name].join("/")}`),
      source: SANDBOX,
      catalog: SANDBOX,
      catalogLocation: this.location,
      namespace,
      name,
      writable: true,
    };
  }

  #folder({ namespace, name }: TableName): string {
    return [this.location, ...namespace, name].join("/");
  }

  #handle(table: TableName, storage: Storage): TableHandle {
    const [entry, folder] = [this.#entry(table), this.#folder(table)];
    return folderTable({ entry, folder, storage, cache: this.#cache, allowed: [] }, null);
  }

  async #discover() {
    return (await discoverTables(this.storage, this.location)).tables.map(({ path, contents }) => ({
      namespace: path.slice(0, -1),
      name: path.at(-1) ?? "",
      isWhole: !contents.includes(INCOMPLETE),
    }));
  }

  async list(): Promise<TableEntry[]> {
    const found = await this.#discover();
    const entries = found.flatMap((table) => (table.isWhole ? this.#entry(table) : []));
    this.#listed = new Map(entries.map((entry) => [entry.id, entry]));
    return entries;
  }

  /** Whether the last listing had this table. */
  knows(id: string): boolean {
    return this.#listed.has(id);
  }

  /** A table that is still there is found without listing all. */
  async #entryById(id: string): Promise<TableEntry | undefined> {
    const known = this.#listed.get(id);
    const names = known && (await this.storage.list(this.#folder(known))).map(({ name }) => name);
    if (names?.includes("metadata") && !names.includes(INCOMPLETE)) return known;
    return (await this.list()).find((each) => each.id === id);
  }

  /** A damaged record must not keep its table, or any other, from being opened and deleted. */
  #recordOf(table: TableName) {
    return readRecord(this.storage, this.#folder(table)).catch((error) => {
      if (hasCode(error, "file_corrupt")) return null;
      throw error;
    });
  }

  /** A copy that release 0.1.0 made has the rest of its start only in its first version. */
  async #completed(original: Original, { folder }: TableHandle): Promise<Original> {
    if (original.checkpoint) return original;
    const reader = { storage: this.storage, cache: this.#cache };
    const first = await readMetadataFile(reader, `${folder}/metadata/v1.metadata.json`).catch(
      (error) => void problemOf(error),
    );
    return {
      lastColumnId: first?.lastColumnId,
      snapshotId: first?.currentSnapshotId,
      checkpoint: first && checkpointOf(first),
      ...original,
    };
  }

  async find(id: string): Promise<TableHandle | undefined> {
    const entry = await this.#entryById(id);
    if (!entry) return undefined;
    const [handle, record] = [this.#handle(entry, this.storage), await this.#recordOf(entry)];
    const file = `${handle.folder}/${RECORD_FILE}`;
    const damage = record === null ? [problem("sandbox_record_damaged", { file })] : [];
    const deleted = (error: unknown) => {
      if (hasCode(error, "no_table")) fail("table_not_found", { id });
      throw error;
    };
    return {
      ...handle,
      original: record?.original && (await this.#completed(record.original, handle)),
      async current() {
        const pointer = await handle.current().catch(deleted);
        return { ...pointer, notices: [...pointer.notices, ...damage] };
      },
      commit: (base, commit) => this.exclusively(() => handle.commit(base, commit)).catch(deleted),
    };
  }

  /** A table to build in memory. `store` puts it into the sandbox. */
  unstored(table: TableName, original?: Original): TableHandle {
    checkName(table);
    return { ...this.#handle(table, new MemoryStorage()), original };
  }

  /** Stores all of these tables or none. What an interrupted write or removal left goes first. */
  async store(tables: TableHandle[], { isDurable = true } = {}): Promise<void> {
    const found = await this.#discover();
    const taken = found.filter(({ isWhole }) => isWhole);
    for (const { entry } of tables) checkFree(entry, taken);
    const leftovers = found.filter(({ isWhole }) => !isWhole).map((table) => this.#folder(table));
    for (const folder of [...leftovers, ...tables.map((table) => table.folder)]) {
      if (await this.storage.stat(`${folder}/${INCOMPLETE}`)) await this.delete({ folder });
    }
    const claimed: TableHandle[] = [];
    try {
      for (const table of tables) {
        const isClaimed = await this.storage.create(
          `${table.folder}/${INCOMPLETE}`,
          new Uint8Array(),
        );
        if (!isClaimed) checkFree(table.entry, [table.entry]);
        claimed.push(table);
        await this.#write(table, isDurable);
      }
      for (const { folder } of tables) await this.storage.remove(`${folder}/${INCOMPLETE}`);
    } catch (error) {
      for (const table of claimed) await this.delete(table);
      throw error;
    }
  }

  async #write({ storage: memory, folder, original }: TableHandle, isDurable: boolean) {
    const all = await filesBelow(memory, folder);
    const contents = new Map<string, Uint8Array>();
    for (const path of all) contents.set(path, await memory.read(`${folder}/${path}`));
    await (isDurable ? writeEach : writeMany)(this.storage, folder, contents);
    const files = all.filter((path) => baseName(path) !== HINT_FILE);
    await this.storage.replace(`${folder}/${RECORD_FILE}`, recordBytes({ files, original }));
  }

  /** Takes a table back to how it was created. The newest version goes first, so each step leaves a whole table. */
  async reset({ folder, entry }: TableHandle): Promise<void> {
    const record = await readRecord(this.storage, folder);
    if (!record) return fail("reset_unavailable", { table: entry.name });
    const kept = new Set([...record.files, RECORD_FILE, `metadata/${HINT_FILE}`]);
    await writeHint(this.storage, folder, Math.max(...record.files.map(versionOf)));
    const later = (await filesBelow(this.storage, folder)).filter((path) => !kept.has(path));
    for (const path of later.sort((a, b) => versionOf(b) - versionOf(a))) {
      await this.storage.remove(`${folder}/${path}`);
    }
  }

  async delete({ folder }: Pick<TableHandle, "folder">): Promise<void> {
    // A full disk must not keep a table from being deleted.
    await this.storage.create(`${folder}/${INCOMPLETE}`, new Uint8Array()).catch(problemOf);
    for (const { name } of await this.storage.list(folder)) {
      if (name !== INCOMPLETE) await this.storage.remove(`${folder}/${name}`);
    }
    await this.storage.remove(folder);
    // Each table of a lesson has a namespace to itself, and every listing would search them all.
    const namespace = parentOf(folder);
    const isOfLesson = parentOf(namespace) === `${this.location}/${LESSON_NAMESPACE}`;
    if (isOfLesson && !(await this.storage.list(namespace)).length)
      await this.storage.remove(namespace);
  }

  /** The rehearsal copies that share this table's files. */
  async copiesOf({ folder }: TableHandle): Promise<TableEntry[]> {
    const copies: TableEntry[] = [];
    for (const entry of await this.list()) {
      const placements = (await this.#recordOf(entry))?.original?.placements;
      if (placements?.some((placement) => placement.folder === folder)) copies.push(entry);
    }
    return copies;
  }
}
