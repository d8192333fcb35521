import { fieldsById, typeLabel } from "@bergscope/core/pure";
import type { HiveFile, Schema, SourceFile } from "@bergscope/core/shapes";
import { originOf } from "../grid/cells.ts";
import type { TargetColumn, Wires } from "../wiring/wires.ts";
import { HIVE_MODES, isAmiss, type Mode } from "./comparison.ts";

/** What another reading gets wrong stays on show too, unless it would crowd out this one's own. */
const MOST_BORROWED = 12;

/** A top-level column's place once the partition columns are left out. Those have none. */
function hivePositions(ids: (number | null)[], { partitionIds }: HiveFile) {
  let count = 0;
  return ids.map((id) => (id !== null && partitionIds.includes(id) ? undefined : ++count));
}

/** One reading of a file, ready to be drawn. */
export function wiresOf(
  schema: Schema,
  file: HiveFile,
  source: SourceFile | undefined,
  mode: Mode,
): Wires {
  const wires = new Map(file[mode].wires.map((wire) => [wire.fieldId, wire]));
  const amiss = new Set(
    HIVE_MODES.flatMap((each) => {
      const ids = file[each].wires.filter(isAmiss).map(({ fieldId }) => fieldId);
      return each === mode || ids.length <= MOST_BORROWED ? ids : [];
    }),
  );
  const isNumbered = mode === "byPosition";
  const inTable = hivePositions(
    schema.fields.map(({ id }) => id),
    file,
  );
  const inFile = hivePositions(
    file.columns.flatMap(({ id, path }) => (path.length > 1 ? [] : [id])),
    file,
  );
  const targets = [...fieldsById(schema)].flatMap(([id, located]): TargetColumn | [] => {
    const wire = wires.get(id);
    // A parent that is not read stands for all that is in it.
    if (!wire) return [];
    const { outcome } = wire;
    const isFromPath = mode !== "iceberg" && file.partitionIds.includes(id);
    const kind = isFromPath ? "partition" : originOf(source, located).origin.kind;
    const position = located.parent ? located.index + 1 : inTable[located.index];
    const isFilled =
      outcome === "correct" && (kind === "partition" || (kind === "default" && mode === "iceberg"));
    const from = wire.column ?? undefined;
    return {
      id,
      path: located.path,
      type: typeLabel(located.field.type),
      position: isNumbered ? position : undefined,
      from,
      filler: from === undefined ? (isFilled ? kind : "absent") : undefined,
      isWrong: outcome === "wrong" || outcome === "fails",
      lacksDefault: outcome === "default",
      isPinned: amiss.has(id),
    };
  });
  const sources = file.columns.map(({ position, ...column }) =>
    isNumbered
      ? { ...column, position: column.path.length > 1 ? position : inFile[position - 1] }
      : column,
  );
  return { sources, targets };
}
