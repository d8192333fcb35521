import type { AvroRecord } from "../formats/avro/codec.ts";
import { recordAt, recordsAt } from "./record-fields.ts";

/** Field ids of each statistic's map, its key and its value. */
export const COUNT_MAPS = {
  bytes: [108, 117, 118],
  values: [109, 119, 120],
  nulls: [110, 121, 122],
  nans: [137, 138, 139],
} as const;

export const BOUND_MAPS = { lower: [125, 126, 127], upper: [128, 129, 130] } as const;

/** Any of these can be switched off, so an absent one is unknown and never zero. */
export type ColumnStatistics = Partial<
  Record<keyof typeof COUNT_MAPS, number> & Record<keyof typeof BOUND_MAPS, Uint8Array>
>;

/** A file's statistics by field id. */
export function statisticsIn(entry: AvroRecord): Map<number, ColumnStatistics> {
  const file = recordAt(entry, 2) ?? {};
  const byId = new Map<number, ColumnStatistics>();
  for (const [name, [mapId]] of Object.entries({ ...COUNT_MAPS, ...BOUND_MAPS })) {
    for (const pair of recordsAt(file, mapId) ?? []) {
      // By place, since BigQuery gives keys and values no field ids.
      const [key = null, given = null] = Object.values(pair ?? {});
      const isBound = name in BOUND_MAPS;
      if (key === null || given === null) continue;
      if (
        typeof key !== "number" ||
        (isBound ? !(given instanceof Uint8Array) : typeof given !== "number")
      )
        throw new Error(`field ${mapId} is not a map of statistics`);
      byId.set(key, Object.assign(byId.get(key) ?? {}, { [name]: given }));
    }
  }
  return byId;
}
