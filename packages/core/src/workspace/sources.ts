import type { BrowsableCatalog, Catalog, ListedCatalog, TableHandle } from "../catalog/catalog.ts";
import type { CatalogContext } from "../catalog/context.ts";
import { fail, problem, problemOf } from "../problems/problem.ts";
import type { Problem } from "../shapes/problem.ts";
import type { OpenSource } from "../shapes/table.ts";
import { Listing, tablesBelow } from "./listing.ts";
import { PROMPT_MS, unlessSilent, within } from "./patience.ts";
import { type SavedSource, Source, type SourceRequest } from "./source.ts";

const keyOf = (catalog: Catalog) =>
  "list" in catalog ? (catalog.key ?? catalog.location) : catalog.id;

/** The first that finds the table. One that cannot answer must not hide the others' tables. */
async function findIn(finds: Promise<TableHandle | undefined>[]): Promise<TableHandle | undefined> {
  const found = finds.map(async (find) => (await find) ?? Promise.reject());
  return Promise.any(found).catch(({ errors }: AggregateError) => {
    const failure: unknown = errors.findLast(Boolean);
    if (failure) throw failure;
    return undefined;
  });
}

/** The folders and catalogs that the user has opened. */
export class Sources {
  readonly #context: CatalogContext;
  #sources: Source[] = [];

  constructor(context: CatalogContext) {
    this.#context = context;
  }

  /** Of a catalog that two sources hold, the later one's settings count. */
  get all(): Catalog[] {
    const catalogs = this.#sources.flatMap((source) => source.catalogs);
    return [...new Map(catalogs.map((catalog) => [keyOf(catalog), catalog])).values()];
  }

  get browsable(): BrowsableCatalog[] {
    return this.all.flatMap((catalog) => ("list" in catalog ? [] : catalog));
  }

  get opened(): Omit<OpenSource, "saved">[] {
    return this.#sources.map(({ id, label, isGiven, failure, notices }) => ({
      id,
      label,
      isGiven,
      failure: failure ?? null,
      notices,
    }));
  }

  /** The table that was named at the start, if no other was. */
  get onlyGiven(): string | undefined {
    const given = this.#sources.filter(({ isGiven }) => isGiven);
    const isListed = ({ catalogs, skipped }: Source) =>
      catalogs.length && !skipped.length && catalogs.every((catalog) => "list" in catalog);
    const [only, second] = new Set(given.flatMap(({ tables }) => tables.map(({ id }) => id)));
    return second || !given.every(isListed) ? undefined : only;
  }

  /** Keeps the source only if it opens. It takes the place of an earlier one that it repeats. */
  async add(wanted: SourceRequest | SavedSource): Promise<Source> {
    const source = new Source(wanted, this.#context);
    await source.load();
    const keys = (each: Source) => each.catalogs.map(keyOf).join("\n") || each.label;
    const isRepeated = (each: Source) =>
      each.id === source.id ||
      keys(each) === keys(source) ||
      (each.isGiven && keys(each) === source.name);
    const repeated = this.#sources.filter(isRepeated);
    const place = repeated[0] ? this.#sources.indexOf(repeated[0]) : this.#sources.length;
    source.isGiven = repeated.some(({ isGiven }) => isGiven);
    this.#sources = this.#sources.filter((each) => !repeated.includes(each));
    this.#sources.splice(place, 0, source);
    return source;
  }

  /** Adds sources without waiting for them. Those named at the start keep their say. */
  restore(saved: SavedSource[]): void {
    const restored = saved.flatMap((each) => {
      const given = this.#sources.find(({ label, isGiven }) => isGiven && label === each.label);
      if (!given) return new Source(each, this.#context);
      given.id = each.id;
      return [];
    });
    for (const source of restored) source.load().catch(problemOf);
    this.#sources.unshift(...restored);
  }

  /** One that was named at the start stays. */
  remove(id: string): void {
    const source = this.#sources.find((each) => each.id === id) ?? fail("source_not_open", { id });
    this.#sources = this.#sources.filter((each) => each !== source || each.isGiven);
  }

  /**
   * Opens sources side by side, and fails only if none opens. The others are tried again with each
   * listing. Gives what there is to say of them so far.
   */
  async addAll(requests: SourceRequest[]): Promise<Problem[]> {
    const sources = requests.map((request) => new Source(request, this.#context));
    for (const source of sources) source.isGiven = true;
    const loads = sources.map((source) => source.load());
    if (loads.length) await Promise.any(loads).catch(() => loads[0]);
    this.#sources.push(...sources);
    const states = sources.map(async (source, index) => {
      const loaded = await within(PROMPT_MS, Promise.resolve(loads[index]).catch(problemOf));
      if (Array.isArray(loaded)) return [...source.notices, ...source.skipped];
      return typeof loaded === "object" ? loaded : problem("source_slow", { source: source.label });
    });
    return (await Promise.all(states)).flat();
  }

  /** Every table. `own` is listed before any browsable catalog. */
  listing(own: ListedCatalog, includeBrowsable: boolean): Listing {
    return new Listing(async () => {
      const lists = this.#sources.map((source) => source.batches());
      const batches = (
        await Promise.all([
          ...lists,
          own.list().then(
            (tables) => [tables],
            (error) => [problemOf(error)],
          ),
        ])
      ).flat();
      const browsed = includeBrowsable ? this.browsable : [];
      return { batches, walks: browsed.map((catalog) => tablesBelow(catalog)) };
    });
  }

  find(id: string): Promise<TableHandle | undefined> {
    const [only, other] = this.browsable.filter(
      ({ addressId }) => addressId && id.startsWith(`${addressId}-`),
    );
    const meant = only && !other ? id.replace(`${only.addressId}`, only.id) : id;
    return findIn(this.all.map((catalog) => catalog.find(meant)));
  }

  /** Tries again the sources that have not opened so far, and gives why they still do not. */
  async retryUnopened(wait = unlessSilent): Promise<Problem[]> {
    const loads = this.#sources
      .filter(({ catalogs }) => !catalogs.length)
      .map((source) => wait(source.label, source.load()).then(() => [], problemOf));
    return (await Promise.all(loads)).flat();
  }

  /** Looks in the sources that have not opened so far, whose failures the listing shows. */
  findInUnopened(id: string): Promise<TableHandle | undefined> {
    const finds = this.#sources
      .filter(({ catalogs }) => !catalogs.length)
      .map(async (source) => {
        await unlessSilent(source.label, source.load()).catch(problemOf);
        return findIn(source.catalogs.map((catalog) => catalog.find(id)));
      });
    return findIn(finds);
  }
}
