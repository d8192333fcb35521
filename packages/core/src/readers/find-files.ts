import { fail, problem, problemOf } from "../problems/problem.ts";
import type { Problem } from "../shapes/problem.ts";
import { normalPath } from "../storage/paths.ts";
import type { Storage } from "../storage/storage.ts";

const MANIFEST = "manifest.json";
export const DBT_PROJECT = "dbt_project.yml";
const SKIPPED = new Set([".git", "node_modules", "dbt_packages", "dbt_modules"]);

export interface FoundFiles {
  sql: string[];
  manifests: string[];
  problems: Problem[];
}

export const isSqlFile = (path: string): boolean => /\.sql$/i.test(path);

/** A relative path stays relative, as annotations of a pull request need it. */
export const inFolder = (folder: string, name: string): string =>
  folder === "." ? name : `${folder.replace(/\/$/, "")}/${name}`;

/** A path that the user gave, which must be a folder, SQL or JSON. */
export async function placeAt(storage: Storage, typed: string) {
  const path = normalPath(typed).replace(/^(\.\/+)+(?=.)/, "");
  if (await storage.stat(path)) {
    if (isSqlFile(path)) return { path, kind: "sql" } as const;
    if (/\.json$/i.test(path)) return { path, kind: "manifest" } as const;
    return fail("readers_unusable", { location: typed });
  }
  const isFolder = (await storage.list(path)).length || (await storage.folderStamp?.(path));
  if (!isFolder) fail("readers_missing", { location: typed });
  return { path, kind: "folder" } as const;
}

/** The SQL files and manifests below a folder, without what was installed or compiled there. */
export async function findFiles(storage: Storage, root: string): Promise<FoundFiles> {
  const found: FoundFiles = { sql: [], manifests: [], problems: [] };

  async function search(folder: string, isBuildOutput: boolean): Promise<void> {
    const entries = await storage.list(folder);
    const has = (wanted: string) => entries.some(({ name }) => name === wanted);
    if (has("pyvenv.cfg") && folder !== root) return;
    if (has(MANIFEST)) found.manifests.push(inFolder(folder, MANIFEST));
    if (isBuildOutput) return;
    const isProject = has(DBT_PROJECT) || has("pom.xml");
    const copies = has(MANIFEST) ? ["compiled", "run"] : [];
    for (const { name, isFolder, isLink } of entries.sort((a, b) => (a.name < b.name ? -1 : 1))) {
      const path = inFolder(folder, name);
      if (SKIPPED.has(name) || copies.includes(name)) continue;
      if (isLink) found.problems.push(problem("readers_link_skipped", { location: path }));
      else if (isFolder)
        await search(path, isProject && name === "target").catch((error) =>
          found.problems.push(problemOf(error)),
        );
      else if (isSqlFile(name)) found.sql.push(path);
    }
  }

  await search(root, false);
  return found;
}
