import pLimit from "p-limit";
import type {
  BrowsableCatalog,
  Catalog,
  ListedCatalog,
  TablePlace,
} from "../../catalog/catalog.ts";
import { isLessonTable } from "../../catalog/names.ts";
import { isRefusedListing } from "../../catalog/refused-listing.ts";
import type { TableMetadata } from "../../metadata/model.ts";
import { fail } from "../../problems/problem.ts";
import type { Problem } from "../../shapes/problem.ts";
import type { Contents, TableEntry } from "../../shapes/table.ts";
import { probeTable } from "../by-name.ts";
import { PROMPT_MS, unlessSilent } from "../patience.ts";
import { digestOf, type TableDigest } from "./digest.ts";
import { failureOf } from "./failure.ts";
import { emptyRow, type Row, readRow } from "./row.ts";

/** Together they leave some of a host's connections to the user's other requests. */
const [READS_AT_ONCE, LISTINGS_AT_ONCE] = [32, 8];

/** Fewer tables are read before threads have started. */
const THREADED = { from: 300, batch: 25 };

export type Digester = (places: (TablePlace | undefined)[]) => Promise<(TableDigest | null)[]>;
let inThread: Digester | undefined;

export function setDigester(digester: Digester | undefined): void {
  inThread = digester;
}

export interface ReaderContext {
  /** Runs one step, once somebody is waiting for the result. */
  step<Result>(work: () => Promise<Result>): Promise<Result>;
  nextRevision(): number;
  onRemoval(): void;
  /** The tables that someone is looking at. */
  urgent: Set<string>;
}

/** Lists and reads the tables of one catalog. Its rows stand until newer ones replace them. */
export class CatalogReader {
  readonly rows = new Map<string, Row>();
  problems: Problem[] = [];
  /** When its last whole reading began, and how long that took. */
  sinceMs = 0;
  tookMs = 0;
  readonly #catalog: Catalog;
  readonly #context: ReaderContext;
  readonly #unread = new Set<string>();
  readonly #inTurn = pLimit(READS_AT_ONCE);

  constructor(catalog: Catalog, context: ReaderContext) {
    this.#catalog = catalog;
    this.#context = context;
  }

  async #current(id: string): Promise<TableMetadata> {
    const handle = (await this.#catalog.find(id)) ?? fail("table_not_found", { id });
    return (await handle.current()).metadata;
  }

  async #read(id: string, digest: (entry: TableEntry) => Promise<TableDigest>): Promise<void> {
    const last = this.rows.get(id);
    if (!last) return;
    const { nextRevision } = this.#context;
    try {
      this.rows.set(id, readRow(last, await digest(last.table), nextRevision()));
    } catch (error) {
      this.rows.set(id, emptyRow(last.table, nextRevision(), failureOf(error)));
    }
  }

  /** Reads the next tables in the catalog's order, after as many urgent ones. */
  async #readNext(next: string[], threaded?: (ids: string[]) => ReturnType<Digester>) {
    const urgent = [...this.#context.urgent].filter((id) => this.#unread.has(id));
    const ids = [...urgent.slice(0, next.length), ...next].filter((id) => this.#unread.delete(id));
    const digests = await threaded?.(ids).catch((error) => void failureOf(error));
    const peek = (entry: TableEntry) => this.#catalog.peek?.(entry) ?? this.#current(entry.id);
    for (const [at, id] of ids.entries())
      await this.#read(id, async (entry) => digests?.[at] ?? digestOf(await peek(entry)));
  }

  async #take(entries: TableEntry[], seen: Set<string>, placeOf?: ListedCatalog["localPlace"]) {
    const ids = entries.flatMap((entry) => {
      const { id } = entry;
      if (isLessonTable(entry) || seen.has(id)) return [];
      seen.add(id);
      this.#unread.add(id);
      if (!this.rows.has(id)) this.rows.set(id, emptyRow(entry, this.#context.nextRevision()));
      return id;
    });
    const digester = ids.length >= THREADED.from && inThread;
    const threaded =
      digester && placeOf ? (batch: string[]) => digester(batch.map(placeOf)) : undefined;
    const size = threaded ? THREADED.batch : 1;
    const reads = Array.from({ length: Math.ceil(ids.length / size) }, (_, at) => {
      const read = () => this.#readNext(ids.slice(at * size, (at + 1) * size), threaded);
      return this.#inTurn(() => this.#context.step(read));
    });
    await Promise.all(reads);
  }

  /** All namespaces side by side. One that cannot be listed does not hide the others. */
  async #browse(catalog: BrowsableCatalog, seen: Set<string>, problems: Problem[]) {
    const inTurn = pLimit(LISTINGS_AT_ONCE);
    const below = async (namespace: string[], cursor?: string): Promise<void> => {
      const look = () => unlessSilent(catalog.name, catalog.contents(namespace, cursor));
      const page: Contents | undefined = await inTurn(() => this.#context.step(look)).catch(
        (error) => void problems.push(failureOf(error)),
      );
      if (!page) return;
      problems.push(...(page.notices?.filter(isRefusedListing) ?? []));
      await Promise.all([
        this.#take(page.tables, seen),
        ...page.namespaces.map((child) => below(child)),
        page.next && below(namespace, page.next),
      ]);
    };
    await below([]);
  }

  async readAll(): Promise<void> {
    const [catalog, startMs] = [this.#catalog, Date.now()];
    const seen = new Set<string>();
    const problems: Problem[] = [];
    // A source that has just been opened has just been listed.
    const maxAgeMs = this.sinceMs ? 0 : PROMPT_MS;
    this.sinceMs ||= startMs;
    if ("list" in catalog) {
      const listing = this.#context.step(() => catalog.list(maxAgeMs));
      await this.#take(
        (await listing.catch((e) => void problems.push(failureOf(e)))) ?? [],
        seen,
        catalog.localPlace,
      );
    } else await this.#browse(catalog, seen, problems);
    const gone = [...this.rows.keys()].filter((id) => !seen.has(id));
    for (const id of gone) this.rows.delete(id);
    if (gone.length) this.#context.onRemoval();
    this.problems = [...problems, ...(("list" in catalog && catalog.skipped?.()) || [])];
    [this.sinceMs, this.tookMs] = [startMs, Date.now() - startMs];
  }

  /** Takes in the table of this name, if a listing that might hold it was refused. */
  async readByName(written: string[]): Promise<void> {
    const catalog = this.#catalog;
    if ("list" in catalog || !this.problems.some(isRefusedListing)) return;
    const probing = () => unlessSilent(catalog.name, probeTable(catalog, written));
    const { table } = (await this.#context.step(probing).catch((e) => void failureOf(e))) ?? {};
    if (table && !this.rows.has(table.id)) await this.#take([table], new Set());
  }

  /** A table that has changed since it was listed. */
  readAgain(id: string): Promise<void> {
    return this.#context.step(() => this.#read(id, async () => digestOf(await this.#current(id))));
  }
}
