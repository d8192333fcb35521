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

  /** The sandbox is listed afresh, since its tables come and go in the page. */
  async search(sources: Catalog[], sandbox: ListedCatalog, written: string[]): Promise<NameSearch> {
    const found = await Promise.all([
      ...sources.map(async (catalog) =>
        this.#searchIn(catalog, await this.#list(catalog), written),
      ),
      (this.#browsed ? this.#list(sandbox) : listTables(sandbox, this.#wait)).then((listed) =>
        this.#searchIn(sandbox, listed, written),
      ),
    ]);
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
