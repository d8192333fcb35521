import { shownParts } from "../../catalog/names.ts";
import type { ColumnMatch, InventoryTable, SearchResult } from "../../shapes/inventory.ts";
import { type ColumnName, folded, type NamedColumn } from "./column-names.ts";
import type { Row } from "./row.ts";

/** How well a name fits, best first. */
const FIT = { whole: 0, start: 1, inName: 2, inPath: 3, inDoc: 4, none: 5 };

function fitOf(path: string, wanted: string): number {
  const at = path.lastIndexOf(wanted);
  if (at < 0) return FIT.none;
  if (at + wanted.length === path.length && (at === 0 || path[at - 1] === ".")) return FIT.whole;
  const name = path.lastIndexOf(".") + 1;
  if (path.startsWith(wanted, name)) return FIT.start;
  return at >= name ? FIT.inName : FIT.inPath;
}

/** Keeps the `limit` that fit best, and counts all. A match is made only if it is kept. */
class Ranking<Match> {
  count = 0;
  readonly #byFit: (() => Match)[][] = Array.from({ length: FIT.none }, () => []);
  readonly #limit: number;

  constructor(limit: number) {
    this.#limit = limit;
  }

  add(fit: number, make: () => Match): void {
    const alike = this.#byFit[fit];
    if (!alike) return;
    this.count++;
    if (alike.length < this.#limit) alike.push(make);
  }

  best(): Match[] {
    const kept = this.#byFit.flat().slice(0, this.#limit);
    return kept.map((make) => make());
  }
}

/** A schema can be current more than once, so the highest id is not always the last. */
function endOf({ dated }: Row, { schemaIds }: ColumnName): number | null {
  const stages = dated?.stages ?? [];
  const last = stages.findLastIndex(({ schemaId }) => schemaIds.includes(schemaId));
  const next = last < 0 ? undefined : stages[last + 1];
  return next && next.version !== null ? next.latestMs : null;
}

type Rankings = Record<ColumnMatch["state"], Ranking<ColumnMatch>>;

function rankColumn(rankings: Rankings, row: Row, column: NamedColumn, wanted: string): void {
  let fit = fitOf(column.text, wanted);
  let former: ColumnName | undefined;
  for (const name of column.former) {
    const own = fitOf(name.text, wanted);
    if (own < fit) [fit, former] = [own, name];
  }
  if (fit === FIT.none && column.doc && folded(column.doc).includes(wanted)) fit = FIT.inDoc;
  if (fit === FIT.none) return;
  const state = column.isDropped ? "dropped" : former ? "former" : "current";
  const ended = column.isDropped ? column : former;
  rankings[state].add(fit, () => ({
    tableId: row.table.id,
    fieldId: column.fieldId,
    state,
    table: shownParts(row.table),
    path: column.path,
    type: column.type,
    formerPath: former?.path ?? null,
    doc: (fit === FIT.inDoc && column.doc) || null,
    untilMs: ended ? endOf(row, ended) : null,
  }));
}

/** The tables and columns that hold some text. Each state has the limit to itself. */
export function searchRows(
  rows: Row[],
  text: string,
  limit: number,
): Pick<SearchResult, "tables" | "columns" | "matches"> {
  const wanted = folded(text.trim());
  const tables = new Ranking<InventoryTable>(limit);
  const ranking = () => new Ranking<ColumnMatch>(limit);
  const rankings = { current: ranking(), former: ranking(), dropped: ranking() };
  for (const row of wanted ? rows : []) {
    tables.add(fitOf(row.name, wanted), () => row.table);
    for (const column of row.digest?.columns ?? []) rankColumn(rankings, row, column, wanted);
  }
  const { current, former, dropped } = rankings;
  return {
    tables: tables.best(),
    columns: [current, former, dropped].flatMap((each) => each.best()),
    matches: {
      tables: tables.count,
      current: current.count,
      former: former.count,
      dropped: dropped.count,
    },
  };
}
