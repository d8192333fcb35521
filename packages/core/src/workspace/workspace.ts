import { LRUCache } from "lru-cache";
import { z } from "zod";
import type { TableHandle } from "../catalog/catalog.ts";
import type { CatalogContext } from "../catalog/context.ts";
import { bestNamesakes, fullName, SANDBOX } from "../catalog/names.ts";
import { openTable, type Table } from "../catalog/table.ts";
import { decodeCursor } from "../formats/page-cursor.ts";
import { baseOf } from "../metadata/base.ts";
import { commitChanges } from "../plan/commit.ts";
import type { ChangeRequest } from "../plan/plan.ts";
import { fail, problemOf } from "../problems/problem.ts";
import { columnMentions } from "../readers/column-mentions.ts";
import type { ReaderIndex } from "../readers/reader-index.ts";
import { basisOfTable } from "../review/basis.ts";
import type { ReviewScript } from "../review/read-script.ts";
import { type ReviewOptions, reviewScripts } from "../review/review.ts";
import type { Problem } from "../shapes/problem.ts";
import type { Contents, SourceList, TableEntry, TableList } from "../shapes/table.ts";
import { partsOfName } from "../sql/script.ts";
import { MemoryStorage } from "../storage/memory.ts";
import { baseName } from "../storage/paths.ts";
import { openStorage } from "../storage/registry.ts";
import { schemeOf } from "../storage/schemes.ts";
import type { Properties } from "../storage/storage.ts";
import { openByName } from "./by-name.ts";
import { CommitRecords } from "./commit-records.ts";
import { type CreateOptions, createTables } from "./create.ts";
import { seedDemoTables } from "./demo/seed.ts";
import { TableInventory } from "./inventory/inventory.ts";
import type { Listing } from "./listing.ts";
import { NameIndex } from "./name-search.ts";
import { catalogContextOf, type WorkspaceOptions } from "./options.ts";
import { Readers } from "./readers.ts";
import { rehearse } from "./rehearse.ts";
import { rehearseScript } from "./rehearse-script.ts";
import { ReviewBases } from "./review-bases.ts";
import { Sandbox } from "./sandbox.ts";
import type { SavedSource, SourceRequest } from "./source.ts";
import { Sources } from "./sources.ts";

/** The sandbox and the user's sources: every table that can be opened. */
export class Workspace {
  readonly inventory: TableInventory;
  readonly #context: CatalogContext;
  readonly #sandbox: Sandbox;
  readonly #sources: Sources;
  readonly #readers: Readers;
  readonly #reviewBases: ReviewBases;
  readonly #commits: CommitRecords;
  readonly #names = new NameIndex();
  readonly #lastOpened = new LRUCache<string, Table>({ max: 4, ttl: 60_000, ttlAutopurge: true });
  #listing: Listing | undefined;

  constructor(options: WorkspaceOptions) {
    const context = catalogContextOf(options);
    const { sandboxFolder = "/sandbox", sandboxLock = (work) => work() } = options;
    this.#context = context;
    const storage =
      options.sandboxFolder === undefined ? new MemoryStorage() : openStorage(context);
    this.#sandbox = new Sandbox(storage, sandboxFolder, context.cache, (work) =>
      sandboxLock(work).finally(() => this.inventory.noteChange(this.#sandbox)),
    );
    this.#sources = new Sources(context);
    this.#readers = new Readers(this.#sources, this.#sandbox, context.local, options.readers);
    this.#reviewBases = new ReviewBases({
      sources: this.#sources,
      sandbox: this.#sandbox,
      open: (id) => this.open(id),
      readers: (places) => this.#readers.readIn(places),
    });
    this.#commits = new CommitRecords(storage, `${sandboxFolder}/.commits`);
    this.inventory = new TableInventory({
      catalogs: () => [...this.#sources.all, this.#sandbox],
      retryUnopened: () => this.#sources.retryUnopened(),
      open: (id) => this.open(id),
      demand: context.http.demand,
    });
  }

