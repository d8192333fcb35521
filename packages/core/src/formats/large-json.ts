import { inLibrary } from "../problems/problem.ts";
import type { Steps } from "../problems/steps.ts";
import { isJsonObject, parseJson } from "./json.ts";

const STEP_BYTES = 256 * 1024;
const [QUOTE, BACKSLASH, COMMA, OPEN_LIST, CLOSE_LIST, OPEN_OBJECT, CLOSE_OBJECT] =
  new TextEncoder().encode('"\\,[]{}');

const decoder = new TextDecoder("utf-8", { fatal: true, ignoreBOM: true });
const parseWhole = (bytes: Uint8Array) => inLibrary(() => parseJson(decoder.decode(bytes)));

/** Goes through the bytes once, and parses the items of each outermost list a few at a time. */
class Splitter {
  /** The document with `[<number>]` in place of each such list. */
  frame = "";
  readonly lists: unknown[][] = [];
  readonly #bytes: Uint8Array;
  #at = 0;
  #taken = 0;
  /** Counted from the outermost list, outside of which it is 0. */
  #depth = 0;

  constructor(bytes: Uint8Array) {
    this.#bytes = bytes;
  }

  take(end: number): string {
    const text = decoder.decode(this.#bytes.subarray(this.#taken, end));
    this.#taken = end + 1;
    return text;
  }

  #addItems(end: number, isLast: boolean): void {
    const [items, list = []] = [parseJson(`[${this.take(end)}]`) as unknown[], this.lists.at(-1)];
    if (!items.length && (list.length || !isLast)) throw new Error("a list has a comma too many");
    for (const item of items) list.push(item);
  }

  /** False once there is nothing left. */
  step(): boolean {
    const bytes = this.#bytes;
    const end = Math.min(this.#at + STEP_BYTES, bytes.length);
    let at = this.#at;
    for (; at < end; at++) {
      const byte = bytes[at];
      if (byte === QUOTE) {
        for (at++; at < bytes.length && bytes[at] !== QUOTE; at++)
          if (bytes[at] === BACKSLASH) at++;
      } else if (!this.#depth) {
        if (byte !== OPEN_LIST) continue;
        this.frame += `${this.take(at)}[${this.lists.push([]) - 1}]`;
        this.#depth = 1;
      } else if (byte === OPEN_LIST || byte === OPEN_OBJECT) this.#depth++;
      else if (byte === CLOSE_LIST || byte === CLOSE_OBJECT) {
        if (--this.#depth) continue;
        if (byte !== CLOSE_LIST) throw new Error("a list is not closed");
        this.#addItems(at, true);
      } else if (byte === COMMA && this.#depth === 1 && at - this.#taken > STEP_BYTES)
        this.#addItems(at, false);
    }
    this.#at = at;
    if (at >= bytes.length && this.#depth) throw new Error("a list is not closed");
    return at < bytes.length;
  }
}

function withLists(value: unknown, lists: unknown[][]): unknown {
  if (Array.isArray(value)) return lists[value[0]];
  if (!isJsonObject(value)) return value;
  return Object.fromEntries(
    Object.entries(value).map(([key, each]) => [key, withLists(each, lists)]),
  );
}

/** `parseJson` for UTF-8. A large document is nearly all lists, and so is parsed in short steps. */
export function* parseJsonInSteps(bytes: Uint8Array): Steps<unknown> {
  if (bytes.length < 4 * STEP_BYTES) return parseWhole(bytes);
  const splitter = new Splitter(bytes);
  try {
    while (splitter.step()) yield;
    const rest = splitter.take(bytes.length);
    return withLists(parseJson(splitter.frame + rest), splitter.lists);
  } catch {
    // Its message gives the fault's place in the whole text.
    return parseWhole(bytes);
  }
}
