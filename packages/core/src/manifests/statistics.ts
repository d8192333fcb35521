import type { AvroRecord } from "../formats/avro/codec.ts";
import { bytesAt, numberAt, recordAt, recordsAt } from "./record-fields.ts";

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
  const collect = (
    maps: Record<string, readonly [number, number, number]>,
    valueAt: (pair: AvroRecord, id: number) => unknown,
  ) => {
    for (const [name, [mapId, keyId, valueId]] of Object.entries(maps)) {
      for (const pair of recordsAt(file, mapId) ?? []) {
        const [id, value] = [numberAt(pair, keyId), valueAt(pair, valueId)];
        if (id !== null && value !== null)
          byId.set(id, Object.assign(byId.get(id) ?? {}, { [name]: value }));
      }
    }
  };
  collect(COUNT_MAPS, numberAt);
  collect(BOUND_MAPS, bytesAt);
  return byId;
}
