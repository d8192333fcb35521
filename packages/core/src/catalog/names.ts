import type { Problem } from "../shapes/problem.ts";
import type { TableEntry } from "../shapes/table.ts";

/** The sandbox's name as a catalog and as a kind of source, and its default namespace. */
export const SANDBOX = "sandbox";

/** The lessons rebuild the sandbox tables under this namespace at will. */
export const LESSON_NAMESPACE = "_lessons";

/** The sandbox namespaces of rehearsal copies. */
export const REHEARSAL_NAMESPACE = /^rehearsal(_\d+)?$/;

export const isLessonTable = ({ source, namespace }: TableEntry): boolean =>
  source === SANDBOX && namespace[0] === LESSON_NAMESPACE;

/** Once a table outside the sandbox is open, the demo's made-up history should not crowd out its own. */
export function withoutDemo<Item>(items: Item[], entryOf: (item: Item) => TableEntry): Item[] {
  const isOwn = (item: Item) => entryOf(item).source !== SANDBOX;
  return items.some(isOwn)
    ? items.filter((item) => isOwn(item) || entryOf(item).namespace[0] !== "demo")
    : items;
}

export interface QualifiedName {
  catalog?: string;
  namespace: string[];
  name: string;
}

export const partsOf = ({ catalog, namespace, name }: QualifiedName): string[] => [
  ...(catalog ? [catalog] : []),
  ...namespace,
  name,
];

/** A catalog that was opened by its address is named by it. */
export const shownCatalog = (catalog: string): string => catalog.replace(/^https?:\/\//i, "");

/** The parts to show. A namespace that only repeats its catalog's name is left out. */
export function shownParts({ catalog, namespace, name }: QualifiedName): string[] {
  const isRepeat = namespace.length === 1 && namespace[0] === catalog;
  return partsOf({
    catalog: catalog && shownCatalog(catalog),
    namespace: isRepeat ? [] : namespace,
    name,
  });
}

/** catalog.namespace.name */
export const fullName = (table: QualifiedName): string => shownParts(table).join(".");

/** In lower case and level by level, since Trino writes a nested namespace as one name with dots. */
export const levelsOf = (parts: string[]): string[] =>
  parts.flatMap((part, index) =>
    index === parts.length - 1 ? part.toLowerCase() : part.toLowerCase().split("."),
  );

/** How many levels of two names agree, counted from the last. */
export function agreement(one: string[], other: string[]): number {
  const [a, b] = [levelsOf(one), levelsOf(other)];
  const differs = a.toReversed().findIndex((level, at) => level !== b.at(-1 - at));
  return differs < 0 ? a.length : differs;
}

/** Whether a written name is the end of a whole one. */
export const fits = (written: string[], whole: string[]): boolean =>
  agreement(written, whole) === levelsOf(written).length;

export const canNameOneTable = (a: string[], b: string[]): boolean => fits(a, b) || fits(b, a);

/** A table that a name may mean. */
export interface Namesake {
  entry: TableEntry;
  isManaged: boolean;
  /** For a table that lies in no namespace's folder, and is given that of its parent. */
  isNamespaceGuessed?: boolean;
}

/** What the open sources have that bears on a written name. */
export interface NameSearch {
  namesakes: Namesake[];
  /** Each open namespace, with its catalog first. A catalog also stands alone. */
  namespaces: string[][];
  /** Sources and namespaces that could not be listed. */
  problems: Problem[];
  /** The catalogs among them that are open all the same. */
  unlisted?: string[];
}

export const NOTHING_OPEN: NameSearch = { namesakes: [], namespaces: [], problems: [] };

/**
 * Whether a table answers to a name that it does not fit. An engine may call a catalog anything,
 * and a folder does not know its namespace; but what names another open place means that place.
 */
export function acceptsQualifier(
  written: string[],
  table: QualifiedName,
  isManaged: boolean,
  { namespaces }: NameSearch,
): boolean {
  const levels = levelsOf(written);
  const own = levelsOf([...table.namespace, table.name]);
  const agreed = agreement(written, partsOf(table));
  if (agreed === 0) return false;
  if (isManaged && (agreed !== own.length || levels.length !== agreed + 1)) return false;
  const isOtherCatalog = ([catalog = ""]: string[]) =>
    catalog.toLowerCase() === levels[0] && levels[0] !== table.catalog?.toLowerCase();
  return !namespaces.some(
    (place) => isOtherCatalog(place) || fits(written, [...place, table.name]),
  );
}

/** The tables that a name fits best, of those that answer to it. */
export function bestNamesakes(written: string[], search: NameSearch): TableEntry[] {
  const answering = search.namesakes.flatMap(({ entry, isManaged }) =>
    fits(written, partsOf(entry)) || acceptsQualifier(written, entry, isManaged, search)
      ? entry
      : [],
  );
  const score = (entry: TableEntry) => agreement(written, partsOf(entry));
  const best = answering.reduce((most, entry) => Math.max(most, score(entry)), 0);
  const tied = answering.filter((entry) => score(entry) === best);
  return tied.filter((entry) => !tied.some((other) => isSpeltBetter(written, other, entry)));
}

/** How many parts of a written name differ from a table's in letter case alone. */
export function misspeltParts(written: string[], table: QualifiedName): number {
  const own = partsOf(table).reverse();
  const isMisspelt = (part: string, at: number) =>
    part !== own[at] && part.toLowerCase() === own[at]?.toLowerCase();
  return written.toReversed().filter(isMisspelt).length;
}

/** Some catalogs tell `People` from `people`. Of two such tables, the one spelt as written is meant. */
export const isSpeltBetter = (written: string[], one: QualifiedName, other: QualifiedName) =>
  canNameOneTable(partsOf(one), partsOf(other)) &&
  misspeltParts(written, one) < misspeltParts(written, other);
