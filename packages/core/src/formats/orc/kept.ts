import { LRUCache } from "lru-cache";

const MOST_BYTES = 64 * 1024 * 1024;

interface Sized {
  bytes: number;
}

/** Shared by all files, so that many open files take no more than one does. */
const cache = new LRUCache<string, Sized, () => Promise<Sized>>({
  maxSize: MOST_BYTES,
  sizeCalculation: ({ bytes }) => bytes + 256,
  ignoreFetchAbort: true,
  fetchMethod: (_key, _stale, { context: load }) => load(),
});
let owners = 0;

/** What one read of a file leaves for the next, while there is room. A key always has one type. */
export class Kept {
  readonly #owner = owners++;

  load<T extends Sized>(key: string, load: () => Promise<T>): Promise<T> {
    return cache.forceFetch(`${this.#owner} ${key}`, { context: load }) as Promise<T>;
  }

  put(key: string, value: Sized): void {
    cache.set(`${this.#owner} ${key}`, value);
  }

  /** Removes it, so that no two reads share it. */
  take<T extends Sized>(key: string): T | undefined {
    const value = cache.get(`${this.#owner} ${key}`);
    cache.delete(`${this.#owner} ${key}`);
    return value as T | undefined;
  }
}
