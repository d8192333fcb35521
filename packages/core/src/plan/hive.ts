import type { Table } from "../catalog/table.ts";
import { readHistory } from "../history/history.ts";
import { compareWithHive } from "../hive-simulation/compare.ts";
import { countRewrites } from "../hive-simulation/rewrites.ts";
import { type SchemaPair, spanOf } from "../hive-simulation/span.ts";
import { schemaById } from "../metadata/snapshots.ts";
import { MAX_SAMPLE_FILES, sampleOf } from "../scan/sample.ts";
import type { HiveComparison, HiveRewrites } from "../shapes/hive.ts";
import { checkAccepted } from "./commit.ts";
import { type ChangeRequest, planChanges } from "./plan.ts";

const SAMPLE = { files: MAX_SAMPLE_FILES, rowsPerFile: 8 };

/** Pending changes, or the steps from one schema version to another. */
export type HiveRequest = ChangeRequest | SchemaPair;

/** The table to take old files from, the table to count all files in, and the steps to judge. */
async function situationOf(table: Table, request: HiveRequest, signal?: AbortSignal) {
  if (!("from" in request)) {
    const plan = await planChanges(table, request);
    checkAccepted(plan);
    return { sampled: plan.result, counted: plan.result, steps: plan.layouts };
  }
  const { metadata, files } = table;
  schemaById(metadata, request.from);
  const schema = schemaById(metadata, request.to);
  const span = spanOf(metadata, (await readHistory(table, { signal })).stages, request);
  const at = (currentSnapshotId: string | null) => ({
    metadata: { ...metadata, schema, currentSnapshotId },
    files,
  });
  return {
    sampled: at(span.fromSnapshotId),
    counted: at(span.endSnapshotId),
    steps: span.schemaIds.map((id) => schemaById(metadata, id).fields),
    schemaIds: span.schemaIds,
  };
}

/** A sample of real files, read by Iceberg and by a simulated Hive. */
export async function hiveComparison(
  table: Table,
  request: HiveRequest,
  partitionSchemaId?: number,
): Promise<HiveComparison> {
  const { sampled, steps, schemaIds } = await situationOf(table, request);
  const partitionSchema =
    partitionSchemaId === undefined ? undefined : schemaById(table.metadata, partitionSchemaId);
  const sample = await sampleOf(sampled, SAMPLE);
  const rows = await sample.project(sampled);
  // No schema records its spec, so the files of that time tell how the table was partitioned.
  const specId = schemaIds ? sample.entries.at(-1)?.specId : table.metadata.defaultSpecId;
  const question = { steps, partitionSchema, specId };
  const hive = await compareWithHive(sampled, sample.entries, rows, question);
  return { rows, hive: { ...hive, schemaIds } };
}

export async function hiveRewrites(
  table: Table,
  request: HiveRequest,
  signal?: AbortSignal,
): Promise<HiveRewrites> {
  return countRewrites((await situationOf(table, request, signal)).counted, signal);
}
