import type { Catalog } from "../../catalog/catalog.ts";
import type { Table } from "../../catalog/table.ts";
import type { Inventory, SearchResult } from "../../shapes/inventory.ts";
import type { Problem } from "../../shapes/problem.ts";
import type { Demand } from "../../storage/remote/demand.ts";
import { within } from "../patience.ts";
import { CatalogReader, type ReaderContext } from "./catalog-reader.ts";
import { failureOf } from "./failure.ts";
import { datedChanges, newestChanges } from "./recent-changes.ts";
import type { Row } from "./row.ts";
import { searchRows } from "./search.ts";

/** Reading pauses this long after the last request, and goes on with the next. */
const WANTED_MS = 10_000;
/** A request that starts a reading waits this long for it, which is enough for a few tables. */
const BRIEF_MS = 250;
/** A catalog is read again once it is this many times as old as it took to read. */
const AGE_FACTOR = 50;
const QUIET_MS = 2000;
const DATED_AT_ONCE = 4;

export interface InventorySources {
  catalogs(): Catalog[];
  /** Tries again the sources that have not opened, and gives why they still do not. */
  retryUnopened(): Promise<Problem[]>;
  open(id: string): Promise<Table>;
  demand: Demand;
}

export interface InventoryRequest {
  after?: string;
  /** How many recent changes to give. */
  changes: number;
  /** The ids of tables to read before the others. */
  first?: string[];
  refresh?: boolean;
}

/** Every table of every source, by its metadata files alone. They are read in the background. */
export class TableInventory {
  readonly #sources: InventorySources;
  readonly #readers = new Map<Catalog, CatalogReader>();
  /** Each job by its subject: a reader, or a name. */
  readonly #running = new Map<CatalogReader | "opening" | "dating", Promise<void>>();
  /** The catalogs and the tables' ids that are known to have changed. */
  readonly #changed = new Set<Catalog | string>();
  #unopened: Problem[] = [];
  /** A revision means nothing in another epoch: after a restart, or once a table has gone. */
  #epoch = Math.random();
  #revision = 0;
  #askedMs = 0;
  #endedMs = 0;
  #paused: (() => void)[] = [];

