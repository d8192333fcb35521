import { nextVersion } from "../../metadata/transaction.ts";
import { BergscopeError, fail, hasCode, problem, problemOf } from "../../problems/problem.ts";
import type { Problem } from "../../shapes/problem.ts";
import type { TableEntry } from "../../shapes/table.ts";
import { baseName, normalPath, parentOf, relativeTo } from "../../storage/paths.ts";
import { openStorage } from "../../storage/registry.ts";
import { schemeOf } from "../../storage/schemes.ts";
import type { Properties, Storage } from "../../storage/storage.ts";
import type { Pointer, TableHandle } from "../catalog.ts";
import { lookForCommit } from "../commit-outcome.ts";
import { type CatalogContext, catalogTable, flagReason } from "../context.ts";
import {
  catalogVersion,
  metadataBytes,
  metadataSuffix,
  readMetadataFile,
  readViewFile,
} from "../metadata-files.ts";

/** A store of each table's current metadata file. Bergscope reads and writes the files itself. */
export interface Metastore {
  source: string;
  location: string;
  /** The folder that it lies in, and may have been copied with. */
  home?: string;
  /** Its servers, unless it is a file. */
  hosts?: string[];
  locate(key: string[]): Promise<string | undefined>;
  /**
   * False if the table is no longer at `from`. A failure has changed nothing, unless it is
   * `commit_unknown`. A metastore that is only read has the reason here.
   */
  swap: ((key: string[], from: string, to: string) => Promise<boolean>) | Problem;
}

const THIS_MACHINE = /^(localhost|127(\.\d+){3}|\[?::1\]?|\/.*)$/i;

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

/** Whether `name` became the version after `base`. Undefined while the table does not tell. */
function hasFollowed(base: Pointer, name: string, { file, metadata }: Pointer) {
  const names = [...metadata.metadataLog.map((entry) => entry.file), file].map(baseName);
  if (names.includes(name)) return true;
  return names.slice(0, -1).includes(baseName(base.file)) ? false : undefined;
}

/**
 * Reads, and commits to, what a metastore points at. `foundIn` is the opened folder of a catalog
 * that the user did not name. It leads nowhere else.
 */
export function metastoreTables(
  metastore: Metastore,
  properties: Properties,
  context: CatalogContext,
  foundIn?: string,
) {
  const { cache, allowWrites, http } = context;
  const { home, hosts, swap } = metastore;
  const storage = openStorage(context, { own: properties });
  const readOnly = typeof swap === "function" ? flagReason(allowWrites) : swap;
  const isElsewhere = hosts?.some((host) => !THIS_MACHINE.test(host));

  async function isAllowed(path: string) {
    if (foundIn !== undefined) return isWithin(storage, [foundIn, ...context.allowed], path);
    // A server elsewhere has no say over this machine's files, or over which web hosts it asks.
    const isReadHere = ["http", "https", undefined].includes(schemeOf(path));
    return !isElsewhere || !isReadHere || isWithin(storage, context.allowed, path);
  }

  async function fileAt(recorded: string) {
    const copy = home === undefined ? home : await copiedFile(storage, home, normalPath(recorded));
    const file = copy ?? normalPath(recorded);
    if (!(await isAllowed(file))) fail("path_outside", { file });
    return { file, copy };
  }

  async function open(entry: TableEntry, key: string[]): Promise<TableHandle> {
    async function current(): Promise<Pointer> {
      const recorded = (await metastore.locate(key)) ?? fail("table_not_found", { id: entry.id });
      const { file, copy } = await fileAt(recorded);
      const readOnlyReason = copy ? problem("read_only_copied", {}) : readOnly;
      const metadata = await readMetadataFile({ storage, cache }, file);
      return { file, recorded, metadata, readOnlyReason, notices: [] };
    }

    const commit: TableHandle["commit"] = async (base, { updates, now }) => {
      if (typeof swap !== "function") throw new BergscopeError(swap);
      const { file, recorded = file } = base;
      const next = nextVersion(base, updates, now);
      const version = String((catalogVersion(baseName(file)) ?? -1) + 1).padStart(5, "0");
      const name = `${version}-${crypto.randomUUID()}${metadataSuffix(next)}`;
      await storage.replace(`${parentOf(file)}/${name}`, metadataBytes(next));
      // Undefined for as long as the metastore may point at the new file.
      let isSwapped: boolean | undefined = false;
      try {
        isSwapped = await swap(key, recorded, `${parentOf(recorded)}/${name}`);
        return isSwapped;
      } catch (error) {
        if (!hasCode(error, "commit_unknown")) throw error;
        isSwapped = undefined;
        isSwapped = await lookForCommit(http, current, (now) => hasFollowed(base, name, now));
        if (isSwapped === undefined) throw error;
        return isSwapped;
      } finally {
        // Opened by its folder, the table would show the file of a failed commit as its newest.
        if (isSwapped === false) await storage.remove(`${parentOf(file)}/${name}`).catch(problemOf);
      }
    };

    const handle = catalogTable(entry, await current(), storage, context);
    if (!(await isAllowed(handle.folder))) fail("path_outside", { file: handle.folder });
    const permitted = await Promise.all(handle.allowed.map(isAllowed));
    const allowed = [
      ...handle.allowed.filter((_, index) => permitted[index]),
      ...(foundIn ? [foundIn] : []),
    ];
    return { ...handle, allowed, current, commit, commitsRemotely: hosts !== undefined };
  }

  return {
    isWritable: !readOnly,
    open,
    peek: async (recorded: string) => readMetadataFile({ storage }, (await fileAt(recorded)).file),
    view: async (recorded: string) => readViewFile(storage, (await fileAt(recorded)).file),
  };
}
