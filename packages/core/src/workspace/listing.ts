import pLimit from "p-limit";
import type { BrowsableCatalog } from "../catalog/catalog.ts";
import { isRefusedListing } from "../catalog/refused-listing.ts";
import { encodeCursor } from "../formats/page-cursor.ts";
import { problemOf } from "../problems/problem.ts";
import type { Problem } from "../shapes/problem.ts";
import type { Contents, TableEntry, TableList } from "../shapes/table.ts";
import { LATE, PROMPT_MS, unlessSilent, within } from "./patience.ts";

const PAGE = { tables: 500, looks: 20 };

/** What one look into a source gave. */
export type Batch = TableEntry[] | Problem;

/** Every table below a namespace, depth first. One that cannot be listed does not hide the others. */
export async function* tablesBelow(
  catalog: BrowsableCatalog,
  namespace: string[] = [],
): AsyncGenerator<Batch> {
  const children: string[][] = [];
  try {
    for (let cursor: string | null = ""; cursor !== null; ) {
      const page: Contents = await unlessSilent(catalog.name, catalog.contents(namespace, cursor));
      children.push(...page.namespaces);
      cursor = page.next;
      yield page.tables;
      yield* page.notices?.filter(isRefusedListing) ?? [];
    }
  } catch (error) {
    yield problemOf(error);
  }
  for (const child of children) yield* tablesBelow(catalog, child);
}

type Walk = AsyncIterator<Batch>;
type Look = Promise<{ walk: Walk; result: IteratorResult<Batch> }>;

/**
 * All tables: those of the listed sources, then a walk through each catalog. The walks go side by
 * side, and only as far as pages are asked for.
 */
export class Listing {
  #start: (() => Promise<{ batches: Batch[]; walks: Walk[] }>) | undefined;
  readonly #walks = new Map<Walk, Look | undefined>();
  readonly #entries = new Map<string, TableEntry>();
  readonly #inTurn = pLimit(1);

  constructor(start: () => Promise<{ batches: Batch[]; walks: Walk[] }>) {
    this.#start = start;
  }

  /** What the first walk to answer gives. */
  async #look(): Promise<Batch | typeof LATE> {
    const looks = [...this.#walks].map(([walk, underWay]) => {
      const look = underWay ?? walk.next().then((result) => ({ walk, result }));
      this.#walks.set(walk, look);
      return look;
    });
    const first = await within(PROMPT_MS, Promise.race(looks));
    if (first === LATE) return LATE;
    if (first.result.done) this.#walks.delete(first.walk);
    else this.#walks.set(first.walk, undefined);
    return first.result.value ?? [];
  }

  page(start: number): Promise<TableList> {
    return this.#inTurn(async () => {
      const problems: Problem[] = [];
      const take = (batch: Batch) => {
        if (!Array.isArray(batch)) return void problems.push(batch);
        for (const entry of batch)
          this.#entries.set(entry.id, this.#entries.get(entry.id) ?? entry);
      };
      const { batches = [], walks = [] } = (await this.#start?.()) ?? {};
      this.#start = undefined;
      for (const batch of batches) take(batch);
      for (const walk of walks) this.#walks.set(walk, undefined);

      const wantsMore = (looks: number) =>
        this.#entries.size < start ||
        (this.#entries.size < start + PAGE.tables && looks < PAGE.looks);
      for (let looks = 1; this.#walks.size && wantsMore(looks); looks++) {
        const batch = await this.#look();
        if (batch !== LATE) take(batch);
        else if (this.#entries.size > start) break;
      }
      const tables = [...this.#entries.values()].slice(start, start + PAGE.tables);
      const end = start + tables.length;
      const isDone = !this.#walks.size && end >= this.#entries.size;
      return { tables, problems, next: isDone ? null : encodeCursor(end) };
    });
  }
}
