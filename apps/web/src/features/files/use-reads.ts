import { useDeferredValue, useState } from "react";
import { type Moment, type NodeAddress, useInspection, useTree } from "../../api/tree.ts";
import { useTable } from "../../table/current-table.ts";

/**
 * The tree at a moment, and its selected node or else its metadata file. A scrubber passes dozens of
 * versions a second, so one is read at a time, and those passed meanwhile are never asked for.
 */
export function useReads(wanted: Moment, earlier: number, address: NodeAddress | undefined) {
  const table = useTable();
  const [moment, setMoment] = useState(wanted);
  const tree = useTree(table, moment, earlier);
  const isTreeStale = moment !== wanted || tree.isPlaceholderData;
  const implied = tree.data && !isTreeStale ? { path: tree.data.metadata.path } : undefined;
  const inspection = useInspection(table, moment, address ?? implied);
  if (moment !== wanted && !tree.isFetching) setMoment(wanted);
  // Drawn in slices, which the next step of a drag can interrupt.
  const drawn = useDeferredValue(tree.data);
  return {
    tree: { data: drawn, error: tree.error, refetch: tree.refetch },
    inspection,
    isTreeStale,
  };
}
