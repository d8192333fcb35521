import { fail, problem } from "../../problems/problem.ts";
import type { Problem } from "../../shapes/problem.ts";
import { baseName } from "../../storage/paths.ts";
import type { Pointer } from "../catalog.ts";
import {
  catalogVersion,
  directoryVersion,
  findMetadataFiles,
  type MetadataReader,
  readMetadataFile,
  stemOf,
} from "../metadata-files.ts";
import { newestOfEachTable } from "./lineages.ts";

/** The newest version. Hints lag, and old versions may be gone, so only the files tell. */
export function newestNumbered(names: string[]): string | undefined {
  const top = names.reduce((most, name) => Math.max(most, directoryVersion(name) ?? -1), -1);
  return names.find((name) => directoryVersion(name) === top);
}

/** Iceberg Java follows the hint only as far as the versions are unbroken. */
function gapNotices(names: string[], hint: string, newest: string): Problem[] {
  const versions = new Set(names.map(directoryVersion));
  let reached = /^\d+$/.test(hint) ? Number(hint) : directoryVersion(hint);
  if (reached === undefined || !versions.has(reached)) return [];
  while (versions.has(reached + 1)) reached++;
  return reached === directoryVersion(newest)
    ? []
    : [problem("version_gap", { file: newest, missing: reached + 1, reached })];
}

/** Whether Bergscope can commit by writing the next file. A catalog would never see that file. */
export const isDirectoryTable = (names: string[]): boolean =>
  names.some((name) => directoryVersion(name) !== undefined) &&
  names.every((name) => catalogVersion(name) === undefined);

/** Finds the current metadata file of a table from its folder alone. */
export async function currentVersion(
  reader: MetadataReader,
  folder: string,
  hinting: Promise<string>,
): Promise<Pointer> {
  const inMetadata = (name: string) => `${folder}/metadata/${name}`;
  // A hint that is newer than the listing names no listed file, and so counts as none.
  const [hint, found] = await Promise.all([
    hinting,
    findMetadataFiles(reader.storage, folder, () => hinting),
  ]);
  const names = [...found.keys()];
  const load = async (name: string) => ({
    file: inMetadata(name),
    metadata: await readMetadataFile(reader, inMetadata(name), found.get(name)),
  });

  const numbered = newestNumbered(names);
  if (numbered && isDirectoryTable(names)) {
    const notices = gapNotices(names, hint, numbered);
    return { ...(await load(numbered)), readOnlyReason: null, notices };
  }
  const hinted = names.find((name) => stemOf(name) === stemOf(hint.replace(/.*\//, "")));
  const unnumbered = names.filter(
    (name) => (catalogVersion(name) ?? directoryVersion(name)) === undefined,
  );
  const others = hinted ? [hinted] : numbered ? [numbered] : unnumbered;
  const loaded = [
    ...(await Promise.all(others.map(load))),
    ...(await newestOfEachTable(names, load)),
  ];
  const [guess] = loaded.sort((a, b) => b.metadata.lastUpdatedMs - a.metadata.lastUpdatedMs);
  if (!guess) return fail("no_table", { location: folder });
  const isHinted = hinted !== undefined && guess.file === inMetadata(hinted);
  const alternatives = loaded.filter(({ metadata }) => metadata.uuid !== guess.metadata.uuid);
  const notices = [
    ...(isHinted ? [] : [problem("version_guessed", { file: baseName(guess.file) })]),
    ...(alternatives.length ? [problem("several_tables", { count: alternatives.length + 1 })] : []),
  ];
  return { ...guess, alternatives, notices, readOnlyReason: problem("read_only_catalog", {}) };
}