  seedDemoTables(): Promise<Problem[]> {
    return seedDemoTables(this.#sandbox);
  }

  /** Opens a table's folder, a metadata file or a warehouse, and gives the tables in it. */
  async addSource(location: string): Promise<TableEntry[]> {
    return (await this.#sources.add({ location })).tables;
  }

  /** Opens a catalog by the properties that PyIceberg takes. */
  async addCatalog(name: string, properties: Properties): Promise<TableEntry[]> {
    return (await this.#sources.add({ name, properties })).tables;
  }

  /** Opens either, and also says what it skipped, does not use, or cannot read. */
  async openSource(wanted: SourceRequest | SavedSource): Promise<TableList> {
    const source = await this.#sources.add(wanted);
    this.inventory.noteSourcesChanged();
    const problems = [...(await source.storageProblems()), ...source.notices, ...source.skipped];
    return { tables: source.tables, problems, next: null };
  }

  /** Opens in the background what was open before. A failure shows in every listing. */
  restoreSources(saved: SavedSource[]): void {
    this.#sources.restore(saved);
  }

  /** A source that was given to `openSources` stays open. */
  closeSource(id: string): void {
    this.#sources.remove(id);
    this.#lastOpened.clear();
    this.#names.forget();
    this.inventory.noteSourcesChanged();
  }

  /** Fails only if none opens. The problems of the others are given, and stay in every listing. */
  openSources(requests: SourceRequest[]): Promise<Problem[]> {
    return this.#sources.addAll(requests);
  }

  /** Fails if a path among the readers is missing, or is neither SQL nor a dbt manifest. */
  checkReaders(): Promise<void> {
    return this.#readers.check();
  }

  /** Reads the views of the open catalogs and the readers' files afresh. */
  readers(): Promise<ReaderIndex> {
    return this.#readers.read();
  }

  /** The mentions of a column, among readers that were read a short while ago at most. */
  async mentions(id: string, fieldId: number, { fresh = false } = {}) {
    const table = await this.open(id);
    return columnMentions(table, fieldId, await (fresh ? this.readers() : this.#readers.recent()));
  }

  /** Runs a request, whose remote reads are broken off once nobody waits for any. */
  serving<Result>(signal: AbortSignal | undefined, work: () => Promise<Result>): Promise<Result> {
    return this.#context.http.demand.during(signal, work);
  }

  /** The open catalogs that are browsed with `contents`. */
  get catalogs(): SourceList["catalogs"] {
    return this.#sources.browsable.map(({ id, name, source }) => ({ id, name, source }));
  }

  get sources() {
    return { opened: this.#sources.opened, startTableId: this.#sources.onlyGiven ?? null };
  }

  #browsable(id: string) {
    return (
      this.#sources.browsable.find((each) => each.id === id) ?? fail("catalog_not_open", { id })
    );
  }

  contents(catalogId: string, namespace: string[], cursor?: string): Promise<Contents> {
    return this.#browsable(catalogId).contents(namespace, cursor);
  }

  /** The table or namespace of a name, written as in SQL, below a namespace that need not be listed. */
  async named(catalogId: string, namespace: string[], name: string): Promise<Contents> {
    const catalog = this.#browsable(catalogId);
    const found = await openByName(catalog, [...namespace, ...partsOfName(name)]);
    this.inventory.noteChange(catalog);
    return found;
  }

  /** A page of all tables, or of just those that are not in a browsable catalog. */
  list(cursor?: string, { browsable = true } = {}): Promise<TableList> {
    const start = cursor ? decodeCursor(z.int().nonnegative(), cursor) : 0;
    // What the user is shown must also be what names are looked for in.
    if (!cursor) this.#names.forget();
    const fresh = () => this.#sources.listing(this.#sandbox, browsable);
    if (!browsable) return fresh().page(start);
    // Later pages go on with the same walk, so that no catalog is asked twice.
    this.#listing = (cursor && this.#listing) || fresh();
    return this.#listing.page(start);
  }

  #searchName(written: string[]) {
    return this.#names.search(this.#sources.all, this.#sandbox, written);
  }

  /** The tables that a name fits best. It is written as in SQL, with as many parts as are known. */
  async lookUp(name: string): Promise<TableList> {
    const written = partsOfName(name);
    const search = await this.#searchName(written);
    return { tables: bestNamesakes(written, search), problems: search.problems, next: null };
  }

  /** A rehearsal copy reads remote files with the credentials of its original, if that is open. */
  async #withOriginalStorage(handle: TableHandle): Promise<TableHandle> {
    const { id, placements = [] } = handle.original ?? {};
    if (!id || placements.every(({ folder }) => !schemeOf(folder))) return handle;
    const original = await this.#sources.find(id).catch((error) => void problemOf(error));
    // A catalog's storage serves local paths too, and is not yet confined to its table.
    return original?.isManaged ? { ...handle, storage: original.storage } : handle;
  }

  async #find(id: string): Promise<TableHandle> {
    const [sources, sandbox] = [this.#sources, this.#sandbox];
    if (sandbox.knows(id)) return (await sandbox.find(id)) ?? fail("table_not_found", { id });
    const found = await sources
      .find(id)
      .catch(async (error) => (await sandbox.find(id)) ?? Promise.reject(error));
    return (
      found ??
      (await sandbox.find(id)) ??
      (await sources.findInUnopened(id)) ??
      fail("table_not_found", { id })
    );
  }

  /** Forgets all that was read of a table, so that it is read from its storage again. */
  async forget(id: string): Promise<void> {
    const handle = await this.#find(id);
    const { cache, folder } = handle;
    const pointer = await handle.current().catch((error) => void problemOf(error));
    const scope = `${pointer?.metadata.uuid}\n`;
    // A catalog's metadata file may lie outside the folder.
    const isCurrentFile = (key: string) =>
      handle.isManaged && pointer !== undefined && key.includes(`/${baseName(pointer.file)}`);
    cache.forget(
      (key) => key.startsWith(scope) || key.includes(`${folder}/`) || isCurrentFile(key),
    );
    this.inventory.noteChange(id);
    this.#lastOpened.delete(id);
  }

  async open(id: string): Promise<Table> {
    const handle = await this.#withOriginalStorage(await this.#find(id));
    const searchName = (written: string[]) => this.#searchName(written);
    const table = { ...(await openTable(handle)), searchName };
    this.#lastOpened.set(id, table);
    return table;
  }

  /** The table as it was last opened, if it had this base then, which asks nothing of its source. */
  async openAt(id: string, base: string | undefined): Promise<Table> {
    const last = this.#lastOpened.get(id);
    return last && baseOf(last.metadata) === base ? last : this.open(id);
  }

  /** Commits all of the changes or none. With a `commitId`, at most once. */
  async commit(
    id: string,
    base: string,
    request: ChangeRequest,
    commitId?: string,
  ): Promise<Table> {
    const committing =
      commitId === undefined
        ? commitChanges(await this.open(id), base, request)
        : this.#commits.commit(id, () => this.open(id), commitId, base, request);
    return committing.finally(() => this.inventory.noteChange(id));
  }

  /** Finds out what became of a commit whose reply was lost, and keeps it from landing later. */
  settleCommit(id: string, commitId: string) {
    return this.#commits.settle(id, () => this.open(id), commitId);
  }

  /** Gives the script's first table. Its notices name any others. */
  async create(sql: string, options?: CreateOptions): Promise<Table> {
    const { id, notices } = await createTables(this.#sandbox, sql, options, (written) =>
      this.#searchName(written),
    );
    const table = await this.open(id);
    return { ...table, pointer: { ...table.pointer, notices } };
  }

  async rehearse(id: string): Promise<Table> {
    const opened = await this.open(id);
    const copy = await this.#sandbox.exclusively(async () => {
      // A sandbox table may have been reset or deleted meanwhile.
      const table = opened.handle.entry.source === SANDBOX ? await this.open(id) : opened;
      return rehearse(this.#sandbox, table);
    });
    return this.open(copy.id);
  }

  async #basisFor({ tableId, basis }: ReviewOptions, isPatient?: boolean) {
    return tableId === undefined
      ? this.#reviewBases.get(basis, isPatient)
      : basisOfTable(await this.open(tableId));
  }

  /** Judges scripts on all open tables. With `isPatient`, a slow source is waited for without limit. */
  async review(scripts: ReviewScript[], options: ReviewOptions & { isPatient?: boolean } = {}) {
    const basis = await this.#basisFor(options, options.isPatient);
    return (await reviewScripts(basis, scripts, options)).review;
  }

  /** Commits scripts to copies of their tables as those are now. */
  async rehearseScripts(scripts: ReviewScript[], options: ReviewOptions = {}) {
    const basis = await this.#basisFor({ tableId: options.tableId });
    const reviewed = await reviewScripts(basis, scripts, options);
    return rehearseScript(this.#sandbox, (id) => this.open(id), reviewed);
  }

  /** Removes files of a sandbox table, unless a rehearsal copy shares them. */
  async #removeFrom(id: string, remove: (handle: TableHandle) => Promise<void>): Promise<void> {
    const handle = await this.#find(id);
    if (handle.entry.source !== SANDBOX) fail("not_in_sandbox", { table: handle.entry.name });
    await this.#sandbox.exclusively(async () => {
      const [copy] = await this.#sandbox.copiesOf(handle);
      if (copy) fail("table_shared", { copy: fullName(copy) });
      await remove(handle);
    });
    this.#lastOpened.delete(id);
  }

  async reset(id: string): Promise<Table> {
    await this.#removeFrom(id, (handle) => this.#sandbox.reset(handle));
    return this.open(id);
  }

  delete(id: string): Promise<void> {
    return this.#removeFrom(id, async (handle) => {
      await this.#sandbox.delete(handle);
      await this.#commits.forget(handle);
    });
  }
}
