import {
  agreement,
  bestNamesakes,
  fits,
  fullName,
  levelsOf,
  type NameSearch,
  type Namesake,
  partsOf,
  REHEARSAL_NAMESPACE,
  SANDBOX,
} from "../catalog/names.ts";
import { readManifestList } from "../manifests/manifest-list.ts";
import { branchHeads } from "../metadata/snapshots.ts";
import { fail, problem, problemOf } from "../problems/problem.ts";
import { pathLabel } from "../schema/walk.ts";
import type { Problem } from "../shapes/problem.ts";
import type { TableEntry } from "../shapes/table.ts";
import type { Path } from "../sql/ast.ts";
import type { ReviewBasis } from "./basis.ts";
import { ReviewedTable } from "./reviewed-table.ts";

/** What a name means at one point of a script. */
export interface Lookup {
  table?: ReviewedTable;
  /** The statement that took the name from a table, and the name that this got instead. */
  gone?: { index: number; to?: string };
  /** Sources that could not be read, and may have a table of this name. */
  unread: Problem[];
  /** How the name was read, where it is not the table's own. */
  notes: Problem[];
}

/** A name that a table has, or had. */
interface Naming extends Namesake {
  table?: ReviewedTable;
  gone?: Lookup["gone"];
}

const keyOf = (name: string | undefined) => name?.toLowerCase() ?? "";

/** A review has no one table that is open, so it takes fewer names for a table than Change does. */
function mayAnswer(written: Path, { entry, isNamespaceGuessed }: Namesake, isComplete: boolean) {
  const isCopy = entry.source === SANDBOX && REHEARSAL_NAMESPACE.test(entry.namespace[0] ?? "");
  if (fits(written, partsOf(entry))) return !isCopy || written.length > 1;
  // The demo tables must not answer for a catalog that is not open.
  if (!isComplete || entry.source === SANDBOX) return false;
  return isNamespaceGuessed || agreement(written, partsOf(entry)) > 1;
}

/** The open tables, with those that the script has made, renamed or dropped so far. */
export class ScriptTables {
  readonly all: ReviewedTable[] = [];
  /** What could not be read, by message. */
  readonly problems = new Map<string, Problem>();
  readonly #basis: ReviewBasis;
  readonly #opened = new Map<string, ReviewedTable>();
  /** By a table's last name. They hide the entries of the open tables that have been met. */
  readonly #namings = new Map<string, Naming[]>();
  readonly #droppedNamespaces: { path: Path; index: number }[] = [];

  constructor(basis: ReviewBasis) {
    this.#basis = basis;
  }

  report(problems: Problem[]): void {
    for (const each of problems) this.problems.set(each.message, each);
  }

  async openPlaces(): Promise<NameSearch> {
    const search = await this.#basis.search([]);
    this.report(search.problems);
    return search;
  }

