import type { BrowsableCatalog, Catalog, TableHandle } from "../catalog/catalog.ts";
import type { CatalogContext } from "../catalog/context.ts";
import { openDirectory } from "../catalog/folder/catalog.ts";
import { isSqlCatalog, type SqlDatabase, sqlCatalog } from "../catalog/metastore/sql.ts";
import { openRestCatalog } from "../catalog/rest/catalog.ts";
import { fail, hasCode, problemOf } from "../problems/problem.ts";
import type { Problem } from "../shapes/problem.ts";
import type { TableEntry } from "../shapes/table.ts";
import { normalPath } from "../storage/paths.ts";
import type { Properties } from "../storage/remote/s3-properties.ts";
import { schemeOf } from "../storage/routed.ts";

const DATABASE_FILE = /\.(db|sqlite3?)$/i;

/** Undefined if the file is no SQLite database. */
export type OpenDatabase = (file: string) => Promise<SqlDatabase | undefined>;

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
  readonly #openDatabase: OpenDatabase | undefined;
  readonly #listed = new Map<string, Catalog>();
  readonly browsable = new Map<string, BrowsableCatalog>();

  constructor(context: CatalogContext, openDatabase?: OpenDatabase) {
    this.#context = context;
    this.#openDatabase = openDatabase;
  }

  async #sqlCatalogAt(file: string, properties: Properties = {}) {
    const database = await this.#openDatabase?.(file);
    if (!database || !(await isSqlCatalog(database))) return undefined;
    const catalog = sqlCatalog(database, properties, this.#context);
    this.#listed.set(database.file, catalog);
    return catalog;
  }

  async #sqlCatalogsIn(location: string) {
    const storage = this.#context.storageWith({});
    const inside = (await storage.list(location)).flatMap(({ name, isFolder }) =>
      isFolder ? [] : `${location}/${name}`,
    );
    const files = [location, ...inside].filter((path) => DATABASE_FILE.test(path));
    return (await Promise.all(files.map((file) => this.#sqlCatalogAt(file)))).flatMap(
      (catalog) => catalog ?? [],
    );
  }

  /** Opens a table, a metadata file or a warehouse, with any SQLite catalog in it. */
  async addLocation(typed: string): Promise<TableEntry[]> {
    const location = normalPath(typed);
    const isLocal = schemeOf(location) === undefined;
    const catalogs = isLocal ? await this.#sqlCatalogsIn(location) : [];
    const claimed = async () =>
      new Set(
        (await Promise.all(catalogs.map((each) => each.currentFiles()))).flatMap((set) => [...set]),
      );
    const options = { ...this.#context, storage: this.#context.storageWith({}), claimed };
    const folders = await openDirectory(location, options).catch((error) => {
      if (!catalogs.length || !(hasCode(error, "no_table") || hasCode(error, "not_a_table")))
        throw error;
    });
    if (folders) this.#listed.set(location, folders);
    const lists = await Promise.all(
      [...catalogs, ...(folders ? [folders] : [])].map((catalog) => catalog.list()),
    );
    return lists.flat().map(({ entry }) => entry);
  }

  /** Opens a catalog by its PyIceberg properties. A REST catalog gives no tables until it is browsed. */
  async addCatalog(name: string, properties: Properties): Promise<TableEntry[]> {
    const {
      uri = "",
      type = /^https?:/i.test(uri)
        ? "rest"
        : uri.startsWith("sqlite")
          ? "sql"
          : uri.split(":")[0] || "unknown",
    } = properties;
    const file = /^sqlite(?:\+\w+)?:\/\/\/([^?]+)/.exec(uri)?.[1];
    if (type.toLowerCase() === "sql" && file) {
      const catalog =
        (await this.#sqlCatalogAt(file, properties)) ?? fail("not_a_catalog", { location: file });
      return (await catalog.list()).map(({ entry }) => entry);
    }
    if (type.toLowerCase() !== "rest") fail("catalog_unsupported", { catalog: name, type });
    if (!/^https?:\/\/[^@]+$/i.test(uri) || !URL.canParse(uri))
      fail("location_invalid", { location: name });
    const catalog = await openRestCatalog(name, properties, this.#context);
    // Some catalogs give their configuration to anyone, so this is what tests the credentials.
    await catalog.contents([]);
    this.browsable.set(catalog.id, catalog);
    return [];
  }

  /** Every table, a batch for each look into a source. `first` is listed before any remote catalog. */
  async *batches(
    first: Catalog,
    includeBrowsable: boolean,
  ): AsyncGenerator<TableEntry[] | Problem> {
    const lists = [...this.#listed.values(), first].map((catalog) =>
      catalog.list().catch(problemOf),
    );
    const results = await Promise.all(lists);
    yield results.flatMap((result) =>
      Array.isArray(result) ? result.map(({ entry }) => entry) : [],
    );
    for (const result of results) if (!Array.isArray(result)) yield result;
    if (includeBrowsable)
      for (const catalog of this.browsable.values()) yield* tablesBelow(catalog, []);
  }

  /** Every catalog is asked, since one that cannot answer must not hide the others' tables. */
  async find(id: string, last?: Catalog): Promise<TableHandle | undefined> {
    const failures: unknown[] = [];
    for (const catalog of [
      ...this.browsable.values(),
      ...this.#listed.values(),
      ...(last ? [last] : []),
    ]) {
      const handle = await catalog.find(id).catch((error) => void failures.push(error));
      if (handle) return handle;
    }
    if (failures.length) throw failures.at(-1);
    return undefined;
  }
}
