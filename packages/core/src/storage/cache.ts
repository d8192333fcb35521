import { LRUCache } from "lru-cache";

const MAX_BYTES = 512 * 1024 * 1024;

/** Decoded files, bounded in bytes. Iceberg's files never change, so nothing expires by itself. */
export class Cache {
  readonly #done: LRUCache<string, object>;
  readonly #loading = new Map<string, Promise<object>>();

  constructor(heapBytes = Infinity) {
    this.#done = new LRUCache({ maxSize: Math.floor(Math.min(heapBytes / 4, MAX_BYTES)) });
  }

  peek<T extends object>(key: string): T | undefined {
    return this.#done.get(key) as T | undefined;
  }

  /** Loads each key once, however many callers wait for it. A failure is not kept. */
  async get<T extends object>(key: string, load: () => Promise<T>, bytesOf: (value: T) => number) {
    const known = this.#done.get(key) ?? this.#loading.get(key);
    if (known) return (await known) as T;
    const loading = load();
    this.#loading.set(key, loading);
    try {
      const value = await loading;
      if (this.#loading.get(key) !== loading) return value;
      // Were a very large value not kept, every request would decode it again.
      const size = Math.min(Math.ceil(bytesOf(value)) + key.length, this.#done.maxSize * 0.75);
      this.#done.set(key, value, { size: Math.floor(size) });
      return value;
    } finally {
      if (this.#loading.get(key) === loading) this.#loading.delete(key);
    }
  }

  /** What is being loaded under such a key is not kept either. */
  forget(isMeant: (key: string) => boolean): void {
    for (const entries of [this.#done, this.#loading])
      for (const key of [...entries.keys()]) if (isMeant(key)) entries.delete(key);
  }
}
