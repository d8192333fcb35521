import { fail, problem } from "../../problems/problem.ts";
import type { Cache } from "../../storage/cache.ts";
import { baseName, parentOf } from "../../storage/paths.ts";
import { confined, schemeOf } from "../../storage/routed.ts";
import type { Storage } from "../../storage/storage.ts";
import type { Catalog, TableHandle } from "../catalog.ts";
import { flagReason, ownerKey } from "../context.ts";
import { metadataFilesOf, readMetadataFile } from "../metadata-files.ts";
import { tableId } from "../table-id.ts";
import { isDirectoryTable } from "./current-version.ts";
import { discoverTables, type FoundTable } from "./discover.ts";
import { folderTable } from "./table.ts";

export interface DirectoryOptions {
  storage: Storage;
  cache: Cache;
  allowWrites: boolean;
  /** Locations outside the source in which its tables' files may lie. */
  allowed: string[];
  /** The current metadata files that a catalog has, by `ownerKey`. Their tables are left to it. */
  claimed?(): Promise<Set<string>>;
}

// Hive-style warehouses keep the namespace `sales` in the folder `sales.db`.
const namespaceOf = (folders: string[]) => folders.map((name) => name.replace(/(?<=.)\.db$/, ""));

function entryOf(folder: string, key: string, levels: string[], writable: boolean) {
  const name = baseName(folder);
  const namespace = namespaceOf(levels.length ? levels : [baseName(parentOf(folder)) || "local"]);
  return {
    id: tableId(name, key),
    source: schemeOf(folder) ?? "folder",
    namespace,
    name,
    writable,
  };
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

  function handleOf({ path, metadataFiles }: FoundTable): TableHandle {
    const folder = [root, ...path].join("/");
    const writable = !readOnlyReason && isDirectoryTable(metadataFiles);
    const entry = entryOf(folder, folder, path.slice(0, -1), writable);
    const allowed = [root, ...options.allowed];
    return folderTable(
      { cache: options.cache, storage: confined(storage, allowed), folder, entry, allowed },
      readOnlyReason,
    );
  }

  let handles: TableHandle[] = [];
  async function list() {
    const claimed = await options.claimed?.();
    const isFree = ({ path, metadataFiles }: FoundTable) =>
      !metadataFiles.some((name) =>
        claimed?.has(ownerKey([root, ...path, "metadata", name].join("/"))),
      );
    handles = (await discoverTables(storage, root)).filter(isFree).map(handleOf);
    return handles;
  }

  const [first, second] = await list();
  if (!first) fail("no_table", { location });
  // A lone table that cannot be read is a mistake to report at once; in a warehouse the rest works.
  if (!second) await first.current();
  return { list, find: async (id) => handles.find((handle) => handle.entry.id === id) };
}
