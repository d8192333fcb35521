import type { AvroRecord } from "../formats/avro/codec.ts";
import type { AvroType } from "../formats/avro/schema.ts";
import type { Value } from "../schema/values.ts";
import type { Problem } from "../shapes/problem.ts";
import type { Schema } from "../shapes/schema.ts";
import type { ColumnStatistics } from "./statistics.ts";

/** By an entry's status. Null is unknown, which format v1 allows. */
export interface StatusCounts {
  added: number | null;
  existing: number | null;
  deleted: number | null;
}

export interface PartitionSummary {
  containsNull: boolean;
  containsNan: boolean | null;
  lower: Uint8Array | null;
  upper: Uint8Array | null;
}

/** One row of a manifest list. */
export interface ManifestFile {
  path: string;
  length: number;
  specId: number;
  content: "data" | "deletes";
  sequenceNumber: number;
  minSequenceNumber: number;
  addedSnapshotId: string | null;
  files: StatusCounts;
  rows: StatusCounts;
  partitions: PartitionSummary[] | null;
  keyMetadata: Uint8Array | null;
  firstRowId: bigint | null;
}

/** A partition value in the type that its manifest stores, which a later widening does not change. */
export interface PartitionValue {
  type: string;
  value: Value | null;
}

/** A data or delete file, with what its entry inherits from the manifest filled in. */
export interface ManifestEntry {
  status: "existing" | "added" | "deleted";
  snapshotId: string | null;
  sequenceNumber: number;
  content: "data" | "position-deletes" | "equality-deletes";
  path: string;
  /** In lower case: parquet, avro, orc or puffin. */
  format: string;
  specId: number;
  /** By partition field id. */
  partition: ReadonlyMap<number, PartitionValue>;
  records: number;
  bytes: number;
  equalityIds: number[];
  referencedFile: string | null;
  /** Where a deletion vector lies in its Puffin file. */
  blob: { offset: number; length: number } | null;
  /** Whether it has key metadata. */
  encrypted: boolean;
  /** Where its manifest breaks the spec. */
  notices: Problem[];
  /** Decodes the whole entry, with members named by `keyOf(field id)`, and its statistics by field id. */
  details(): { record: AvroRecord; statistics: Map<number, ColumnStatistics> };
}

export interface Manifest {
  avroSchema: AvroType;
  /** The table's schema when the manifest was written. Its files may be from older ones. */
  schema: Schema | undefined;
  entries: ManifestEntry[];
}

export const isLive = (entry: ManifestEntry): boolean => entry.status !== "deleted";

export const mayHoldLiveFiles = ({ files }: ManifestFile): boolean =>
  files.added !== 0 || files.existing !== 0;
