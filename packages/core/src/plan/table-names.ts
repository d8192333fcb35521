import {
  acceptsQualifier,
  agreement,
  bestNamesakes,
  canNameOneTable,
  fits,
  fullName,
  isSpeltBetter,
  levelsOf,
  misspeltParts,
  type NameSearch,
  NOTHING_OPEN,
  partsOf,
  type QualifiedName,
} from "../catalog/names.ts";
import type { Table } from "../catalog/table.ts";
import { fail, problem } from "../problems/problem.ts";
import { pathLabel } from "../schema/walk.ts";
import type { Problem } from "../shapes/problem.ts";
import type { TableEntry } from "../shapes/table.ts";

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

  /** The open table wins among all that a name fits, unless another is spelt exactly so. */
  async #checkSpelling(written: string[], own: QualifiedName): Promise<void> {
    if (!misspeltParts(written, own)) return;
    const { namesakes } = await this.#search(partsOf(own));
    const twin = namesakes.find(({ entry }) => isSpeltBetter(written, entry, own));
    if (twin) this.#refuse(written, [twin.entry]);
  }

  /** `prod.people` and `staging.people` in one script are two tables, whichever this one is. */
  #checkConsistent(written: string[], earlier: string[]): void {
    if (earlier.length && !canNameOneTable(earlier, written))
      fail("table_names_differ", { earlier: pathLabel(earlier), written: pathLabel(written) });
  }

  async #acceptFitting(written: string[], own: QualifiedName): Promise<Problem[]> {
    await this.#checkSpelling(written, own);
    const { entry, original } = this.#table.handle;
    // A rehearsal copy's own name says nothing of how its original is called.
    if (original && own === entry) return [];
    this.#checkConsistent(written, this.#unmatched);
    if (written.length > this.#fitting.length) this.#fitting = written;
    return [];
  }

  async #check(written: string[]): Promise<Problem[]> {
    const { entry, original, isManaged } = this.#table.handle;
    const fitting = [original, entry].find((name) => name && fits(written, partsOf(name)));
    if (fitting) return this.#acceptFitting(written, fitting);

    const search = await this.#search(written);
    // A copy that an earlier release made does not know its original's catalog.
    const listed = search.namesakes.find((other) => other.entry.id === original?.id)?.entry;
    if (listed && fits(written, partsOf(listed))) return this.#acceptFitting(written, listed);

    const names: QualifiedName[] = original ? [entry, listed ?? original] : [entry];
    const own = Math.max(...names.map((name) => agreement(written, partsOf(name))));
    // A procedure's catalog stands before its argument, which may be a whole name by itself.
    const whole = search.namesakes.flatMap((other) =>
      fits(partsOf(other.entry), written) ? other.entry : [],
    );
    const better = [...new Set([...bestNamesakes(written, search), ...whole])].filter(
      (other) => agreement(written, partsOf(other)) > own,
    );
    const isAccepted = names.some((name) => acceptsQualifier(written, name, isManaged, search));
    if (better.length || !isAccepted) this.#refuse(written, better);
    await this.#checkSpelling(written, listed ?? original ?? entry);
    this.#checkConsistent(written, this.#unmatched);
    this.#checkConsistent(written, this.#fitting);
    if (written.length > this.#unmatched.length) this.#unmatched = written;
    const code = search.problems.length ? "qualifier_unchecked" : "qualifier_unmatched";
    return [problem(code, { written: pathLabel(written), table: fullName(entry) })];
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
