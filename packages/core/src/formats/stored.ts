import type { Value } from "../schema/values.ts";
import type { Problem } from "../shapes/problem.ts";

/** A column as a data file holds it, whatever the file's format. */
export interface StoredField {
  id: number | undefined;
  name: string;
  /** `struct`, `list`, `map`, or the Iceberg primitive that the stored values are. */
  type: string;
  required: boolean;
  /** A struct's fields, a list's element, or a map's key and value. */
  children: StoredField[];
}

/** A struct is its children's values in order, a list its elements, a map its [key, value] pairs. */
export type StoredValue = null | Value | StoredValue[];

/** Of one primitive column in some rows. Bounds are bytes for a string, and absent if not to be trusted. */
export interface StoredStatistics {
  start: number;
  count: number;
  nulls: number | undefined;
  lower?: Value;
  upper?: Value;
}

/** What a file tells of some of its rows unread. A column is given by its indexes from the root. */
export interface RowGroupIndex {
  start: number;
  count: number;
  statistics(column: number[]): StoredStatistics | undefined;
  /** False if a bloom filter shows that the column has none of these values, in its stored type. */
  mayHold(column: number[], values: Value[]): Promise<boolean>;
  /** Those that a bloom filter shows to have none of the `sought` values may be left out. */
  pages(column: number[], sought?: Value[]): Promise<StoredStatistics[] | undefined>;
}

export interface DataFileReader {
  columns: StoredField[];
  rowCount: number;
  /** Where the file breaks its format's rules, or Iceberg's, and can be read all the same. */
  notices: Problem[];
  /** Parquet's row groups, or ORC's stripes. */
  rowGroups?(): RowGroupIndex[] | Promise<RowGroupIndex[]>;
  /** About what a row takes once inflated. */
  rowBytes(): Promise<number>;
  /** The values of one top-level column for `count` rows from `start`. */
  read(column: number, start: number, count: number): Promise<StoredValue[]>;
}

/** A file that is read by byte range. */
export interface ByteSource {
  path: string;
  size: number;
  read(start: number, end: number): Promise<Uint8Array>;
}
