import { LRUCache } from "lru-cache";

const MAX_TEXT_LENGTH = 4 * 1024 * 1024;

/** Parses a text that many files repeat only once. Callers share the result, and must not change it. */
export function rememberingLast<T extends object>(parse: (text: string) => T): (text: string) => T {
  const parsed = new LRUCache<string, T>({
    maxSize: MAX_TEXT_LENGTH,
    sizeCalculation: (_, text) => text.length + 1,
    memoMethod: parse,
  });
  return (text) => parsed.memo(text);
}
