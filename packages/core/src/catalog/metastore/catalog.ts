import { nextVersion } from "../../metadata/transaction.ts";
import { fail, problem, problemOf } from "../../problems/problem.ts";
import type { TableEntry } from "../../shapes/table.ts";
import { baseName, normalPath, parentOf, relativeTo } from "../../storage/paths.ts";
import { openStorage } from "../../storage/registry.ts";
import type { Properties, Storage } from "../../storage/storage.ts";
import type { ListedCatalog, Pointer, TableHandle, TableName } from "../catalog.ts";
import { type CatalogContext, catalogTable, flagReason, ownerKey } from "../context.ts";
import {
  catalogVersion,
  metadataBytes,
  metadataSuffix,
  readMetadataFile,
  readViewFile,
} from "../metadata-files.ts";
import { tableId } from "../table-id.ts";

export interface MetastoreTable extends TableName {
  catalog: string;
  /** What the metastore finds it by. */
  key: string[];
  metadataLocation: string;
}

/** A store of each table's current metadata file. Bergscope reads and writes the files itself. */
export interface Metastore {
  source: string;
  location: string;
  /** The folder that it lies in, and may have been copied with. */
  home?: string;
  list(): Promise<MetastoreTable[]>;
  views(): Promise<MetastoreTable[]>;
  locate(key: string[]): Promise<string | undefined>;
  /** False if the table is no longer at `from`. A failure has changed nothing. */
  swap(key: string[], from: string, to: string): Promise<boolean>;
}

export interface MetastoreCatalog extends ListedCatalog {
  /** The current metadata files, by `ownerKey`. */
  currentFiles(): Promise<string[]>;
}

/** A warehouse that was copied with its catalog still names the files of the original. */
async function copiedFile(
  storage: Storage,
  home: string,
  recorded: string,
): Promise<string | undefined> {
  if (relativeTo(home, (await storage.realPath?.(recorded)) ?? recorded) !== undefined)
    return undefined;
  const parts = recorded.split("/");
  for (let first = 1; first < parts.length - 2 && !parts.includes(".."); first++) {
    const candidate = [home, ...parts.slice(first)].join("/");
    if (await storage.stat(candidate)) return candidate;
  }
  return undefined;
}

async function isWithin(storage: Storage, roots: string[], path: string): Promise<boolean> {
  const real = async (each: string) => (await storage.realPath?.(each)) ?? each;
  const [found, ...folders] = await Promise.all([real(path), ...roots.map(real)]);
  const isPlain = !path.split("/").includes("..");
  return isPlain && folders.some((root) => relativeTo(root, found) !== undefined);
}

/** `foundIn` is the opened folder of a catalog that the user did not name. It leads nowhere else. */
export function metastoreCatalog(
  metastore: Metastore,
  properties: Properties,
  context: CatalogContext,
  foundIn?: string,
): MetastoreCatalog {
  const { cache, allowWrites } = context;
  const { source, location, home } = metastore;
  const storage = openStorage(context, { own: properties });
  const isAllowed = async (path: string) =>
    foundIn === undefined || isWithin(storage, [foundIn, ...context.allowed], path);

  const entryOf = ({ catalog, namespace, name, key }: MetastoreTable): TableEntry => ({
    id: tableId(name, JSON.stringify([location, ...key])),
    source,
    catalog,
    catalogLocation: location,
    namespace,
    name,
    writable: allowWrites,
  });

  async function fileAt(recorded: string) {
    const copy = home === undefined ? home : await copiedFile(storage, home, normalPath(recorded));
    const file = copy ?? normalPath(recorded);
    if (!(await isAllowed(file))) fail("path_outside", { file });
    return { file, copy };
  }

  async function handleOf(table: MetastoreTable): Promise<TableHandle> {
    const entry = entryOf(table);

    async function current(): Promise<Pointer> {
      const recorded =
        (await metastore.locate(table.key)) ?? fail("table_not_found", { id: entry.id });
      const { file, copy } = await fileAt(recorded);
      const readOnlyReason = copy ? problem("read_only_copied", {}) : flagReason(allowWrites);
      const metadata = await readMetadataFile({ storage, cache }, file);
      return { file, recorded, metadata, readOnlyReason, notices: [] };
    }

    const commit: TableHandle["commit"] = async (base, { updates, now }) => {
      const { file, recorded = file } = base;
      const next = nextVersion(base, updates, now);
      const version = String((catalogVersion(baseName(file)) ?? -1) + 1).padStart(5, "0");
      const name = `${version}-${crypto.randomUUID()}${metadataSuffix(next)}`;
      await storage.replace(`${parentOf(file)}/${name}`, metadataBytes(next));
      let isSwapped = false;
      try {
        isSwapped = await metastore.swap(table.key, recorded, `${parentOf(recorded)}/${name}`);
        return isSwapped;
      } finally {
        // Opened by its folder, the table would show the file of a failed commit as its newest.
        if (!isSwapped) await storage.remove(`${parentOf(file)}/${name}`).catch(problemOf);
      }
    };

    const handle = catalogTable(entry, await current(), storage, context);
    if (!(await isAllowed(handle.folder))) fail("path_outside", { file: handle.folder });
    const permitted = await Promise.all(handle.allowed.map(isAllowed));
    const allowed = [
      ...handle.allowed.filter((_, index) => permitted[index]),
      ...(foundIn ? [foundIn] : []),
    ];
    return { ...handle, allowed, current, commit };
  }

  let listedFiles = new Map<string, string>();
  return {
    location,
    isManaged: true,
    async list() {
      const tables = (await metastore.list()).map((table) => ({ ...table, entry: entryOf(table) }));
      listedFiles = new Map(
        tables.map(({ entry, metadataLocation }) => [entry.id, metadataLocation]),
      );
      return tables.map(({ entry }) => entry);
    },
    async peek({ id }) {
      const { file } = await fileAt(listedFiles.get(id) ?? fail("table_not_found", { id }));
      return readMetadataFile({ storage }, file);
    },
    async find(id) {
      const table = (await metastore.list()).find((each) => entryOf(each).id === id);
      return table && handleOf(table);
    },
    views: async () =>
      (await metastore.views()).map(({ catalog, namespace, name, metadataLocation }) => ({
        name: { catalog, namespace, name },
        load: async () => readViewFile(storage, (await fileAt(metadataLocation)).file),
      })),
    currentFiles: async () =>
      [...(await metastore.list()), ...(await metastore.views())].map(({ metadataLocation }) =>
        ownerKey(metadataLocation),
      ),
  };
}
