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

const MAPS = Object.entries({ ...COUNT_MAPS, ...BOUND_MAPS });

/** A file's statistics by field id. */
export function statisticsIn(entry: AvroRecord): Map<number, ColumnStatistics> {
  const file = recordAt(entry, 2) ?? {};
  const byId = new Map<number, Record<string, number | Uint8Array>>();
  for (const [name, [mapId]] of MAPS) {
    const pairs = recordsAt(file, mapId) ?? [];
    // By place, since BigQuery gives keys and values no field ids.
    const [keyName = "", valueName = ""] = Object.keys(pairs.find(Boolean) ?? {});
    const isBound = name in BOUND_MAPS;
    for (const pair of pairs) {
      const [key, given] = [pair?.[keyName] ?? null, pair?.[valueName] ?? null];
      if (key === null || given === null) continue;
      const isValid = isBound ? given instanceof Uint8Array : typeof given === "number";
      if (typeof key !== "number" || !isValid)
        throw new Error(`field ${mapId} is not a map of statistics`);
      const column = byId.get(key) ?? {};
      column[name] = given as number | Uint8Array;
      byId.set(key, column);
    }
  }
  return byId;
}