  readonly #context: ReaderContext = {
    step: async (work) => {
      if (Date.now() - this.#askedMs > WANTED_MS)
        await new Promise<void>((resume) => this.#paused.push(resume));
      return this.#sources.demand.during(undefined, work);
    },
    nextRevision: () => ++this.#revision,
    onRemoval: () => {
      this.#epoch = Math.random();
    },
    urgent: new Set(),
  };

  constructor(sources: InventorySources) {
    this.#sources = sources;
  }

  /** Has a catalog, or the table with an id, read again at the next request. */
  noteChange(what: Catalog | string): void {
    this.#changed.add(what);
  }

  /** Has the sources that did not open tried again, since some may be gone. */
  noteSourcesChanged(): void {
    this.#unopened = [];
    this.#endedMs = 0;
  }

  #start(subject: CatalogReader | "opening" | "dating", work: () => Promise<unknown>) {
    if (this.#running.has(subject)) return [];
    const job = work()
      .then(undefined, failureOf)
      .then(() => {
        this.#running.delete(subject);
        if (subject !== "dating") this.#endedMs = Date.now();
      });
    this.#running.set(subject, job);
    return [job];
  }

  get #isReading(): boolean {
    return [...this.#running.keys()].some((subject) => subject !== "dating");
  }

  /** Starts what is due for each open catalog, and gives the jobs that are worth waiting for. */
  #startReaders(isQuiet: boolean): Promise<void>[] {
    const catalogs = this.#sources.catalogs();
    for (const catalog of this.#readers.keys())
      if (!catalogs.includes(catalog) && this.#readers.delete(catalog)) this.#context.onRemoval();
    const ids = [...this.#changed].filter((each) => typeof each === "string");
    const jobs = catalogs.flatMap((catalog) => {
      const reader = this.#readers.get(catalog) ?? new CatalogReader(catalog, this.#context);
      this.#readers.set(catalog, reader);
      if (this.#running.has(reader)) return [];
      const isOld = isQuiet && Date.now() - reader.sinceMs > reader.tookMs * AGE_FACTOR;
      const own = ids.filter((id) => reader.rows.has(id) && this.#changed.delete(id));
      if (this.#changed.delete(catalog) || isOld || !reader.sinceMs) {
        const job = this.#start(reader, () => reader.readAll());
        // Its old rows answer meanwhile.
        return reader.tookMs > BRIEF_MS ? [] : job;
      }
      const again = () => Promise.all(own.map((id) => reader.readAgain(id)));
      return own.length ? this.#start(reader, again) : [];
    });
    // With nothing under way, what is left belongs to no catalog.
    if (!this.#isReading) this.#changed.clear();
    return jobs;
  }

  async #update(refresh = false): Promise<void> {
    this.#askedMs = Date.now();
    for (const resume of this.#paused.splice(0)) resume();
    // Only after a quiet while, so that a caller who asks until all is read does get there.
    const isQuiet = !this.#isReading && Date.now() - this.#endedMs > QUIET_MS;
    if (refresh) for (const catalog of this.#sources.catalogs()) this.#changed.add(catalog);
    const open = async () => {
      this.#unopened = await this.#context
        .step(() => this.#sources.retryUnopened())
        .catch((error) => [failureOf(error)]);
    };
    const jobs = [
      ...this.#startReaders(isQuiet),
      ...(refresh || isQuiet ? this.#start("opening", open) : []),
    ];
    if (jobs.length) await within(BRIEF_MS, Promise.all(jobs));
    // A source may have opened meanwhile, or a table have changed.
    this.#startReaders(false);
  }

  /** Two sources may hold the same table. The first names it, as in the listing. */
  #rows(): Row[] {
    const byId = new Map<string, Row>();
    for (const { rows } of this.#readers.values())
      for (const [id, row] of rows) if (!byId.has(id)) byId.set(id, row);
    return [...byId.values()];
  }

  #progress(rows: Row[]) {
    const counts = {
      listed: rows.length,
      read: rows.filter(({ table }) => table.summary).length,
      failed: rows.filter(({ table }) => table.problem).length,
    };
    const problems = [...this.#readers.values()].flatMap((reader) => reader.problems);
    return { complete: !this.#isReading, counts, problems: [...this.#unopened, ...problems] };
  }

  /** Reads the history of each table that may have one of the newest changes. */
  async #date(count: number): Promise<void> {
    for (;;) {
      const rows = newestChanges(this.#rows(), count).undated.slice(0, DATED_AT_ONCE);
      if (!rows.length) return;
      const dates = rows.map(async (row) => {
        const read = async () => datedChanges(await this.#sources.open(row.table.id));
        row.dated = await this.#context
          .step(read)
          .catch((error) => ({ changes: [], stages: [], problem: failureOf(error) }));
      });
      await Promise.all(dates);
      // The tables that are yet to be read may outdate these.
      const reading = [...this.#running].flatMap(([subject, job]) =>
        subject === "dating" ? [] : job,
      );
      await within(QUIET_MS, Promise.all(reading));
    }
  }

  async read({ after, changes: count, first = [], refresh }: InventoryRequest): Promise<Inventory> {
    this.#context.urgent = new Set(first);
    await this.#update(refresh);
    const [dating] = this.#start("dating", () => this.#date(count));
    if (dating && !this.#isReading) await within(BRIEF_MS, dating);
    const rows = this.#rows();
    const [epoch, known] = after?.split("-") ?? [];
    const isWhole = epoch !== this.#epoch.toString(36) || !(Number(known) <= this.#revision);
    const { changes, undated } = newestChanges(rows, count);
    const progress = this.#progress(rows);
    return {
      ...progress,
      sinceMs: Math.min(...[...this.#readers.values()].map(({ sinceMs }) => sinceMs)),
      revision: `${this.#epoch.toString(36)}-${this.#revision}`,
      isWhole,
      tables: rows.flatMap((row) => (isWhole || row.revision > Number(known) ? row.table : [])),
      recent: {
        changes,
        complete: progress.complete && !undated.length,
        problems: rows.flatMap((row) => row.dated?.problem ?? []),
      },
    };
  }

  async search(text: string, limit: number): Promise<SearchResult> {
    await this.#update();
    const written = text.trim().split(".");
    await Promise.all([...this.#readers.values()].map((reader) => reader.readByName(written)));
    const rows = this.#rows();
    return { ...searchRows(rows, text, limit), ...this.#progress(rows) };
  }
}
