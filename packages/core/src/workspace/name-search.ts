import { LRUCache } from "lru-cache";
import type { BrowsableCatalog, Catalog, ListedCatalog } from "../catalog/catalog.ts";
import {
  agreement,
  fits,
  isLessonTable,
  type NameSearch,
  partsOf,
  SANDBOX,
} from "../catalog/names.ts";
import { isRefusedListing } from "../catalog/refused-listing.ts";
import { problemOf } from "../problems/problem.ts";
import type { Problem } from "../shapes/problem.ts";
import type { TableEntry } from "../shapes/table.ts";
import { type Probed, probeTable } from "./by-name.ts";
import { unlessSilent } from "./patience.ts";

/** A name is looked for with each keystroke, and listing a warehouse takes long. */
const KEPT_MS = 10_000;

interface Listed {
  tables: TableEntry[];
  namespaces: string[][];
  problems: Problem[];
}

/** How long to wait for a source. */
export type Wait = typeof unlessSilent;

async function listTables(catalog: ListedCatalog, wait: Wait, known?: TableEntry): Promise<Listed> {
  const problems: Problem[] = [];
  const all = await wait(catalog.location, known ? Promise.resolve([known]) : catalog.list()).catch(
    (error) => void problems.push(problemOf(error)),
  );
  const tables = (all ?? []).filter((entry) => !isLessonTable(entry));
  const places = tables.map((entry) => JSON.stringify([entry.catalog, ...entry.namespace]));
  return { tables, problems, namespaces: [...new Set(places)].map((place) => JSON.parse(place)) };
}

async function listNamespaces(catalog: BrowsableCatalog, wait: Wait): Promise<Listed> {
  const problems: Problem[] = [];
  async function below(parent: string[]): Promise<string[][]> {
    const found = await wait(catalog.name, catalog.namespaces(parent)).catch(
      (error) => void problems.push(problemOf(error)),
    );
    return [[catalog.name, ...parent], ...(await Promise.all((found ?? []).map(below))).flat()];
  }
  return { tables: [], namespaces: await below([]), problems };
}

/** Finds the tables that a name may mean. */
export class NameIndex {
  readonly #listed: LRUCache<Catalog, Promise<Listed>>;
  /** The tables of browsed namespaces, if nothing is ever listed again. */
  readonly #browsed: Map<string, Promise<TableEntry[]>> | undefined;
  readonly #probed = new Map<string, Promise<Probed>>();
  readonly #wait: Wait;

  constructor({ listsOnce = false, wait = unlessSilent } = {}) {
    this.#listed = new LRUCache({ max: 100, ttl: listsOnce ? 0 : KEPT_MS });
    this.#browsed = listsOnce ? new Map() : undefined;
    this.#wait = wait;
  }

  forget(): void {
    this.#listed.clear();
  }

  #list(catalog: Catalog): Promise<Listed> {
    const known = this.#listed.get(catalog);
    if (known) return known;
    const listing =
      "list" in catalog
        ? listTables(catalog, this.#wait, this.#browsed && catalog.onlyTable)
        : listNamespaces(catalog, this.#wait);
    this.#listed.set(catalog, listing);
    return listing;
  }

  #tablesIn(catalog: BrowsableCatalog, namespace: string[], name: string): Promise<TableEntry[]> {
    const key = JSON.stringify([catalog.id, namespace, catalog.tablesNamed && name]);
    const ask = () => catalog.tablesNamed?.(namespace, name) ?? catalog.tables(namespace);
    const tables = this.#browsed?.get(key) ?? this.#wait(catalog.name, ask());
    this.#browsed?.set(key, tables);
    return tables;
  }

