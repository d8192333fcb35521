import type { JsonObject } from "../formats/json.ts";
import type { Schema } from "../shapes/schema.ts";

export interface PartitionField {
  fieldId: number;
  name: string;
  transform: string;
  /** One id, or several for a format v3 transform of several columns. */
  sourceIds: number[];
}

export interface PartitionSpec {
  id: number;
  fields: PartitionField[];
}

export interface SortField {
  transform: string;
  sourceIds: number[];
  direction: string;
  nullOrder: string;
}

export interface SortOrder {
  id: number;
  fields: SortField[];
}

export interface Snapshot {
  id: string;
  parentId: string | null;
  sequenceNumber: number;
  timestampMs: number;
  schemaId: number | null;
  manifestList: string | null;
  /** Format v1 may list a snapshot's manifests here instead. */
  manifests: string[];
  summary: Record<string, string>;
  firstRowId?: bigint;
  addedRows?: number;
}

export interface SnapshotRef {
  type: "branch" | "tag";
  snapshotId: string;
  /** Digits, since engines write the greatest long for "for ever". */
  maxRefAgeMs?: string;
  maxSnapshotAgeMs?: string;
  minSnapshotsToKeep?: number;
}

/** A branch to append to, and any retention that it is to get. */
export type AppendTarget = { name: string } & Omit<SnapshotRef, "type" | "snapshotId">;

export interface TableMetadata {
  formatVersion: number;
  uuid: string | null;
  location: string;
  lastUpdatedMs: number;
  lastColumnId: number;
  lastSequenceNumber: number;
  nextRowId: bigint;
  /** The current schema, which is one of `schemas`. */
  schema: Schema;
  schemas: Schema[];
  specs: PartitionSpec[];
  defaultSpecId: number;
  lastPartitionId: number;
  sortOrders: SortOrder[];
  defaultSortOrderId: number;
  properties: Record<string, string>;
  snapshots: Snapshot[];
  currentSnapshotId: string | null;
  refs: Map<string, SnapshotRef>;
  snapshotLog: { snapshotId: string; timestampMs: number }[];
  metadataLog: { file: string; timestampMs: number }[];
  /** The JSON that this was read from. A commit carries over all that it does not change. */
  document: JsonObject;
}

export const MAIN = "main";
