import { LRUCache } from "lru-cache";
import type { ListedCatalog } from "../catalog/catalog.ts";
import type { NameSearch } from "../catalog/names.ts";
import type { Table } from "../catalog/table.ts";
import { BergscopeError } from "../problems/problem.ts";
import type { ReaderIndex } from "../readers/reader-index.ts";
import type { ReviewBasis } from "../review/basis.ts";
import type { Problem } from "../shapes/problem.ts";
import { NameIndex, type Wait } from "./name-search.ts";
import { unlessSilent } from "./patience.ts";
import type { Sources } from "./sources.ts";

/** One for each tab that is reviewing. */
const KEPT = { max: 4, ttl: 30 * 60_000, updateAgeOnGet: true, ttlAutopurge: true };

interface Reading {
  sources: Sources;
  sandbox: ListedCatalog;
  open(id: string): Promise<Table>;
  readers(places: NameSearch): Promise<ReaderIndex>;
}

/** What recent reviews have read. Failures are kept too, so that typing does not wait for them again. */
export class ReviewBases {
  readonly #reading: Reading;
  readonly #kept = new LRUCache<string, ReviewBasis>(KEPT);

  constructor(reading: Reading) {
    this.#reading = reading;
  }

  /** The one with this id if it is still kept, else a new one. */
  get(id: string | undefined, isPatient = false): ReviewBasis {
    const wait: Wait = isPatient ? (_, work) => work : unlessSilent;
    const basis = this.#kept.get(id ?? "") ?? this.#create(wait);
    this.#kept.set(basis.id, basis);
    return basis;
  }

  #create(wait: Wait): ReviewBasis {
    const { sources, sandbox, open, readers } = this.#reading;
    const id = crypto.randomUUID();
    const names = new NameIndex({ listsOnce: true, wait });
    const unopened = sources.retryUnopened(wait);
    // A read that was broken off says nothing of its source.
    const check = (problems: Problem[]) => {
      if (problems.some(({ code }) => code === "request_cancelled")) this.#kept.delete(id);
    };
    function once<Key, Result>(read: (key: Key) => Promise<Result>) {
      const results = new Map<string, Promise<Result>>();
      return (key: Key) => {
        const text = JSON.stringify([key]);
        const result =
          results.get(text) ??
          read(key).catch((error) => {
            if (error instanceof BergscopeError) check([error.problem]);
            throw error;
          });
        results.set(text, result);
        return result;
      };
    }
    async function search(written: string[]): Promise<NameSearch> {
      const failures = await unopened;
      const found = await names.search(sources.all, sandbox, written);
      const problems = [...failures, ...found.problems];
      check(problems);
      return { ...found, problems };
    }
    return {
      id,
      readAtMs: Date.now(),
      search: once(search),
      open: once(open),
      readers: once<void, ReaderIndex>(async () => readers(await search([]))),
    };
  }
}
