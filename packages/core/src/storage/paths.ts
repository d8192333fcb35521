import { fail } from "../problems/problem.ts";
import { rootOf, traitsOf, withCanonicalScheme } from "./schemes.ts";

export const baseName = (path: string): string => path.slice(path.lastIndexOf("/") + 1);
export const parentOf = (path: string): string => path.slice(0, Math.max(path.lastIndexOf("/"), 0));

/** The rest of `path` below `folder`: empty for the folder itself, undefined if it lies outside. */
export function relativeTo(folder: string, path: string): string | undefined {
  if (path === folder) return "";
  return path.startsWith(`${folder}/`) ? path.slice(folder.length + 1) : undefined;
}

/** One spelling for `file:/x`, `file:///x` and `/x`, and for a scheme and its aliases. */
export function normalPath(path: string): string {
  const plain = withCanonicalScheme(path.replace(/^file:(\/\/(localhost(?=\/))?)?/i, ""));
  const windows = /^\/?([a-z]:[/\\].*)/i.exec(plain)?.[1]?.replaceAll("\\", "/");
  return (windows ?? plain).replace(/(?<=.)\/+$/, "");
}

/** A table's folder, and the location that its metadata records for it. */
export interface Placement {
  folder: string;
  location: string;
}

/** The folders above a copied table, as far up as they are allowed and as the copy kept their names. */
function copiedParents({ folder, location }: Placement, allowed: string[]) {
  const parents: { from: string; to: string }[] = [];
  for (let [from, to] = [normalPath(location), folder]; baseName(from) === baseName(to); ) {
    [from, to] = [parentOf(from), parentOf(to)];
    if (!to || !allowed.some((root) => relativeTo(root, to) !== undefined)) break;
    parents.push({ from, to });
  }
  return parents;
}

/**
 * Finds the files of a table that may have been copied. Recorded paths are mapped onto the folder
 * where the table lies, and never lead outside those folders and the `allowed` locations.
 */
export function pathResolver(placements: Placement[], allowed: string[]) {
  const moved = placements.filter(({ folder, location }) => normalPath(location) !== folder);
  const mappings = placements
    .flatMap(({ folder, location }) => [
      { from: normalPath(location), to: folder },
      { from: folder, to: folder },
    ])
    .concat(allowed.map((folder) => ({ from: folder, to: folder })))
    .sort((a, b) => b.from.length - a.from.length);
  const parents = moved.flatMap((placement) => copiedParents(placement, allowed));

  return (recorded: string): string => {
    const path = normalPath(recorded);
    const inside = (folder: string, rest: string) =>
      rest.split(/[/\\]/).includes("..")
        ? fail("path_outside", { file: recorded })
        : `${folder}/${rest}`;
    for (const { from, to } of mappings) {
      const rest = relativeTo(from, path);
      if (rest) return inside(to, rest);
    }
    // A table that moved more than once holds paths under none of its known locations.
    const rest = /^.*\/((?:metadata|data)\/.+)$/.exec(`/${path}`)?.[1];
    for (const { from, to } of parents) {
      const beside = relativeTo(from, path);
      if (beside && (!rest || rest === beside)) return inside(to, beside);
    }
    const home = moved.at(-1);
    if (rest && home) return inside(home.folder, rest);
    const bucket = traitsOf(path)?.hasBuckets && rootOf(path);
    const isSecond =
      bucket &&
      placements.every(({ folder }) => traitsOf(folder)?.hasBuckets && rootOf(folder) !== bucket);
    return isSecond
      ? fail("bucket_outside", { file: recorded, bucket })
      : fail("path_outside", { file: recorded });
  };
}
