import type { BrowsableCatalog } from "../catalog/catalog.ts";
import { shownCatalog } from "../catalog/names.ts";
import { isRefusedListing } from "../catalog/refused-listing.ts";
import { BergscopeError, fail, problemOf } from "../problems/problem.ts";
import { pathLabel } from "../schema/walk.ts";
import type { Problem } from "../shapes/problem.ts";
import type { Contents, TableEntry } from "../shapes/table.ts";

const distinct = (paths: string[][]): string[][] =>
  [...new Set(paths.map((path) => JSON.stringify(path)))].map((path) => JSON.parse(path));

/** What follows the catalog's own name, which may have dots in it. */
function afterCatalog({ name }: BrowsableCatalog, written: string[]): string[] | undefined {
  const names = [name, shownCatalog(name)].map((each) => each.toLowerCase());
  const last = written.findIndex((_, at) =>
    names.includes(
      written
        .slice(0, at + 1)
        .join(".")
        .toLowerCase(),
    ),
  );
  return last >= 0 && written.length - last > 2 ? written.slice(last + 1) : undefined;
}

/** The paths that a written name may mean in a catalog, the likeliest first. */
function pathsFor(catalog: BrowsableCatalog, written: string[]): string[][] {
  const inside = afterCatalog(catalog, written);
  // An engine may call the catalog anything.
  const paths = (inside ? [inside] : [written, written.slice(1)]).filter(
    ({ length }) => length > 1,
  );
  // Trino writes a nested namespace as one name with dots.
  const nested = (path: string[]) => [
    ...path.slice(0, -1).flatMap((level) => level.split(".")),
    ...path.slice(-1),
  ];
  const spelt = paths.flatMap((path) => [nested(path), path]);
  return distinct([...spelt, ...spelt.map((path) => path.map((part) => part.toLowerCase()))]);
}

export interface Probed {
  table?: TableEntry;
  /** Why a likelier path could not be ruled out. */
  problems: Problem[];
}

/** Asks a catalog for a table that no listing shows. */
export async function probeTable(catalog: BrowsableCatalog, written: string[]): Promise<Probed> {
  const problems: Problem[] = [];
  for (const path of pathsFor(catalog, written)) {
    const table = await catalog.byName
      ?.table({ namespace: path.slice(0, -1), name: path.at(-1) ?? "" })
      .catch((error) => void problems.push(problemOf(error)));
    if (table) return { table, problems };
    if (!problems.every(isRefusedListing)) break;
  }
  return { problems };
}

/** The table or else the namespace of exactly this name, with or without the catalog's before it. */
export async function openByName(catalog: BrowsableCatalog, written: string[]): Promise<Contents> {
  const { byName } = catalog;
  const problems: Problem[] = [];
  const noting = (error: unknown) => void problems.push(problemOf(error));
  const inside = afterCatalog(catalog, [...written, ""])?.slice(0, -1);
  for (const path of inside ? [written, inside] : [written]) {
    const name = { namespace: path.slice(0, -1), name: path.at(-1) ?? "" };
    const table = await byName?.table(name).catch(noting);
    if (table) return { namespaces: [], tables: [table], next: null };
    if (!problems.every(isRefusedListing)) break;
    if (await byName?.hasNamespace(path).catch(noting))
      return { namespaces: [path], tables: [], next: null };
  }
  const failure = problems.find(({ code }) => code !== "listing_unoffered");
  if (failure) throw new BergscopeError(failure);
  return fail("name_not_found", { catalog: shownCatalog(catalog.name), name: pathLabel(written) });
}
