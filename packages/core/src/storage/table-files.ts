import type { ByteSource } from "../formats/stored.ts";
import { checkLimit } from "../problems/limits.ts";
import { decoding, fail } from "../problems/problem.ts";
import type { Cache } from "./cache.ts";
import type { Storage } from "./storage.ts";

interface Backing {
  storage: Storage;
  cache: Cache;
  /** Keeps a table's cache entries apart from those of an earlier table in the same folder. */
  scope: string;
  resolve(recorded: string): string;
}

/** One table's files, by the paths that its metadata records, under those it has yet to write. */
export class TableFiles {
  readonly #backing: Backing;
  /** Files of a commit that is being prepared, in the order in which they are to be written. */
  readonly staged: ReadonlyMap<string, Uint8Array>;

  constructor(backing: Backing, staged: ReadonlyMap<string, Uint8Array> = new Map()) {
    this.#backing = backing;
    this.staged = staged;
  }

  withStaged(files: Iterable<[string, Uint8Array]>): TableFiles {
    return new TableFiles(this.#backing, new Map([...this.staged, ...files]));
  }

  resolve(recorded: string): string {
    return this.#backing.resolve(recorded);
  }

  /** The size is asked of the storage, because the one in a manifest is sometimes wrong. */
  async open(recorded: string): Promise<ByteSource> {
    const path = this.resolve(recorded);
    const staged = this.staged.get(path);
    if (staged) return { path, size: staged.length, read: async (a, b) => staged.subarray(a, b) };
    const { storage } = this.#backing;
    const { size } = (await storage.stat(path)) ?? fail("file_missing", { file: path });
    return { path, size, read: (start, end) => storage.read(path, { start, end }) };
  }

  async bytes(recorded: string): Promise<Uint8Array> {
    const source = await this.open(recorded);
    checkLimit("wholeFileBytes", source.size, source.path);
    return source.read(0, source.size);
  }

  /** Decodes one aspect of a file once. Whatever `decode` throws is blamed on the file. */
  async decoded<T extends object>(
    recorded: string,
    aspect: string,
    decode: (path: string) => Promise<T>,
    bytesOf: (value: T) => number,
  ): Promise<T> {
    const { cache, scope } = this.#backing;
    const path = this.resolve(recorded);
    const load = () => decoding(path, () => decode(path));
    return cache.get(`${scope}\n${path}\n${aspect}`, load, bytesOf);
  }
}
