import { DIGEST_WORDS } from "../../formats/digest.ts";
import type { RowPlace } from "./side-rows.ts";

/** What a ledger takes for each distinct row, at its fullest. */
export const LEDGER_ROW_BYTES = 80;

/** A row's rank is 32 bits of its key's digest and then 20 of its own, so a key's rows are adjacent. */
const RANKS_OF_KEY = 2 ** 20;
export const RANKS = 2 ** 32 * RANKS_OF_KEY;

const FIRST_ROOM = 1024;
/** A full ledger is cut down to this share. */
const KEPT = 0.75;

/** An entry's words: the row's digest, its key's, and then these. */
const [KEY, FILE, SIZE, WIDTH] = [DIGEST_WORDS, 2 * DIGEST_WORDS, 2 * DIGEST_WORDS + 1, 10];

export interface LedgerRow {
  row: Uint32Array;
  key: Uint32Array;
  file: number;
  position: number;
  /** The length of its text. */
  size: number;
  matches: boolean;
}

const rankOf = (key = 0, row = 0) => key * RANKS_OF_KEY + (row % RANKS_OF_KEY);

/**
 * For each distinct row whose rank is in a range, how many more copies the second snapshot has than
 * the first. It lies in flat arrays, and lowers the range's end whenever it would outgrow `capacity`.
 */
export class Ledger {
  readonly start: number;
  end = RANKS;
  size = 0;
  readonly #capacity: number;
  #words = new Uint32Array(0);
  /** An entry's balance, then its position. */
  #numbers = new Float64Array(0);
  /** Open addressing: an entry's number from 1, or 0. */
  #slots = new Uint32Array(0);

  constructor(start: number, capacity: number) {
    this.start = start;
    this.#capacity = capacity;
    this.#resize(Math.min(FIRST_ROOM, capacity));
  }

  #word = (entry: number, offset: number) => this.#words[entry * WIDTH + offset] ?? 0;
  #rank = (entry: number) => rankOf(this.#word(entry, KEY), this.#word(entry, 0));
  balance = (entry: number) => this.#numbers[entry * 2] ?? 0;
  /** Of a copy on the side that has more. */
  file = (entry: number) => this.#word(entry, FILE);
  position = (entry: number) => this.#numbers[entry * 2 + 1] ?? 0;
  place = (entry: number): RowPlace => [this.file(entry), this.position(entry)];
  textSize = (entry: number) => this.#word(entry, SIZE) >>> 1;
  matches = (entry: number) => (this.#word(entry, SIZE) & 1) === 1;

  compareKeys(one: number, other: number): number {
    for (let offset = KEY; offset < KEY + DIGEST_WORDS; offset++) {
      const order = this.#word(one, offset) - this.#word(other, offset);
      if (order) return order;
    }
    return 0;
  }

  /** Whether all rows with this entry's key are in the range. */
  holdsKeyOf(entry: number): boolean {
    const first = rankOf(this.#word(entry, KEY));
    return first >= this.start && first + RANKS_OF_KEY <= this.end;
  }

  /** False if no row with this key is in the range, which spares working out the row's own digest. */
  mayHold(key: Uint32Array): boolean {
    const first = rankOf(key[0]);
    return first + RANKS_OF_KEY > this.start && first < this.end;
  }

  #slotOf(words: Uint32Array, at: number): number {
    const slots = this.#slots;
    for (let slot = (words[at + 1] ?? 0) % slots.length; ; slot = (slot + 1) % slots.length) {
      const entry = (slots[slot] ?? 0) - 1;
      if (entry < 0) return slot;
      let same = 0;
      while (same < DIGEST_WORDS && this.#word(entry, same) === words[at + same]) same++;
      if (same === DIGEST_WORDS) return slot;
    }
  }

  #resize(room: number): void {
    if (room * 2 !== this.#numbers.length) {
      const [words, numbers] = [this.#words, this.#numbers];
      this.#words = new Uint32Array(room * WIDTH);
      this.#numbers = new Float64Array(room * 2);
      this.#slots = new Uint32Array(room * 2);
      this.#words.set(words);
      this.#numbers.set(numbers);
    }
    this.#slots.fill(0);
    for (let entry = 0; entry < this.size; entry++)
      this.#slots[this.#slotOf(this.#words, entry * WIDTH)] = entry + 1;
  }

  /** Drops the rows that have cancelled out or left the range. */
  #sweep(): void {
    let kept = 0;
    for (let entry = 0; entry < this.size; entry++) {
      if (!this.balance(entry) || this.#rank(entry) >= this.end) continue;
      this.#words.copyWithin(kept * WIDTH, entry * WIDTH, (entry + 1) * WIDTH);
      this.#numbers.copyWithin(kept++ * 2, entry * 2, (entry + 1) * 2);
    }
    this.size = kept;
  }

  #makeRoom(): void {
    const room = this.size;
    this.#sweep();
    const isCrowded = this.size > room * KEPT;
    if (isCrowded && room >= this.#capacity) {
      const ranks = new Float64Array(this.size).map((_, entry) => this.#rank(entry)).sort();
      const cut = ranks[Math.floor(room * KEPT)] ?? 0;
      const betweenKeys = cut - (cut % RANKS_OF_KEY);
      // A key's rows are parted only if they fill the ledger by themselves.
      this.end = betweenKeys > (ranks[0] ?? 0) ? betweenKeys : Math.max(cut, this.start + 1);
      this.#sweep();
    }
    const grown = isCrowded ? Math.min(room * 2, this.#capacity) : room;
    this.#resize(Math.max(grown, room, this.size + 1));
  }

  /** Enters a row of the first snapshot with -1, or of the second with 1. */
  enter({ row, key, file, position, size, matches }: LedgerRow, sign: number): void {
    if (this.size * 2 === this.#numbers.length) this.#makeRoom();
    const rank = rankOf(key[0], row[0]);
    if (rank < this.start || rank >= this.end) return;
    const slot = this.#slotOf(row, 0);
    let entry = (this.#slots[slot] ?? 0) - 1;
    if (entry < 0) {
      entry = this.size++;
      this.#slots[slot] = this.size;
      this.#words.set(row, entry * WIDTH);
      this.#words.set(key, entry * WIDTH + KEY);
      this.#words[entry * WIDTH + SIZE] = size * 2 + Number(matches);
      this.#numbers[entry * 2] = 0;
    }
    const balance = this.balance(entry);
    this.#numbers[entry * 2] = balance + sign;
    if (balance) return;
    this.#words[entry * WIDTH + FILE] = file;
    this.#numbers[entry * 2 + 1] = position;
  }
}
