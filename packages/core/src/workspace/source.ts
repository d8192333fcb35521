import type { Catalog, ListedCatalog } from "../catalog/catalog.ts";
import type { CatalogContext } from "../catalog/context.ts";
import { openFolder } from "../catalog/folder/catalog.ts";
import { sqlCatalogAt } from "../catalog/metastore/sql.ts";
import { openCatalog, unusedSettings } from "../catalog/registry.ts";
import { tableId } from "../catalog/table-id.ts";
import { kindOf } from "../problems/messages.ts";
import { BergscopeError, problem, problemOf } from "../problems/problem.ts";
import type { Problem } from "../shapes/problem.ts";
import type { TableEntry } from "../shapes/table.ts";
import { normalPath } from "../storage/paths.ts";
import { openStorage } from "../storage/registry.ts";
import { schemeOf } from "../storage/schemes.ts";
import type { Properties } from "../storage/storage.ts";
import type { Batch } from "./listing.ts";
import { checkStorage, withStep } from "./opening.ts";
import { LATE, PROMPT_MS, within } from "./patience.ts";

/** A table, a metadata file or a warehouse; or a catalog, by its PyIceberg properties. */
export type SourceRequest = { location: string } | { name: string; properties: Properties };

/** A source whose settings are looked up anew at each try, as they may have been mended. */
export interface SavedSource {
  id: string;
  label: string;
  resolve(): Promise<SourceRequest>;
}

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

const labelOf = (request: SourceRequest) =>
  "location" in request ? normalPath(request.location) : request.name;

/** One thing that the user asked to open. It loads, and fails, apart from the others. */
export class Source {
  id: string;
  readonly label: string;
  /** Whether it was named at the start, and so stays open. */
  isGiven = false;
  /** None until it has opened. */
  catalogs: Catalog[] = [];
  /** Those of its last listing. */
  tables: TableEntry[] = [];
  /** Why its last try failed. */
  failure: Problem | undefined;
  /** What there is to say of its settings. */
  notices: Problem[] = [];
  readonly #resolve: SavedSource["resolve"];
  readonly #context: CatalogContext;
  #request: SourceRequest | undefined;
  #loading: Promise<TableEntry[]> | undefined;

  constructor(wanted: SourceRequest | SavedSource, context: CatalogContext) {
    const isSaved = "resolve" in wanted;
    this.label = isSaved ? wanted.label : labelOf(wanted);
    this.id = isSaved ? wanted.id : tableId("source", this.label);
    this.#resolve = isSaved ? wanted.resolve : async () => wanted;
    this.#context = context;
  }

  /** Its location or its catalog's name, however that was typed. */
  get name(): string {
    return this.#request ? labelOf(this.#request) : this.label;
  }

  get skipped(): Problem[] {
    return this.catalogs.filter(isListed).flatMap((catalog) => catalog.skipped?.() ?? []);
  }

  async #open(): Promise<Catalog[]> {
    const request = await this.#resolve();
    this.#request = request;
    if ("location" in request) return openLocation(normalPath(request.location), this.#context);
    const settings = unusedSettings(request.name, request.properties).join("`, `");
    this.notices = settings ? [problem("settings_unused", { source: this.label, settings })] : [];
    const catalog = await openCatalog(request.name, request.properties, this.#context);
    if (!isListed(catalog)) this.notices.push(...(catalog.notices ?? []));
    return [catalog];
  }

  async #load(): Promise<TableEntry[]> {
    try {
      // A folder is listed as it opens.
      const maxAgeMs = this.catalogs.length ? 0 : PROMPT_MS;
      if (!this.catalogs.length) this.catalogs = await this.#open();
      const lists = await Promise.all(
        this.catalogs.filter(isListed).map((each) => each.list(maxAgeMs)),
      );
      this.failure = undefined;
      this.tables = lists.flat();
      return this.tables;
    } catch (error) {
      const request = this.#request;
      const isLocal = !request || ("location" in request && !schemeOf(request.location));
      const hasUri = request && "properties" in request && request.properties.uri;
      this.failure = isLocal
        ? problemOf(error)
        : withStep(problemOf(error), hasUri ? { reaching: "uri" } : {});
      throw new BergscopeError(this.failure);
    }
  }

  /** Opens it if need be, and lists it. A browsable catalog gives no tables until it is browsed. */
  load(): Promise<TableEntry[]> {
    this.#loading ??= this.#load().finally(() => {
      this.#loading = undefined;
    });
    return this.#loading;
  }

  /** Why its tables' files cannot be read, if that shows soon. */
  async storageProblems(): Promise<Problem[]> {
    const checks = this.catalogs.map((catalog) => checkStorage(catalog, this.tables));
    const found = await within(2 * PROMPT_MS, Promise.all(checks));
    return found === LATE ? [] : found.flat();
  }

  /** Its tables and problems. If it is slow, its tables are those of the last listing. */
  async batches(): Promise<Batch[]> {
    const loaded = await within(PROMPT_MS, this.load().catch(problemOf));
    const slow = [this.tables, problem("source_slow", { source: this.label })];
    return [...(loaded === LATE ? slow : [loaded]), ...this.skipped];
  }
}
