import { ancestryOf, type Located, subtreeOf } from "@bergscope/core/pure";
import type { HiveFile, HiveFileReading, HiveWire, Rows } from "@bergscope/core/shapes";
import { cellAt, type GridCell, valueText } from "../grid/cells.ts";
import { columnsShowing, leavesOf } from "../grid/columns.ts";

export const HIVE_MODES = ["byName", "byPosition"] as const;
export type HiveMode = (typeof HIVE_MODES)[number];
export type Mode = HiveMode | "iceberg";

/** So many columns stand for the table when nothing has happened to any. */
const PLAIN_COLUMNS = 4;

export interface JudgedCell extends GridCell {
  mark: "correct" | "wrong" | "default";
}

export interface JudgedReading {
  /** chance: a wire is wrong, yet the sampled values are equal. */
  verdict: "correct" | "wrong" | "default" | "chance" | "fails" | "unreadable";
  /** Row by row, for the comparison's columns. */
  cells: JudgedCell[][];
  counts: { all: number; wrong: number; default: number };
}

export interface FileComparison extends Record<Mode, JudgedReading> {
  /** The leaves that differ in either Hive reading; if none does, those that changed. */
  columns: Located[];
  differs: boolean;
}

export const isAmiss = ({ outcome }: HiveWire) => outcome !== "correct";

const amissWires = (file: HiveFile) =>
  HIVE_MODES.flatMap((mode) => file[mode].wires.filter(isAmiss));

const textOf = ({ value, located }: GridCell) => valueText(value, located.field.type);

/** Whether all that is amiss with a leaf, above it or inside it, is a default not applied. */
function lacksOnlyDefault(
  outcomes: ReadonlyMap<number, HiveWire["outcome"]>,
  leaf: Located,
): boolean {
  const related = [...ancestryOf(leaf).map(({ field }) => field), ...subtreeOf(leaf.field)];
  const amiss = related.flatMap(({ id }) => outcomes.get(id) ?? []);
  return amiss.length > 0 && amiss.every((outcome) => outcome === "default");
}

function verdictOf({ wires, error }: HiveFileReading, counts: JudgedReading["counts"]) {
  if (error) return error.code === "hive_query_fails" ? "fails" : "unreadable";
  if (counts.wrong) return "wrong";
  if (counts.default) return "default";
  return wires.some(isAmiss) ? "chance" : "correct";
}

function judge(rows: Rows, file: HiveFile, mode: Mode, columns: Located[]): JudgedReading {
  const reading = file[mode];
  const outcomes = new Map(
    reading.wires.filter(isAmiss).map((wire) => [wire.fieldId, wire.outcome]),
  );
  const cells = (reading.rows ?? []).map((row, index) =>
    columns.map((leaf): JudgedCell => {
      const cell = cellAt(rows, row, leaf);
      if (mode === "iceberg") return { ...cell, mark: "correct" };
      // Origins are Iceberg's: they say nothing of what Hive reads.
      const plain = { ...cell, file: undefined, kind: "stored" as const };
      const right = file.iceberg.rows?.[index];
      if (right && textOf(cellAt(rows, right, leaf)) === textOf(cell))
        return { ...plain, mark: "correct" };
      return { ...plain, mark: lacksOnlyDefault(outcomes, leaf) ? "default" : "wrong" };
    }),
  );
  const all = cells.flat();
  const marked = (mark: JudgedCell["mark"]) => all.filter((cell) => cell.mark === mark).length;
  const counts = { all: all.length, wrong: marked("wrong"), default: marked("default") };
  return { verdict: verdictOf(reading, counts), cells, counts };
}

/** One file's three readings, cell by cell. Iceberg's values are the right ones. */
export function compareFile(rows: Rows, file: HiveFile): FileComparison {
  const leaves = leavesOf(rows.schema);
  const showing = (wires: HiveWire[]) => {
    const ids = columnsShowing(rows.schema, new Set(wires.map(({ fieldId }) => fieldId)));
    return leaves.filter(({ field }) => ids.has(field.id));
  };
  // A query that fails has no values to show, so its columns yield to those of one that runs.
  const running = HIVE_MODES.map((mode) => file[mode]).filter(({ error }) => !error);
  const misread = running.flatMap(({ wires }) => wires.filter(isAmiss));
  const differing = showing(misread.length ? misread : amissWires(file));
  const changed = showing(file.iceberg.wires.filter(({ reason }) => reason));
  const columns =
    [differing, changed].find(({ length }) => length) ?? leaves.slice(0, PLAIN_COLUMNS);
  return {
    columns,
    differs: differing.length > 0,
    iceberg: judge(rows, file, "iceberg", columns),
    byName: judge(rows, file, "byName", columns),
    byPosition: judge(rows, file, "byPosition", columns),
  };
}

/** The file with rows that Hive misreads most; among equals the most changed, then the oldest. */
export function mostDifferent(files: readonly HiveFile[]): HiveFile | undefined {
  const hasRows = (file: HiveFile) => Number(Boolean(file.iceberg.rows?.length));
  const changes = (file: HiveFile) => file.iceberg.wires.filter(({ reason }) => reason).length;
  return files.toSorted(
    (a, b) =>
      hasRows(b) - hasRows(a) ||
      amissWires(b).length - amissWires(a).length ||
      changes(b) - changes(a),
  )[0];
}
