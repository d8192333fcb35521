import { BergscopeError, fail, hasCode, problem, problemOf } from "../../problems/problem.ts";
import type { Problem } from "../../shapes/problem.ts";
import type { TableEntry } from "../../shapes/table.ts";
import type { Cache } from "../../storage/cache.ts";
import { baseName, parentOf } from "../../storage/paths.ts";
import { confined } from "../../storage/routed.ts";
import { schemeOf } from "../../storage/schemes.ts";
import type { Storage } from "../../storage/storage.ts";
import type { ListedCatalog, TableHandle, TablePlace, ViewHandle } from "../catalog.ts";
import { flagReason, ownerKey } from "../context.ts";
import { metadataFilesOf, readMetadataFile, readViewFile } from "../metadata-files.ts";
import { tableId } from "../table-id.ts";
import { isDirectoryTable, newestNumbered } from "./current-version.ts";
import { discoverTables, type FoundTable } from "./discover.ts";
import { peekFolder } from "./peek.ts";
import { rememberedVersion } from "./remembered-version.ts";
import { folderTable } from "./table.ts";

export interface FolderOptions {
  storage: Storage;
  cache: Cache;
  allowWrites: boolean;
  /** Locations outside the source in which its tables' files may lie. */
  allowed: string[];
  /** The current metadata files that a catalog has, by `ownerKey`. Their tables are left to it. */
  claimed?(): Promise<Set<string>>;
}

/** What is kept of a table between listings. */
interface ListedTable {
  entry: TableEntry;
  place: TablePlace;
  hasData: boolean;
}

// Hive-style warehouses keep the namespace `sales` in the folder `sales.db`.
const namespaceOf = (folders: string[]) => folders.map((name) => name.replace(/(?<=.)\.db$/, ""));

/** `levels` lie between the source and the table. A table with none takes its parent's name for one. */
function entryOf(source: string, levels: string[], folder: string, key: string, writable: boolean) {
  const name = baseName(folder);
  const namespace = namespaceOf(levels.length ? levels : [baseName(parentOf(folder)) || "local"]);
  // A table that is opened alone gets the name that it would have in its warehouse.
  const catalogLocation = source === folder ? parentOf(parentOf(folder)) : source;
  return {
    id: tableId(name, key),
    source: schemeOf(folder) ?? "folder",
    catalog: baseName(catalogLocation).replace(/:$/, "") || "local",
    catalogLocation,
    namespace,
    name,
    writable,
  };
}

async function pinnedVersion(file: string, options: FolderOptions): Promise<ListedCatalog> {
  const parent = parentOf(file);
  const folder = baseName(parent) === "metadata" ? parentOf(parent) : parent;
  const readOnlyReason = problem("read_only_version", {});
  const current = async () => {
    const [metadata, newest] = await Promise.all([
      readMetadataFile(options, file),
      rememberedVersion(options, folder).catch((error) => void problemOf(error)),
    ]);
    const later = [...(newest ? [newest] : []), ...(newest?.alternatives ?? [])].find(
      (other) =>
        other.metadata.uuid === metadata.uuid &&
        other.file !== file &&
        other.metadata.lastUpdatedMs >= metadata.lastUpdatedMs,
    );
    const notices = later ? [problem("version_old", { file: baseName(later.file) })] : [];
    return { file, metadata, readOnlyReason, notices };
  };
  await current();
  const entry = entryOf(folder, [], folder, file, false);
  const handle = { ...folderTable({ ...options, folder, entry }, readOnlyReason), current };
  return {
    location: file,
    isManaged: false,
    list: async () => [entry],
    find: async (id) => (id === entry.id ? handle : undefined),
  };
}

/** Only its current metadata file tells a view's folder from a table's. */
const asView = ({ entry, storage, current }: TableHandle): ViewHandle => ({
  name: entry,
  load: () =>
    current().then(
      () => undefined,
      (error) =>
        hasCode(error, "view_unsupported")
          ? readViewFile(storage, String(problemOf(error).params.file))
          : Promise.reject(error),
    ),
});

/** Opens a table's folder, its `metadata` folder, one metadata file, or a warehouse. */
export async function openFolder(location: string, options: FolderOptions): Promise<ListedCatalog> {
  const isRemote = schemeOf(location) !== undefined;
  const readOnlyReason = isRemote
    ? problem("read_only_remote", {})
    : flagReason(options.allowWrites);
  const { storage } = options;
  const isJson = /\.json(\.gz)?$/i.test(location);
  // A web server may answer for a folder as it does for a file.
  if ((isJson || !isRemote) && (await storage.stat(location))) {
    if (!isJson) fail("not_a_table", { location });
    return pinnedVersion(location, options);
  }
  const isMetadataFolder =
    baseName(location) === "metadata" &&
    (await metadataFilesOf(storage, parentOf(location))).length;
  const root = isMetadataFolder ? parentOf(location) : location;

  const allowed = [root, ...options.allowed];

  function listedOf({ path, metadataFiles, contents }: FoundTable): ListedTable {
    const folder = [root, ...path].join("/");
    const newest = isDirectoryTable(metadataFiles) ? newestNumbered(metadataFiles) : undefined;
    const entry = entryOf(root, path.slice(0, -1), folder, folder, !readOnlyReason && !!newest);
    return { entry, place: { folder, newest, allowed }, hasData: contents.includes("data") };
  }

  const handleOf = ({ entry, place: { folder } }: ListedTable): TableHandle =>
    folderTable(
      { cache: options.cache, storage: confined(storage, allowed), folder, entry, allowed },
      readOnlyReason,
    );

  let tables = new Map<string, ListedTable>();
  let skipped: Problem[] = [];
  let listedMs = -Infinity;
  async function list(maxAgeMs = 0) {
    if (performance.now() - listedMs >= maxAgeMs) await discover();
    return [...tables.values()].map(({ entry }) => entry);
  }

  async function discover() {
    const claimed = await options.claimed?.();
    const isFree = ({ path, metadataFiles }: FoundTable) =>
      !claimed?.size ||
      !metadataFiles.some((name) =>
        claimed.has(ownerKey([root, ...path, "metadata", name].join("/"))),
      );
    const found = await discoverTables(storage, root);
    const free = found.tables.filter(isFree).map(listedOf);
    tables = new Map(free.map((table) => [table.entry.id, table]));
    skipped = found.skipped;
    listedMs = performance.now();
  }

  await discover();
  const [first, second] = tables.values();
  // With no table, what was skipped is the likely cause.
  if (!first) throw new BergscopeError(skipped[0] ?? problem("no_table", { location }));
  // A lone table that cannot be read is a mistake to report at once; in a warehouse the rest works.
  if (!second) await handleOf(first).current();
  return {
    location,
    isManaged: false,
    list,
    ...(first.place.folder === root && !second && { onlyTable: first.entry }),
    skipped: () => skipped,
    views: async () =>
      [...tables.values()].flatMap((table) => (table.hasData ? [] : asView(handleOf(table)))),
    peek: async ({ id }) =>
      peekFolder(storage, tables.get(id)?.place ?? fail("table_not_found", { id })),
    ...(!isRemote && { localPlace: (id: string) => tables.get(id)?.place }),
    async find(id) {
      const table = tables.get(id);
      return table && handleOf(table);
    },
  };
}
