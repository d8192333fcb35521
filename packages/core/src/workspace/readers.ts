import type { Catalog, ListedCatalog } from "../catalog/catalog.ts";
import { type NameSearch, SANDBOX } from "../catalog/names.ts";
import { checkPaths, readFiles } from "../readers/files.ts";
import { indexReaders, type ReaderIndex } from "../readers/reader-index.ts";
import type { Problem } from "../shapes/problem.ts";
import type { Storage } from "../storage/storage.ts";
import type { Sources } from "./sources.ts";
import { readViews } from "./views.ts";

/** A column's mentions are asked for with each edit, and reading all readers takes long. */
const KEPT_MS = 30_000;

const isFolder = (catalog: Catalog) => "list" in catalog && !catalog.isManaged;

/** The SQL that may read the open tables: their catalogs' views, and the files that the user named. */
export class Readers {
  readonly #sources: Sources;
  readonly #sandbox: ListedCatalog;
  readonly #storage: Storage;
  readonly #paths: string[];
  #kept: { index: Promise<ReaderIndex>; catalogs: Catalog[]; untilMs: number } | undefined;

  constructor(sources: Sources, sandbox: ListedCatalog, storage: Storage, paths: string[] = []) {
    this.#sources = sources;
    this.#sandbox = sandbox;
    this.#storage = storage;
    this.#paths = paths;
  }

  check(): Promise<void> {
    return checkPaths(this.#storage, this.#paths);
  }

  /** Listing also finds the views that are new in a folder, and the sources that did not open. */
  async #listed() {
    const listing = this.#sources.listing(this.#sandbox, false);
    const places = new Map([[SANDBOX, [SANDBOX]]]);
    const problems: Problem[] = [];
    for (let start = 0, hasMore = true; hasMore; ) {
      const page = await listing.page(start);
      for (const { catalog, namespace } of page.tables)
        places.set([catalog, ...namespace].join("\n"), [catalog, ...namespace]);
      problems.push(...page.problems);
      start += page.tables.length;
      hasMore = page.next !== null;
    }
    return { views: [], namespaces: [...places.values()], problems };
  }

  #listedBefore({ namespaces, problems }: NameSearch) {
    const skipped = this.#sources.all.flatMap((each) => ("list" in each && each.skipped?.()) || []);
    return { views: [], namespaces, problems: [...problems, ...skipped] };
  }

  async #inCatalogs(places?: NameSearch) {
    const listed = places ? this.#listedBefore(places) : await this.#listed();
    // A view that is also found in a folder goes by its catalog's name.
    const catalogs = this.#sources.all.sort((a, b) => Number(isFolder(a)) - Number(isFolder(b)));
    return [listed, ...(await Promise.all(catalogs.map(readViews)))];
  }

  /** What was last read, unless that is long ago or other catalogs were open then. */
  recent(): Promise<ReaderIndex> {
    const [kept, open] = [this.#kept, this.#sources.all];
    const isCurrent =
      kept && Date.now() < kept.untilMs && open.every((each) => kept.catalogs.includes(each));
    return isCurrent ? kept.index : this.read();
  }

  read(): Promise<ReaderIndex> {
    const kept = { index: this.#read(), catalogs: this.#sources.all, untilMs: Infinity };
    this.#kept = kept;
    kept.index.then(
      () => (kept.untilMs = Date.now() + KEPT_MS),
      () => (kept.untilMs = 0),
    );
    return kept.index;
  }

  /** For a caller that has listed the sources itself, which is then not done again. */
  readIn(places: NameSearch): Promise<ReaderIndex> {
    return this.#read(places);
  }

  async #read(places?: NameSearch): Promise<ReaderIndex> {
    const [files, catalogs] = await Promise.all([
      readFiles(this.#storage, this.#paths),
      this.#inCatalogs(places),
    ]);
    const seen = new Set<string>();
    const views = catalogs.flatMap((catalog) => {
      const fresh = catalog.views.filter(({ uuid }) => !seen.has(uuid));
      for (const { uuid } of fresh) seen.add(uuid);
      return fresh.map(({ reader }) => reader);
    });
    return indexReaders(
      [...views, ...files.readers],
      catalogs.flatMap(({ namespaces }) => namespaces),
      [...catalogs, files].flatMap(({ problems }) => problems),
    );
  }
}
