import type { Table } from "../catalog/table.ts";
import { compareWithHive } from "../hive-simulation/compare.ts";
import { countRewrites } from "../hive-simulation/rewrites.ts";
import type { TableMetadata } from "../metadata/model.ts";
import { mainAncestry, schemaById } from "../metadata/snapshots.ts";
import { MAX_SAMPLE_FILES, sampleOf } from "../scan/sample.ts";
import type { HiveComparison, HiveRewrites } from "../shapes/hive.ts";
import { checkAccepted } from "./commit.ts";
import { type ChangeRequest, planChanges } from "./plan.ts";

const SAMPLE = { files: MAX_SAMPLE_FILES, rowsPerFile: 8 };

/** Pending changes, or the step from one schema version to another. */
export type HiveRequest = ChangeRequest | { from: number; to: number };

/** The last snapshot written under a schema, or else under the nearest one before it. */
function snapshotUnder(metadata: TableMetadata, schemaId: number): string | null {
  const line = mainAncestry(metadata);
  const written = (accepts: (id: number) => boolean) =>
    line.find((each) => each.schemaId !== null && accepts(each.schemaId));
  return (
    (written((id) => id === schemaId) ?? written((id) => id < schemaId) ?? line[0])?.id ?? null
  );
}

async function situationOf(table: Table, request: HiveRequest) {
  if (!("from" in request)) {
    const plan = await planChanges(table, request);
    checkAccepted(plan);
    return { changed: plan.result, steps: plan.layouts };
  }
  const [from, to] = [
    schemaById(table.metadata, request.from),
    schemaById(table.metadata, request.to),
  ];
  const metadata = {
    ...table.metadata,
    schema: to,
    currentSnapshotId: snapshotUnder(table.metadata, request.from),
  };
  return { changed: { metadata, files: table.files }, steps: [from.fields, to.fields] };
}

/** A sample of real files, read by Iceberg and by a simulated Hive. */
export async function hiveComparison(
  table: Table,
  request: HiveRequest,
  partitionSchemaId?: number,
): Promise<HiveComparison> {
  const { changed, steps } = await situationOf(table, request);
  const partitionSchema =
    partitionSchemaId === undefined ? undefined : schemaById(table.metadata, partitionSchemaId);
  const sample = await sampleOf(changed, SAMPLE);
  const rows = await sample.project(changed);
  return {
    rows,
    hive: await compareWithHive(changed, sample.entries, rows, { steps, partitionSchema }),
  };
}

export async function hiveRewrites(
  table: Table,
  request: HiveRequest,
  signal?: AbortSignal,
): Promise<HiveRewrites> {
  return countRewrites((await situationOf(table, request)).changed, signal);
}
