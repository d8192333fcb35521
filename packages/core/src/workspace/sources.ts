import type { BrowsableCatalog, Catalog, ListedCatalog, TableHandle } from "../catalog/catalog.ts";
import type { CatalogContext } from "../catalog/context.ts";
import { openFolder } from "../catalog/folder/catalog.ts";
import { sqlCatalogAt } from "../catalog/metastore/sql.ts";
import { openCatalog } from "../catalog/registry.ts";
import { hasCode, problemOf } from "../problems/problem.ts";
import type { Problem } from "../shapes/problem.ts";
import type { TableEntry } from "../shapes/table.ts";
import { normalPath } from "../storage/paths.ts";
import { openStorage } from "../storage/registry.ts";
import { schemeOf } from "../storage/schemes.ts";
import type { Properties } from "../storage/storage.ts";

const DATABASE_FILE = /\.(db|sqlite3?)$/i;

/** Every table below a namespace, depth first. One that cannot be listed does not hide the others. */
async function* tablesBelow(
  catalog: BrowsableCatalog,
  namespace: string[],
): AsyncGenerator<TableEntry[] | Problem> {
  const children: string[][] = [];
  try {
    for (let cursor: string | null = ""; cursor !== null; ) {
      const page = await catalog.contents(namespace, cursor);
      children.push(...page.namespaces);
      cursor = page.next;
      yield page.tables;
    }
  } catch (error) {
    yield problemOf(error);
  }
  for (const child of children) yield* tablesBelow(catalog, child);
}

/** The folders and catalogs that the user has opened. */
export class Sources {
  readonly #context: CatalogContext;
  readonly #listed = new Map<string, ListedCatalog>();
  readonly browsable = new Map<string, BrowsableCatalog>();

  constructor(context: CatalogContext) {
    this.#context = context;
  }

  get all(): Catalog[] {
    return [...this.browsable.values(), ...this.#listed.values()];
  }

  /** A browsable catalog gives no tables until it is browsed. */
  async #add(catalog: Catalog): Promise<TableEntry[]> {
    if (!("list" in catalog)) {
      this.browsable.set(catalog.id, catalog);
      return [];
    }
    this.#listed.set(catalog.location, catalog);
    return catalog.list();
  }

  async #sqlCatalogsIn(location: string) {
    const inside = (await this.#context.local.list(location)).flatMap(({ name, isFolder }) =>
      isFolder ? [] : `${location}/${name}`,
    );
    const files = [location, ...inside].filter((path) => DATABASE_FILE.test(path));
    const found = await Promise.all(files.map((file) => sqlCatalogAt(file, {}, this.#context)));
    return found.flatMap((catalog) => catalog ?? []);
  }

  /** Opens a table, a metadata file or a warehouse, with any SQLite catalog in it. */
  async addLocation(typed: string): Promise<TableEntry[]> {
    const location = normalPath(typed);
    const catalogs = schemeOf(location) ? [] : await this.#sqlCatalogsIn(location);
    const claimed = async () =>
      new Set((await Promise.all(catalogs.map((each) => each.currentFiles()))).flat());
    const options = { ...this.#context, storage: openStorage(this.#context), claimed };
    const folder = await openFolder(location, options).catch((error) => {
      if (!catalogs.length || !(hasCode(error, "no_table") || hasCode(error, "not_a_table")))
        throw error;
    });
    const opened = [...catalogs, ...(folder ? [folder] : [])];
    return (await Promise.all(opened.map((catalog) => this.#add(catalog)))).flat();
  }

  /** Opens a catalog by its PyIceberg properties. */
  async addCatalog(name: string, properties: Properties): Promise<TableEntry[]> {
    return this.#add(await openCatalog(name, properties, this.#context));
  }

  /** Every table, a batch for each look into a source. `first` is listed before any remote catalog. */
  async *batches(
    first: ListedCatalog,
    includeBrowsable: boolean,
  ): AsyncGenerator<TableEntry[] | Problem> {
    const lists = [...this.#listed.values(), first].map((catalog) =>
      catalog.list().catch(problemOf),
    );
    const results = await Promise.all(lists);
    yield results.flatMap((result) => (Array.isArray(result) ? result : []));
    for (const result of results) if (!Array.isArray(result)) yield result;
    if (includeBrowsable)
      for (const catalog of this.browsable.values()) yield* tablesBelow(catalog, []);
  }

  /** Every catalog is asked, since one that cannot answer must not hide the others' tables. */
  async find(id: string, last?: Catalog): Promise<TableHandle | undefined> {
    const failures: unknown[] = [];
    for (const catalog of [...this.all, ...(last ? [last] : [])]) {
      const handle = await catalog.find(id).catch((error) => void failures.push(error));
      if (handle) return handle;
    }
    if (failures.length) throw failures.at(-1);
    return undefined;
  }
}
