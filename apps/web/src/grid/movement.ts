export interface Place {
  row: number;
  column: number;
}

interface Extent {
  rowCount: number;
  /** The columns that have cells, in order. The others are gaps. */
  columns: readonly number[];
  pageSize: number;
}

/** Where a key leads from `place`, or null if it is not a key that moves. */
export function move(
  place: Place,
  key: string,
  toEdge: boolean,
  { rowCount, columns, pageSize }: Extent,
): Place | null {
  const far = Number.POSITIVE_INFINITY;
  const step = toEdge ? far : 1;
  const steps: Record<string, [down: number, right: number]> = {
    ArrowUp: [-step, 0],
    ArrowDown: [step, 0],
    ArrowLeft: [0, -step],
    ArrowRight: [0, step],
    PageUp: [-pageSize, 0],
    PageDown: [pageSize, 0],
    Home: [toEdge ? -far : 0, -far],
    End: [toEdge ? far : 0, far],
  };
  const [down, right] = steps[key] ?? [];
  if (down === undefined || right === undefined || rowCount === 0) return null;
  const within = (index: number, count: number) => Math.max(0, Math.min(count - 1, index));
  const column = columns[within(columns.indexOf(place.column) + right, columns.length)];
  return column === undefined ? null : { row: within(place.row + down, rowCount), column };
}
