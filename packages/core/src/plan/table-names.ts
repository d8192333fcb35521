import {
  acceptsQualifier,
  agreement,
  bestNamesakes,
  canNameOneTable,
  fits,
  fullName,
  isBeside,
  levelsOf,
  type NameSearch,
  partsOf,
  type QualifiedName,
} from "../catalog/names.ts";
import type { Table } from "../catalog/table.ts";
import { fail, problem } from "../problems/problem.ts";
import { pathLabel } from "../schema/walk.ts";
import type { Problem } from "../shapes/problem.ts";
import type { TableEntry } from "../shapes/table.ts";

const NOTHING_OPEN: NameSearch = { namesakes: [], namespaces: [], problems: [] };

/** Holds the names in one script to the table that it is run on. */
export class TableNames {
  readonly #table: Table;
  readonly #accepted = new Set<string>();
  /** The longest name so far that fits, and the longest that was only accepted. */
  #fitting: string[] = [];
  #unmatched: string[] = [];

  constructor(table: Table) {
    this.#table = table;
  }

  #refuse(written: string[], meant: TableEntry[] = []): never {
    return fail("other_table", {
      written: pathLabel(written),
      named: meant.map(fullName).join(", ") || pathLabel(written),
      table: fullName(this.#table.handle.entry),
    });
  }

  #search(written: string[]): Promise<NameSearch> {
    return this.#table.searchName?.(written) ?? Promise.resolve(NOTHING_OPEN);
  }

  /** The open table wins among all that a name fits, unless its neighbour is spelt exactly so. */
  async #checkSpelling(written: string[]): Promise<void> {
    const { entry } = this.#table.handle;
    const typed = written.at(-1) ?? "";
    if (typed === entry.name) return;
    const { namesakes } = await this.#search(partsOf({ ...entry, name: typed }));
    const twin = namesakes.find(
      (other) => other.entry.name === typed && isBeside(entry, other.entry),
    );
    if (twin) this.#refuse(written, [twin.entry]);
  }

  async #check(written: string[]): Promise<Problem[]> {
    const { entry, original, isManaged } = this.#table.handle;
    if (fits(written, partsOf(entry)) && !(original && fits(written, partsOf(original)))) {
      await this.#checkSpelling(written);
      if (!original) this.#noteFitting(written);
      return [];
    }
    if (original && fits(written, partsOf(original))) return this.#noteFitting(written);

    const search = await this.#search(written);
    // A copy that an earlier release made does not know its original's catalog.
    const listed = search.namesakes.find((other) => other.entry.id === original?.id)?.entry;
    const names: QualifiedName[] = original ? [entry, listed ?? original] : [entry];
    if (names.some((name) => fits(written, partsOf(name)))) return this.#noteFitting(written);

    const own = Math.max(...names.map((name) => agreement(written, partsOf(name))));
    const better = bestNamesakes(written, search).filter(
      (other) => agreement(written, partsOf(other)) > own,
    );
    const isAccepted = names.some((name) => acceptsQualifier(written, name, isManaged, search));
    // `prod.people` and `staging.people` in one script are two tables, whichever this one is.
    const isConsistent = [this.#unmatched, this.#fitting].every(
      (earlier) => !earlier.length || canNameOneTable(earlier, written),
    );
    if (better.length || !isAccepted || !isConsistent) this.#refuse(written, better);
    if (written.length > this.#unmatched.length) this.#unmatched = written;
    const code = search.problems.length ? "qualifier_unchecked" : "qualifier_unmatched";
    return [problem(code, { written: pathLabel(written), table: fullName(entry) })];
  }

  #noteFitting(written: string[]): Problem[] {
    if (this.#unmatched.length && !canNameOneTable(this.#unmatched, written)) this.#refuse(written);
    if (written.length > this.#fitting.length) this.#fitting = written;
    return [];
  }

  /** Refuses a name that means another table. Gives what to note, the first time that it is seen. */
  async check(written: string[]): Promise<Problem[]> {
    const key = JSON.stringify(written);
    if (this.#accepted.has(key)) return [];
    const notes = await this.#check(written);
    this.#accepted.add(key);
    return notes;
  }

  /** The name that an export uses. A rehearsal's script is meant for the original. */
  get exported(): QualifiedName {
    const { entry, original } = this.#table.handle;
    const { namespace, name } = original ?? entry;
    const typed = this.#unmatched;
    if (!typed.length) {
      const namesCatalog = levelsOf(this.#fitting).length > levelsOf([...namespace, name]).length;
      return { catalog: namesCatalog ? this.#fitting[0] : undefined, namespace, name };
    }
    // As in Spark, the first of three or more parts is a catalog.
    const [catalog] = typed.length > 2 ? typed : [];
    return { catalog, namespace: typed.slice(catalog ? 1 : 0, -1), name: typed.at(-1) ?? name };
  }
}