  async #searchIn(catalog: Catalog, listed: Listed, written: string[]): Promise<NameSearch> {
    const problems = [...listed.problems];
    let { tables } = listed;
    if (!("list" in catalog) && written.length) {
      // A catalog's table answers only to its own namespace, so no other is listed.
      const name = written.at(-1) ?? "";
      const likely = listed.namespaces.filter(
        (place) =>
          place.length > 1 && agreement(written, [...place, name]) >= Math.min(written.length, 2),
      );
      const lists = likely.map(([, ...namespace]) =>
        this.#tablesIn(catalog, namespace, name).catch(
          (error) => void problems.push(problemOf(error)),
        ),
      );
      tables = (await Promise.all(lists)).flatMap((list) => list ?? []);
    }
    const isManaged = !("list" in catalog) || catalog.isManaged;
    const isGuessed = ({ catalog: name, catalogLocation, namespace }: TableEntry) =>
      !isManaged && (catalogLocation !== catalog.location || namespace.join("/") === name);
    const name = written.at(-1)?.toLowerCase();
    const namesakes = tables.flatMap((entry) =>
      entry.name.toLowerCase() === name
        ? { entry, isManaged, isNamespaceGuessed: isGuessed(entry) }
        : [],
    );
    const unlisted = problems.length && !("list" in catalog) ? [catalog.name] : [];
    return { namesakes, namespaces: listed.namespaces, problems, unlisted };
  }

  #probe(catalog: BrowsableCatalog, written: string[]): Promise<Probed> {
    const key = JSON.stringify([catalog.id, written]);
    const probing =
      this.#probed.get(key) ??
      this.#wait(catalog.name, probeTable(catalog, written)).catch((error) => ({
        problems: [problemOf(error)],
      }));
    if (this.#browsed) this.#probed.set(key, probing);
    return probing;
  }

  /**
   * Where a catalog refuses a listing, it is asked for the name itself. The refusal then leaves
   * nothing in doubt, unless the name has no namespace to ask in.
   */
  async #pastRefusals(
    catalog: Catalog | undefined,
    search: NameSearch,
    written: string[],
    others: string[],
  ) {
    if (!catalog || "list" in catalog || !catalog.byName || written.length === 1) return search;
    if (!search.problems.some(isRefusedListing)) return search;
    const isElsewhere = others.some(
      (other) => other !== catalog.name && fits(written.slice(0, 1), [other]),
    );
    const isListed = search.namesakes.some(({ entry }) => fits(written, partsOf(entry)));
    const isSettled = !written.length || isListed || (isElsewhere && written.length > 2);
    const probed: Probed = isSettled ? { problems: [] } : await this.#probe(catalog, written);
    const { table: entry } = probed;
    const problems = [
      ...search.problems.filter((each) => !isRefusedListing(each)),
      ...probed.problems,
    ];
    return {
      namesakes: [...search.namesakes, ...(entry ? [{ entry, isManaged: true }] : [])],
      namespaces: [...search.namespaces, ...(entry ? [partsOf(entry).slice(0, -1)] : [])],
      problems,
      unlisted: problems.length ? [catalog.name] : [],
    };
  }

  /** The sandbox is listed afresh, since its tables come and go in the page. */
  async search(sources: Catalog[], sandbox: ListedCatalog, written: string[]): Promise<NameSearch> {
    const searches = await Promise.all([
      ...sources.map(async (catalog) =>
        this.#searchIn(catalog, await this.#list(catalog), written),
      ),
      (this.#browsed ? this.#list(sandbox) : listTables(sandbox, this.#wait)).then((listed) =>
        this.#searchIn(sandbox, listed, written),
      ),
    ]);
    const places = searches.flatMap((each) => each.namespaces);
    const catalogs = [...new Set([SANDBOX, ...places.map(([catalog = ""]) => catalog)])];
    const found: NameSearch[] = await Promise.all(
      searches.map((search, at) => this.#pastRefusals(sources[at], search, written, catalogs)),
    );
    const namesakes = found.flatMap((each) => each.namesakes);
    return {
      // Two sources may hold the same table. The first names it, as in the listing.
      namesakes: namesakes.filter(
        ({ entry }, index) => namesakes.findIndex((each) => each.entry.id === entry.id) === index,
      ),
      namespaces: [[SANDBOX], ...found.flatMap((each) => each.namespaces)],
      problems: found.flatMap((each) => each.problems),
      unlisted: found.flatMap((each) => each.unlisted ?? []),
    };
  }
}
