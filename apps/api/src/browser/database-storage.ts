import { entriesIn, type FileStat, fail, type Storage } from "@bergscope/core";
import { type DBSchema, type IDBPDatabase, type IDBPTransaction, openDB } from "idb";

const VERSION = 1;

/** Both stores are keyed by path. They are apart so that a stat or a listing loads no bytes. */
interface Stores extends DBSchema {
  stats: { key: string; value: FileStat };
  bytes: { key: string; value: Uint8Array };
}
type Writing = IDBPTransaction<Stores, ["stats", "bytes"], "readwrite">;

// "0" is the character after "/".
const below = (folder: string) => IDBKeyRange.bound(`${folder}/`, `${folder}0`, false, true);

const put = (transaction: Writing, path: string, bytes: Uint8Array) =>
  Promise.all([
    transaction.objectStore("stats").put({ size: bytes.length, stamp: crypto.randomUUID() }, path),
    // A view would be stored with the whole of its buffer.
    transaction.objectStore("bytes").put(new Uint8Array(bytes), path),
  ]);

/** Files in IndexedDB, which every tab of the site shares. */
export class DatabaseStorage implements Storage {
  readonly #database: IDBPDatabase<Stores>;

  private constructor(database: IDBPDatabase<Stores>) {
    this.#database = database;
  }

  /** Rejects where the browser allows no database, and with a VersionError if it is a newer one. */
  static async open(name: string): Promise<DatabaseStorage> {
    const database: IDBPDatabase<Stores> = await openDB<Stores>(name, VERSION, {
      upgrade(fresh) {
        fresh.createObjectStore("stats");
        fresh.createObjectStore("bytes");
      },
      // A newer Bergscope in another tab waits for this one to let go.
      blocking: () => database.close(),
    });
    return new DatabaseStorage(database);
  }

  async #reading<T>(file: string, read: (database: IDBPDatabase<Stores>) => Promise<T>) {
    try {
      return await read(this.#database);
    } catch (error) {
      return fail("file_unreadable", { file, cause: String(error) });
    }
  }

  /** The browser runs such transactions one after the other, across tabs too. */
  async #writing<T>(file: string, write: (transaction: Writing) => Promise<T>): Promise<T> {
    let transaction: Writing | undefined;
    try {
      transaction = this.#database.transaction(["stats", "bytes"], "readwrite", {
        durability: "strict",
      });
      const [result] = await Promise.all([write(transaction), transaction.done]);
      return result;
    } catch (error) {
      // The requests of an aborted transaction know only that it was aborted.
      const cause = transaction?.error ?? error;
      return cause instanceof DOMException && cause.name === "QuotaExceededError"
        ? fail("disk_full", { file })
        : fail("write_failed", { file, cause: String(cause) });
    }
  }

  stat(path: string) {
    return this.#reading(path, (database) => database.get("stats", path));
  }

  async read(path: string, range?: { start: number; end: number }) {
    const bytes = await this.#reading(path, (database) => database.get("bytes", path));
    return bytes?.slice(range?.start, range?.end) ?? fail("file_missing", { file: path });
  }

  async list(folder: string) {
    const paths = await this.#reading(folder, (database) =>
      database.getAllKeys("stats", below(folder)),
    );
    return entriesIn(folder, paths);
  }

  create(path: string, bytes: Uint8Array) {
    return this.#writing(path, async (transaction) => {
      if (await transaction.objectStore("stats").count(path)) return false;
      await put(transaction, path, bytes);
      return true;
    });
  }

  async replace(path: string, bytes: Uint8Array) {
    await this.#writing(path, (transaction) => put(transaction, path, bytes));
  }

  async writeMany(folder: string, files: ReadonlyMap<string, Uint8Array>) {
    await this.#writing(folder, (transaction) =>
      Promise.all([...files].map(([path, bytes]) => put(transaction, `${folder}/${path}`, bytes))),
    );
  }

  async remove(path: string) {
    await this.#writing(path, (transaction) => {
      const stores = [transaction.objectStore("stats"), transaction.objectStore("bytes")];
      return Promise.all(
        stores.flatMap((store) => [store.delete(path), store.delete(below(path))]),
      );
    });
  }

  /** Writes all of a folder's files or none, and none if it holds something already. */
  async createFolder(folder: string, files: [path: string, bytes: Uint8Array][]): Promise<void> {
    await this.#writing(folder, async (transaction) => {
      if (await transaction.objectStore("stats").count(below(folder))) return;
      await Promise.all(files.map(([path, bytes]) => put(transaction, `${folder}/${path}`, bytes)));
    });
  }
}
