import { hasCode, problem, problemOf } from "../../problems/problem.ts";
import type { Problem } from "../../shapes/problem.ts";
import { traitsOf } from "../../storage/schemes.ts";
import type { Storage } from "../../storage/storage.ts";
import { metadataFilesOf } from "../metadata-files.ts";

const MAX_DEPTH = 8;
const MAX_FOLDERS = 50_000;
const MAX_NAMED = 20;
const LOOKS_AT_ONCE = 32;

export interface FoundTable {
  /** The folder's names below the root. */
  path: string[];
  metadataFiles: string[];
  /** The names of what lies directly in its folder. */
  contents: string[];
}

/** The folders that were not searched, by why, each as a path below the root. */
type Skipped = Record<"links" | "unreadable" | "tooDeep" | "tooMany", string[]>;

function explain(location: string, skipped: Skipped, cause: string): Problem[] {
  const about = (paths: string[]) => ({
    location,
    count: paths.length,
    folders: paths.slice(0, MAX_NAMED).join(", ") + (paths.length > MAX_NAMED ? ", …" : ""),
  });
  return [
    problem("links_skipped", about(skipped.links)),
    problem("folders_unreadable", { ...about(skipped.unreadable), cause }),
    problem("folders_too_deep", { ...about(skipped.tooDeep), max: MAX_DEPTH }),
    problem("folders_too_many", { ...about(skipped.tooMany), max: MAX_FOLDERS }),
  ].filter(({ params }) => params.count);
}

const isSearched = (name: string) => !name.startsWith(".") && name !== "node_modules";

/** The tables at or below a folder, nearest first. A table's own folders are not searched. */
export async function discoverTables(storage: Storage, root: string) {
  const tables: FoundTable[] = [];
  const skipped: Skipped = { links: [], unreadable: [], tooDeep: [], tooMany: [] };
  let cause = "";
  // A web server shows no folders, so its location can only be a table's own.
  const isUnlisted = traitsOf(root)?.namesHost;
  const queue: string[][] = [[]];

  async function look(path: string[]) {
    const folder = [root, ...path].join("/");
    const entries = await storage.list(folder);
    const hasMetadata = entries.some(({ name, isFolder }) => isFolder && name === "metadata");
    const metadataFiles = hasMetadata || isUnlisted ? await metadataFilesOf(storage, folder) : [];
    return { entries, metadataFiles };
  }

  function take(path: string[], { entries, metadataFiles }: Awaited<ReturnType<typeof look>>) {
    if (metadataFiles.length)
      return void tables.push({ path, metadataFiles, contents: entries.map(({ name }) => name) });
    const children = entries.filter(
      ({ name, isFolder, isLink }) => (isFolder || isLink) && isSearched(name),
    );
    for (const { name, isLink } of children.sort((a, b) => (a.name < b.name ? -1 : 1))) {
      const child = [...path, name];
      if (isLink) skipped.links.push(child.join("/"));
      else if (path.length >= MAX_DEPTH) skipped.tooDeep.push(child.join("/"));
      else if (queue.length >= MAX_FOLDERS) skipped.tooMany.push(child.join("/"));
      else queue.push(child);
    }
  }

  // One folder that may not be read does not hide the tables beside it.
  function skip(path: string[], error: unknown) {
    if (path.length === 0 || hasCode(error, "request_cancelled")) throw error;
    const { code, params } = problemOf(error);
    cause ||= `${params.cause ?? code}`;
    skipped.unreadable.push(path.join("/"));
  }

  for (let done = 0; done < queue.length; ) {
    const paths = queue.slice(done, done + LOOKS_AT_ONCE);
    const looks = await Promise.allSettled(paths.map(look));
    for (const result of looks) {
      const path = queue[done++] ?? [];
      if (result.status === "fulfilled") take(path, result.value);
      else skip(path, result.reason);
    }
  }
  return { tables, skipped: explain(root, skipped, cause) };
}