  #name(table: ReviewedTable): void {
    const key = keyOf(table.namesake.entry.name);
    this.#namings.set(key, [...(this.#namings.get(key) ?? []), { ...table.namesake, table }]);
  }

  #unname(table: ReviewedTable, gone: Lookup["gone"]): void {
    const naming = this.#namings
      .get(keyOf(table.namesake.entry.name))
      ?.find((each) => each.table === table);
    if (naming) Object.assign(naming, { table: undefined, gone });
  }

  async #open(namesake: Namesake): Promise<ReviewedTable> {
    const table = this.add(namesake, namesake.entry);
    this.#opened.set(namesake.entry.id, table);
    try {
      table.start(await this.#basis.open(namesake.entry.id));
    } catch (error) {
      table.failure = problemOf(error);
      this.report([table.failure]);
    }
    return table;
  }

  /** The names that fit best, living or gone. */
  #best(written: Path, search: NameSearch): Naming[] {
    const stored = search.namesakes.filter(({ entry }) => !this.#opened.has(entry.id));
    const own = (this.#namings.get(keyOf(written.at(-1))) ?? []).map((naming) => {
      const { entry } = naming;
      // A table that the script made under a short name also answers to a longer one.
      const isShort = entry.id === "" && fits(partsOf(entry), written);
      return isShort
        ? { ...naming, entry: { ...entry, catalog: "", namespace: written.slice(0, -1) } }
        : naming;
    });
    const namesakes: Naming[] = [...stored, ...own].filter((each) =>
      mayAnswer(written, each, !search.problems.length),
    );
    const entries = bestNamesakes(written, { ...search, namesakes });
    const best = namesakes.filter(({ entry }) => entries.includes(entry));
    // A name that fitted two tables must not pass to the one that is left.
    const last = new Map(
      best.map((naming) => [JSON.stringify(levelsOf(partsOf(naming.entry))), naming]),
    );
    const left = best.filter((naming) => !naming.gone || [...last.values()].includes(naming));
    return left.some(({ gone }) => !gone) ? left : left.slice(-1);
  }

  /** The table that a name means, if it means just one. Nothing is said of any other name. */
  async peek(written: Path): Promise<ReviewedTable | undefined> {
    const [only, other] = this.#best(written, await this.#basis.search(written));
    return !only || other || only.gone ? undefined : (only.table ?? this.#open(only));
  }

  /** Starts to read the table that a name will probably mean, so that tables load side by side. */
  prefetch(written: Path, withLists: boolean): void {
    const load = async () => {
      const [only, other] = this.#best(written, await this.#basis.search(written));
      if (!only?.entry.id || other) return;
      const { files, metadata } = await this.#basis.open(only.entry.id);
      if (withLists)
        await Promise.all(branchHeads(metadata).map((head) => readManifestList(files, head)));
    };
    // Whatever fails here fails again when its statement is judged.
    load().catch(() => {});
  }

  /** Throws if the name is ambiguous. With `isNew`, a folder's table does not answer to any namespace. */
  async lookUp(written: Path, { isNew = false } = {}): Promise<Lookup> {
    const search = await this.#basis.search(written);
    this.report(search.problems);
    const isNear = ({ entry }: Naming) =>
      agreement(written, partsOf(entry)) >= Math.min(written.length, 2);
    const [first, ...others] = this.#best(written, search).filter((each) => !isNew || isNear(each));
    const label = pathLabel(written);
    if (first && others.length) {
      const tables = [first, ...others].map(({ entry }) => fullName(entry)).join(", ");
      fail("table_ambiguous", { written: label, tables });
    }
    const isItsCatalog = (catalog = "") =>
      written.length > 2 && keyOf(catalog) === keyOf(written[0]);
    const isListed =
      search.namespaces.some(([catalog]) => isItsCatalog(catalog)) &&
      !search.unlisted?.some(isItsCatalog);
    const unread = isListed ? [] : search.problems;
    if (!first || first.gone) return { gone: first?.gone, unread: first ? [] : unread, notes: [] };

    const place = partsOf(first.entry).slice(0, -1);
    const dropped = !first.table && this.#droppedNamespaces.find(({ path }) => fits(path, place));
    if (dropped) return { gone: dropped, unread: [], notes: [] };
    const params = { written: label, table: fullName(first.entry) };
    const notes = fits(written, partsOf(first.entry))
      ? unread.slice(0, 1).map(() => problem("qualifier_unchecked", params))
      : [problem("qualifier_assumed", params)];
    return { table: first.table ?? (await this.#open(first)), unread: [], notes };
  }

  /** The entry of a table that the script makes. It has no id, and may have no catalog. */
  async entryFor(written: Path): Promise<TableEntry> {
    const place = written.slice(0, -1);
    const { namespaces } = await this.#basis.search([]);
    const fitting = namespaces.filter(
      (each) => place.length && each.length > 1 && fits(place, each),
    );
    const whole = fitting.length === 1 ? fitting[0] : place.length > 1 ? place : undefined;
    return {
      id: "",
      source: "script",
      catalog: whole?.[0] ?? "",
      catalogLocation: "",
      namespace: whole?.slice(1) ?? place,
      name: written.at(-1) ?? "",
      writable: false,
    };
  }

  add(namesake: Namesake, origin?: TableEntry): ReviewedTable {
    const table = new ReviewedTable(namesake, origin);
    this.all.push(table);
    this.#name(table);
    return table;
  }

  drop(table: ReviewedTable, index: number): void {
    table.droppedAt = index;
    this.#unname(table, { index });
  }

  dropNamespace(path: Path, index: number): void {
    this.#droppedNamespaces.push({ path, index });
    for (const table of this.all)
      if (table.droppedAt === undefined && fits(path, partsOf(table.namesake.entry).slice(0, -1)))
        this.drop(table, index);
  }

  rename(table: ReviewedTable, entry: TableEntry, index: number): void {
    this.#unname(table, { index, to: fullName(entry) });
    table.namesake = { ...table.namesake, entry };
    this.#name(table);
  }
}
