import type { Cell, Schema } from "../../shapes/schema.ts";
import { deleteIndexOf } from "../applicable-deletes.ts";
import { type FileRowsRequest, fileRows, type Run, runsAt } from "../file-rows.ts";
import { type Scannable, scanFile } from "../file-scan.ts";
import { type DifferingFiles, entryAt } from "./differing-files.ts";

export type SideName = "from" | "to";

/** A row of one side: its file's number among those that differ, and its position there. */
export type RowPlace = [file: number, position: number];

export interface SideRun extends Run {
  file: number;
  /** The stored rows of this side that have been gone through. */
  passed: number;
}

/** The rows that are live on one side, in files or at positions where the other side has none. */
export async function* sideRows(
  table: Scannable,
  differing: DifferingFiles,
  name: SideName,
  request: Pick<FileRowsRequest, "schema" | "filter" | "wanted" | "notices">,
  [firstFile, firstRow]: RowPlace = [0, 0],
): AsyncGenerator<SideRun> {
  const [side, other] = [differing[name], differing[name === "from" ? "to" : "from"]];
  const ownDeletes = deleteIndexOf(table, side.snapshot, side.listed);
  const otherDeletes = deleteIndexOf(table, other.snapshot, other.listed);
  let passed = 0;
  for (const [file, listed] of side.files.entries()) {
    if (file >= firstFile) {
      const entry = await entryAt(table, listed);
      const twin = listed.twin && (await entryAt(table, listed.twin));
      for await (const run of fileRows(table, entry, {
        ...request,
        start: file === firstFile ? firstRow : 0,
        deletes: (await ownDeletes(entry)).map((each) => each.entry),
        onlyDeletedBy: twin && (await otherDeletes(twin)).map((each) => each.entry),
      }))
        yield { ...run, file, passed: passed + Math.min(run.end, listed.records) };
    }
    passed += listed.records;
  }
}

/** Reads the rows at these places of one side, and gives a way to look each up. */
export async function rowsAt(
  table: Scannable,
  { files }: DifferingFiles[SideName],
  schema: Schema,
  places: RowPlace[],
  pace: () => unknown,
): Promise<(place: RowPlace) => Cell[]> {
  const byFile = new Map<number, Map<number, Cell[]>>();
  for (const [file, position] of places)
    byFile.set(file, (byFile.get(file) ?? new Map()).set(position, []));
  for (const [file, found] of byFile) {
    const listed = files[file];
    if (!listed) throw new RangeError(`No file ${file} differs`);
    const entry = await entryAt(table, listed);
    const scan = await scanFile(table, entry, schema.fields, { keepsRows: false });
    const wanted = [...found.keys()].sort((a, b) => a - b);
    for await (const { rows, positions } of runsAt(scan, wanted)) {
      for (const [index, position] of positions.entries()) found.set(position, rows[index] ?? []);
      await pace();
    }
  }
  return ([file, position]) => byFile.get(file)?.get(position) ?? [];
}
