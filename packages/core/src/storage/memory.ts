import { fail } from "../problems/problem.ts";
import { relativeTo } from "./paths.ts";
import { entriesIn, type Storage } from "./storage.ts";

export class MemoryStorage implements Storage {
  readonly #files = new Map<string, { bytes: Uint8Array; stamp: string }>();

  async stat(path: string) {
    const file = this.#files.get(path);
    return file && { size: file.bytes.length, stamp: file.stamp };
  }

  async read(path: string, range?: { start: number; end: number }) {
    const { bytes } = this.#files.get(path) ?? fail("file_missing", { file: path });
    return bytes.slice(range?.start, range?.end);
  }

  async list(folder: string) {
    return entriesIn(folder, this.#files.keys());
  }

  async create(path: string, bytes: Uint8Array) {
    if (this.#files.has(path)) return false;
    await this.replace(path, bytes);
    return true;
  }

  async replace(path: string, bytes: Uint8Array) {
    this.#files.set(path, { bytes: Uint8Array.from(bytes), stamp: crypto.randomUUID() });
  }

  async remove(path: string) {
    for (const stored of this.#files.keys()) {
      if (relativeTo(path, stored) !== undefined) this.#files.delete(stored);
    }
  }
}
