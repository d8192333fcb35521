import pLimit from "p-limit";
import { encodeCursor } from "../formats/page-cursor.ts";
import type { Problem } from "../shapes/problem.ts";
import type { TableEntry, TableList } from "../shapes/table.ts";

const PAGE = { tables: 500, looks: 20 };

/** One walk through all sources. It goes only as far as its pages are asked for. */
export class Listing {
  readonly #batches: AsyncIterator<TableEntry[] | Problem>;
  readonly #entries = new Map<string, TableEntry>();
  readonly #inTurn = pLimit(1);
  #isDone = false;

  constructor(batches: AsyncIterator<TableEntry[] | Problem>) {
    this.#batches = batches;
  }

  page(start: number): Promise<TableList> {
    return this.#inTurn(async () => {
      const problems: Problem[] = [];
      const wantsMore = (looks: number) =>
        this.#entries.size < start ||
        (this.#entries.size < start + PAGE.tables && looks < PAGE.looks);
      for (let looks = 0; !this.#isDone && wantsMore(looks); looks++) {
        const { done, value } = await this.#batches.next();
        if (done) this.#isDone = true;
        else if (!Array.isArray(value)) problems.push(value);
        else
          for (const entry of value)
            this.#entries.set(entry.id, this.#entries.get(entry.id) ?? entry);
      }
      const tables = [...this.#entries.values()].slice(start, start + PAGE.tables);
      const end = start + tables.length;
      return {
        tables,
        problems,
        next: this.#isDone && end >= this.#entries.size ? null : encodeCursor(end),
      };
    });
  }
}
