import pLimit from "p-limit";
import { pacer } from "../problems/cancel.ts";
import { checkLimit, type LIMITS } from "../problems/limits.ts";
import { fail, problem, problemOf } from "../problems/problem.ts";
import type { Problem } from "../shapes/problem.ts";
import { baseName, parentOf } from "../storage/paths.ts";
import type { Storage } from "../storage/storage.ts";
import { type DbtManifest, type DbtNode, parseManifest } from "./dbt-manifest.ts";
import { dbtReader, hasSql, relationsNamed } from "./dbt-nodes.ts";
import { DBT_PROJECT, findFiles, inFolder, isSqlFile, placeAt } from "./find-files.ts";
import { type Reader, readTemplate } from "./reader.ts";

const FILES_AT_ONCE = 16;

interface Project {
  folder: string;
  manifest: DbtManifest;
}

async function readText(storage: Storage, file: string, limit: keyof typeof LIMITS) {
  const { size } = (await storage.stat(file)) ?? fail("file_missing", { file });
  checkLimit(limit, size, file);
  const bytes = await storage.read(file);
  // Editors on Windows may save SQL as UTF-16.
  const encoding = { 255: "utf-16le", 254: "utf-16be" }[bytes[0] ?? 0] ?? "utf-8";
  return new TextDecoder(encoding).decode(bytes);
}

async function readProject(storage: Storage, file: string): Promise<Project | undefined> {
  const manifest = await parseManifest(await readText(storage, file, "metadataBytes"), file);
  if (!manifest) return undefined;
  const beside = parentOf(file) || ".";
  const above = /^\.\.?$/.test(baseName(beside)) ? inFolder(beside, "..") : parentOf(beside) || ".";
  const isBelow =
    baseName(beside) === "target" || (await storage.stat(inFolder(above, DBT_PROJECT)));
  return { manifest, folder: isBelow ? above : beside };
}

const namedProject = async (storage: Storage, file: string) =>
  (await readProject(storage, file)) ?? fail("readers_unusable", { location: file });

/** Null where a manifest gives no path within its project. */
function fileOf({ folder, manifest }: Project, node: DbtNode): string | null {
  const isInstalled = manifest.project && node.package_name !== manifest.project;
  const home = isInstalled && node.package_name ? `dbt_packages/${node.package_name}/` : "";
  const own = node.original_file_path?.replace(/^\.[/\\]/, "");
  const path = own && (home + own).replaceAll("\\", "/");
  return path && !/^\/|^\w:|(^|\/)\.\.\//.test(path) ? inFolder(folder, path) : null;
}

/** Fails as `readFiles` would for a path that cannot be used, but searches no folder. */
export async function checkPaths(storage: Storage, paths: string[]): Promise<void> {
  for (const typed of paths) {
    const { path, kind } = await placeAt(storage, typed);
    if (kind === "manifest") await namedProject(storage, path);
  }
}

async function gather(storage: Storage, paths: string[], problems: Problem[]) {
  const [files, projects]: [string[][], Project[]] = [[], []];
  for (const typed of paths) {
    const { path, kind } = await placeAt(storage, typed);
    if (kind === "sql") files.push([path]);
    else if (kind === "manifest") projects.push(await namedProject(storage, path));
    else {
      const found = await findFiles(storage, path);
      const before = projects.length + problems.length;
      files.push(found.sql);
      problems.push(...found.problems);
      for (const file of found.manifests)
        await readProject(storage, file).then(
          (project) => project && projects.push(project),
          (error) => problems.push(problemOf(error)),
        );
      if (!found.sql.length && projects.length + problems.length === before)
        problems.push(problem("readers_empty", { location: typed }));
    }
  }
  return { files: files.flat(), projects };
}

/** The dbt nodes and SQL files at these paths, each once. */
export async function readFiles(storage: Storage, paths: string[]) {
  const problems: Problem[] = [];
  const { files, projects } = await gather(storage, paths, problems);
  const [limit, pace] = [pLimit(FILES_AT_ONCE), pacer()];
  const realPath = async (file: string) => (await storage.realPath?.(file)) ?? file;
  const textOf = (file: string) =>
    readText(storage, file, "sqlFileBytes").catch((error) => void problems.push(problemOf(error)));

  const nodes = projects.flatMap((project) =>
    project.manifest.nodes.filter(hasSql).map((node) =>
      limit(async () => {
        const file = fileOf(project, node);
        const isThere = file && isSqlFile(file) && (await storage.stat(file).catch(problemOf));
        const onDisk = isThere ? await textOf(file) : undefined;
        await pace();
        const reader = dbtReader(project.manifest, node, file, onDisk);
        return { reader, id: node.id, real: file && (await realPath(file)) };
      }),
    ),
  );
  const models = new Map<string, Reader>();
  const taken = new Set<string | null>();
  for (const { reader, id, real } of await Promise.all(nodes)) {
    if (!models.has(`${id}\n${real}`)) models.set(`${id}\n${real}`, reader);
    taken.add(real);
  }

  const reals = await Promise.all(files.map((file) => limit(realPath, file)));
  const loose = files.filter((_, at) => !taken.has(reals[at] ?? "") && taken.add(reals[at] ?? ""));
  const plain = loose.map((file) =>
    limit(async (): Promise<Reader[]> => {
      const text = await textOf(file);
      if (text === undefined) return [];
      await pace();
      const read = readTemplate(text, (call) =>
        relationsNamed(
          call,
          projects.flatMap(({ manifest }) => manifest.named(call)),
        ),
      );
      return [{ identity: { kind: "sql-file", name: file, file }, ...read }];
    }),
  );
  return { readers: [...models.values(), ...(await Promise.all(plain)).flat()], problems };
}
