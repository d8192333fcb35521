import type { Change, Settings } from "@bergscope/core/shapes";
import { type Destination, moved } from "./use-reorder.ts";

/** In format v1 a dropped field keeps its place, and comes back as another. */
export const canReorder = ({ formatVersion, partitionFields }: Settings) =>
  formatVersion > 1 && partitionFields.length > 1;

/**
 * Iceberg only appends to a spec, so each field from the first that is out of its old order is
 * dropped and added again. Under its own name, it gets its id back.
 */
export function reordered(
  { partitionFields: old }: Settings,
  name: string,
  where: Destination,
): Change[] {
  const from = old.findIndex((field) => field.name === name);
  const wanted = moved(old, from, where) ?? [];
  const places = wanted.map((field) => old.indexOf(field));
  const first = places.findIndex((place, index) => place < (places[index - 1] ?? -1));
  return wanted.slice(first).flatMap((field): Change[] => [
    { op: "drop-partition-field", ...field },
    { op: "add-partition-field", ...field },
  ]);
}
