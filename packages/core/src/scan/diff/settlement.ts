import type { KindCounts, RowChangeKind } from "../../shapes/row-diff.ts";
import type { Ledger } from "./ledger.ts";
import type { RowPlace } from "./side-rows.ts";

/** A change whose rows have yet to be read. */
export interface PlacedChange {
  kind: RowChangeKind;
  before?: RowPlace;
  after?: RowPlace;
  /** The length of its rows' text. */
  size: number;
}

/** A change of a settlement: its number there, and which copy of a duplicated row it is. */
export type ChangePlace = [change: number, copy: number];

/** The changes in a finished ledger, in the order of their rows in the files. */
export class Settlement {
  readonly counts: KindCounts = { added: 0, removed: 0, updated: 0 };
  readonly #ledger: Ledger;
  readonly #entries: Uint32Array;
  /** For each half of an update, the other's entry, from 1. */
  readonly #partners: Uint32Array;

  constructor(ledger: Ledger, isKeyed: boolean) {
    const { balance, matches, file, position } = ledger;
    const open = new Uint32Array(ledger.size).map((_, entry) => entry).filter(balance);
    this.#ledger = ledger;
    this.#partners = new Uint32Array(ledger.size);
    if (isKeyed) this.#pair(open.sort((a, b) => ledger.compareKeys(a, b)));
    const isWanted = (entry: number) => {
      const partner = this.#partnerOf(entry);
      return partner < 0
        ? matches(entry)
        : balance(entry) < 0 && (matches(entry) || matches(partner));
    };
    this.#entries = open
      .filter(isWanted)
      .sort(
        (a, b) =>
          Math.sign(balance(a)) - Math.sign(balance(b)) ||
          file(a) - file(b) ||
          position(a) - position(b),
      );
    for (const entry of this.#entries) this.counts[this.#kindOf(entry)] += Math.abs(balance(entry));
  }

  /** A key makes an update only if just one row with it has gone, and just one has come. */
  #pair(byKey: Uint32Array): void {
    const ledger = this.#ledger;
    for (let [start, end] = [0, 0]; start < byKey.length; start = end) {
      const [one = 0, other = 0] = [byKey[start], byKey[start + 1]];
      while (end < byKey.length && !ledger.compareKeys(one, byKey[end] ?? 0)) end++;
      const isPair = end - start === 2 && ledger.balance(one) * ledger.balance(other) === -1;
      if (!isPair || !ledger.holdsKeyOf(one)) continue;
      this.#partners[one] = other + 1;
      this.#partners[other] = one + 1;
    }
  }

  #partnerOf(entry: number): number {
    return (this.#partners[entry] ?? 0) - 1;
  }

  #kindOf(entry: number): RowChangeKind {
    if (this.#partnerOf(entry) >= 0) return "updated";
    return this.#ledger.balance(entry) < 0 ? "removed" : "added";
  }

  /** The changes from a place on, each with its own place. */
  *from(
    [first, firstCopy]: ChangePlace,
    only?: RowChangeKind,
  ): Generator<[PlacedChange, ChangePlace]> {
    const { balance, place, textSize } = this.#ledger;
    for (let number = first; number < this.#entries.length; number++) {
      const entry = this.#entries[number] ?? 0;
      const [kind, partner] = [this.#kindOf(entry), this.#partnerOf(entry)];
      if ((only ?? kind) !== kind) continue;
      const change: PlacedChange = { kind, size: textSize(entry) };
      change[kind === "added" ? "after" : "before"] = place(entry);
      if (partner >= 0) {
        change.after = place(partner);
        change.size += textSize(partner);
      }
      for (let copy = number === first ? firstCopy : 0; copy < Math.abs(balance(entry)); copy++)
        yield [change, [number, copy]];
    }
  }
}
