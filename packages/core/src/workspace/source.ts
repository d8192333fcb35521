import type { Catalog, ListedCatalog } from "../catalog/catalog.ts";
import type { CatalogContext } from "../catalog/context.ts";
import { openFolder } from "../catalog/folder/catalog.ts";
import { sqlCatalogAt } from "../catalog/metastore/sql.ts";
import { openCatalog } from "../catalog/registry.ts";
import { kindOf } from "../problems/messages.ts";
import { problem, problemOf } from "../problems/problem.ts";
import type { Problem } from "../shapes/problem.ts";
import type { TableEntry } from "../shapes/table.ts";
import { normalPath } from "../storage/paths.ts";
import { openStorage } from "../storage/registry.ts";
import { schemeOf } from "../storage/schemes.ts";
import type { Properties } from "../storage/storage.ts";
import type { Batch } from "./listing.ts";
import { LATE, PROMPT_MS, within } from "./patience.ts";

/** A table, a metadata file or a warehouse; or a catalog, by its PyIceberg properties. */
export type SourceRequest = { location: string } | { name: string; properties: Properties };

const DATABASE_FILE = /\.(db|sqlite3?)$/i;

async function sqlCatalogsAt(location: string, context: CatalogContext) {
  const inside = (await context.local.list(location)).flatMap(({ name, isFolder }) =>
    isFolder ? [] : `${location}/${name}`,
  );
  const files = [location, ...inside].filter((path) => DATABASE_FILE.test(path));
  const found = await Promise.all(
    files.map((file) => sqlCatalogAt(file, {}, context, file === location ? undefined : location)),
  );
  return found.flatMap((catalog) => catalog ?? []);
}

/** A folder, with any SQLite catalog in it. */
async function openLocation(location: string, context: CatalogContext): Promise<Catalog[]> {
  const catalogs = schemeOf(location) ? [] : await sqlCatalogsAt(location, context);
  const claimed = async () =>
    new Set((await Promise.all(catalogs.map((each) => each.currentFiles()))).flat());
  const options = { ...context, storage: openStorage(context), claimed };
  const folder = await openFolder(location, options).catch((error) => {
    if (!catalogs.length || kindOf(problemOf(error).code) !== "invalid") throw error;
  });
  return [...catalogs, ...(folder ? [folder] : [])];
}

const isListed = (catalog: Catalog): catalog is ListedCatalog => "list" in catalog;

/** One thing that the user asked to open. It loads, and fails, apart from the others. */
export class Source {
  readonly label: string;
  /** None until it has opened. */
  catalogs: Catalog[] = [];
  readonly #open: () => Promise<Catalog[]>;
  #loading: Promise<TableEntry[]> | undefined;
  #tables: TableEntry[] = [];

  constructor(request: SourceRequest, context: CatalogContext) {
    this.label = "location" in request ? normalPath(request.location) : request.name;
    this.#open = async () =>
      "location" in request
        ? openLocation(this.label, context)
        : [await openCatalog(request.name, request.properties, context)];
  }

  get skipped(): Problem[] {
    return this.catalogs.filter(isListed).flatMap((catalog) => catalog.skipped?.() ?? []);
  }

  async #load(): Promise<TableEntry[]> {
    // A folder is listed as it opens.
    const maxAgeMs = this.catalogs.length ? 0 : PROMPT_MS;
    if (!this.catalogs.length) this.catalogs = await this.#open();
    const lists = await Promise.all(
      this.catalogs.filter(isListed).map((each) => each.list(maxAgeMs)),
    );
    this.#tables = lists.flat();
    return this.#tables;
  }

  /** Opens it if need be, and lists it. A browsable catalog gives no tables until it is browsed. */
  load(): Promise<TableEntry[]> {
    this.#loading ??= this.#load().finally(() => {
      this.#loading = undefined;
    });
    return this.#loading;
  }

  /** Its tables and problems. If it is slow, its tables are those of the last listing. */
  async batches(): Promise<Batch[]> {
    const loaded = await within(PROMPT_MS, this.load().catch(problemOf));
    const slow = [this.#tables, problem("source_slow", { source: this.label })];
    return [...(loaded === LATE ? slow : [loaded]), ...this.skipped];
  }
}
