import { LRUCache } from "lru-cache";
import type { BrowsableCatalog, Catalog, ListedCatalog } from "../catalog/catalog.ts";
import { agreement, isLessonTable, type NameSearch, SANDBOX } from "../catalog/names.ts";
import { problemOf } from "../problems/problem.ts";
import type { Problem } from "../shapes/problem.ts";
import type { TableEntry } from "../shapes/table.ts";
import { unlessSilent } from "./patience.ts";

/** A name is looked for with each keystroke, and listing a warehouse takes long. */
const KEPT_MS = 10_000;

interface Listed {
  tables: TableEntry[];
  namespaces: string[][];
  problems: Problem[];
}

async function listTables(catalog: ListedCatalog): Promise<Listed> {
  const problems: Problem[] = [];
  const all = await unlessSilent(catalog.location, catalog.list()).catch(
    (error) => void problems.push(problemOf(error)),
  );
  const tables = (all ?? []).filter((entry) => !isLessonTable(entry));
  const places = tables.map((entry) => JSON.stringify([entry.catalog, ...entry.namespace]));
  return { tables, problems, namespaces: [...new Set(places)].map((place) => JSON.parse(place)) };
}

async function listNamespaces(catalog: BrowsableCatalog): Promise<Listed> {
  const problems: Problem[] = [];
  async function below(parent: string[]): Promise<string[][]> {
    const found = await unlessSilent(catalog.name, catalog.namespaces(parent)).catch(
      (error) => void problems.push(problemOf(error)),
    );
    return [[catalog.name, ...parent], ...(await Promise.all((found ?? []).map(below))).flat()];
  }
  return { tables: [], namespaces: await below([]), problems };
}

/** Finds the tables that a name may mean. */
export class NameIndex {
  readonly #listed = new LRUCache<Catalog, Promise<Listed>>({ max: 100, ttl: KEPT_MS });

  forget(): void {
    this.#listed.clear();
  }

  #list(catalog: Catalog): Promise<Listed> {
    const known = this.#listed.get(catalog);
    if (known) return known;
    const listing = "list" in catalog ? listTables(catalog) : listNamespaces(catalog);
    this.#listed.set(catalog, listing);
    return listing;
  }

  async #searchIn(catalog: Catalog, listed: Listed, written: string[]): Promise<NameSearch> {
    const problems = [...listed.problems];
    let { tables } = listed;
    if (!("list" in catalog)) {
      // A catalog's table answers only to its own namespace, so no other is listed.
      const name = written.at(-1) ?? "";
      const likely = listed.namespaces.filter(
        (place) =>
          place.length > 1 && agreement(written, [...place, name]) >= Math.min(written.length, 2),
      );
      const lists = likely.map(([, ...namespace]) =>
        unlessSilent(catalog.name, catalog.tables(namespace)).catch(
          (error) => void problems.push(problemOf(error)),
        ),
      );
      tables = (await Promise.all(lists)).flatMap((list) => list ?? []);
    }
    const isManaged = !("list" in catalog) || catalog.isManaged;
    const namesakes = tables.flatMap((entry) =>
      agreement(written.slice(-1), [entry.name]) ? { entry, isManaged } : [],
    );
    return { namesakes, namespaces: listed.namespaces, problems };
  }

  /** The sandbox is listed afresh, since its tables come and go in the page. */
  async search(sources: Catalog[], sandbox: ListedCatalog, written: string[]): Promise<NameSearch> {
    const found = await Promise.all([
      ...sources.map(async (catalog) =>
        this.#searchIn(catalog, await this.#list(catalog), written),
      ),
      listTables(sandbox).then((listed) => this.#searchIn(sandbox, listed, written)),
    ]);
    const namesakes = found.flatMap((each) => each.namesakes);
    return {
      // Two sources may hold the same table. The first names it, as in the listing.
      namesakes: namesakes.filter(
        ({ entry }, index) => namesakes.findIndex((each) => each.entry.id === entry.id) === index,
      ),
      namespaces: [[SANDBOX], ...found.flatMap((each) => each.namespaces)],
      problems: found.flatMap((each) => each.problems),
    };
  }
}
