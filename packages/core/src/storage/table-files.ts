import type { ByteSource } from "../formats/stored.ts";
import { checkLimit, LIMITS } from "../problems/limits.ts";
import { decoding, fail } from "../problems/problem.ts";
import type { Cache } from "./cache.ts";
import { schemeOf } from "./schemes.ts";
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
  readonly staged: Map<string, Uint8Array>;

  constructor(backing: Backing, staged = new Map<string, Uint8Array>()) {
    this.#backing = backing;
    this.staged = staged;
  }

  /** The first call starts a commit's files, and later ones add to those. */
  withStaged(files: Iterable<[string, Uint8Array]>): TableFiles {
    const staged = this.staged.size ? this.staged : new Map();
    for (const [path, bytes] of files) staged.set(path, bytes);
    return new TableFiles(this.#backing, staged);
  }

  resolve(recorded: string): string {
    return this.#backing.resolve(recorded);
  }

  /** Its bytes from `start` up to `end`, or fewer where it ends before. */
  async range(recorded: string, start: number, end: number): Promise<Uint8Array> {
    const path = this.resolve(recorded);
    checkLimit("wholeFileBytes", end - start, path);
    const staged = this.staged.get(path);
    return staged?.subarray(start, end) ?? this.#backing.storage.read(path, { start, end });
  }

  /**
   * The size is asked of the storage, because the one in a manifest is sometimes wrong. A range
   * that will probably be read first is asked for at the same time, which saves a round trip.
   */
  async open(recorded: string, likely?: { start: number; end: number }): Promise<ByteSource> {
    const path = this.resolve(recorded);
    let early = likely && this.range(recorded, likely.start, likely.end).catch(() => undefined);
    const size = this.staged.get(path)?.length ?? (await this.#backing.storage.stat(path))?.size;
    const read = async (start: number, end: number) => {
      const guess = start === likely?.start && end === likely.end ? early : undefined;
      early = undefined;
      return (await guess) ?? this.range(recorded, start, end);
    };
    return { path, size: size ?? fail("file_missing", { file: path }), read };
  }

  /** The whole file. A size that proves right spares asking for it. */
  async bytes(recorded: string, likelySize = 0): Promise<Uint8Array> {
    const path = this.resolve(recorded);
    // A reply states its length, and is refused by that.
    if (schemeOf(path) && !this.staged.has(path)) return this.#backing.storage.read(path);
    if (likelySize > 0 && likelySize < LIMITS.wholeFileBytes) {
      const bytes = await this.range(recorded, 0, likelySize + 1);
      if (bytes.length <= likelySize) return bytes;
    }
    const source = await this.open(recorded);
    return source.read(0, source.size);
  }

  /** Keeps what is worked out from several files, for as long as what is decoded from them. */
  derived<T extends object>(
    subject: string,
    load: () => Promise<T>,
    bytesOf: (value: T) => number,
  ) {
    const { cache, scope } = this.#backing;
    return cache.get(`${scope}\n\n${subject}`, load, bytesOf);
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
