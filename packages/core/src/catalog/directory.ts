import { fail, problem } from "../problems/problem.ts";
import type { Cache } from "../storage/cache.ts";
import { baseName, parentOf } from "../storage/paths.ts";
import type { Storage } from "../storage/storage.ts";
import type { Catalog, TableHandle } from "./catalog.ts";
import { isDirectoryTable } from "./current-version.ts";
import { discoverTables, type FoundTable, metadataFilesOf } from "./discover.ts";
import { folderTable } from "./folder-table.ts";
import { readMetadataFile } from "./metadata-files.ts";
import { tableId } from "./table-id.ts";

export interface DirectoryOptions {
  storage: Storage;
  cache: Cache;
  allowWrites: boolean;
  /** Locations outside the source in which its tables' files may lie. */
  allowed: string[];
}

// Hive-style warehouses keep the namespace `sales` in the folder `sales.db`.
const namespaceOf = (folders: string[]) => folders.map((name) => name.replace(/(?<=.)\.db$/, ""));

function entryOf(folder: string, key: string, levels: string[], writable: boolean) {
  const name = baseName(folder);
  const namespace = namespaceOf(levels.length ? levels : [baseName(parentOf(folder)) || "local"]);
  return { id: tableId(name, key), source: "folder", namespace, name, writable };
}

async function pinnedVersion(file: string, options: DirectoryOptions): Promise<Catalog> {
  const parent = parentOf(file);
  const folder = baseName(parent) === "metadata" ? parentOf(parent) : parent;
  const readOnlyReason = problem("read_only_version", {});
  const current = async () => {
    return { file, metadata: await readMetadataFile(options, file), readOnlyReason, notices: [] };
  };
  await current();
  const entry = entryOf(folder, file, [], false);
  const handle = { ...folderTable({ ...options, folder, entry }, readOnlyReason), current };
  return { list: async () => [handle], find: async (id) => (id === entry.id ? handle : undefined) };
}

/** Opens a table's folder, its `metadata` folder, one metadata file, or a warehouse. */
export async function openDirectory(location: string, options: DirectoryOptions): Promise<Catalog> {
  const { storage, allowWrites } = options;
  if (await storage.stat(location)) {
    if (!/\.json(\.gz)?$/i.test(location)) fail("not_a_table", { location });
    return pinnedVersion(location, options);
  }
  const isMetadataFolder =
    baseName(location) === "metadata" &&
    (await metadataFilesOf(storage, parentOf(location))).length;
  const root = isMetadataFolder ? parentOf(location) : location;

  function handleOf({ path, metadataFiles }: FoundTable): TableHandle {
    const folder = [root, ...path].join("/");
    const writable = allowWrites && isDirectoryTable(metadataFiles);
    const entry = entryOf(folder, folder, path.slice(0, -1), writable);
    const table = { ...options, folder, entry, allowed: [root, ...options.allowed] };
    return folderTable(table, allowWrites ? null : problem("read_only_flag", {}));
  }

  let handles: TableHandle[] = [];
  async function list() {
    handles = (await discoverTables(storage, root)).map(handleOf);
    return handles;
  }

  const [first, second] = await list();
  if (!first) fail("no_table", { location });
  // A lone table that cannot be read is a mistake to report at once; in a warehouse the rest works.
  if (!second) await first.current();
  return { list, find: async (id) => handles.find((handle) => handle.entry.id === id) };
}
