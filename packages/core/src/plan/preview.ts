import { metadataSize } from "../catalog/metadata-files.ts";
import type { Table } from "../catalog/table.ts";
import { compareWithHive } from "../hive-simulation/compare.ts";
import { liveEntries } from "../manifests/live-files.ts";
import { baseOf } from "../metadata/base.ts";
import type { TableMetadata } from "../metadata/model.ts";
import { describeSnapshots, mainAncestry } from "../metadata/snapshots.ts";
import { nextVersion } from "../metadata/transaction.ts";
import { problemOf } from "../problems/problem.ts";
import { emptyRows } from "../scan/rows-builder.ts";
import { MAX_SAMPLE_FILES, type Sample, type SampleSize, sampleOf } from "../scan/sample.ts";
import { diffSchemas } from "../schema/diff.ts";
import type { Cost, Preview } from "../shapes/preview.ts";
import type { Problem } from "../shapes/problem.ts";
import { countCommentedOut } from "../sql/comments.ts";
import { baseName } from "../storage/paths.ts";
import { partitionsOf } from "./partitions.ts";
import { type ChangeRequest, type Plan, planChanges } from "./plan.ts";
import { select } from "./select.ts";
import { settingsOf } from "./settings.ts";
import { withMeantSnapshot } from "./snapshot-numbers.ts";

const DEFAULT_SAMPLE = { rowsPerFile: 25, cellsPerFile: 5000 };

/** A wide table gets fewer rows, unless the caller asks for more. */
function defaultSample({ schema }: TableMetadata): SampleSize {
  const fitting = Math.ceil(DEFAULT_SAMPLE.cellsPerFile / schema.fields.length);
  return { files: MAX_SAMPLE_FILES, rowsPerFile: Math.min(fitting, DEFAULT_SAMPLE.rowsPerFile) };
}

function costOf(table: Table, plan: Plan, now: number): Cost {
  const { updates } = plan.commit;
  const next = updates.length ? nextVersion(table.pointer, updates, now) : undefined;
  const file = next && table.handle.nextFile?.(table.pointer, next);
  const files = plan.result.files.staged;
  const staged = [...files.values()];
  return {
    metadataFiles: next ? 1 : 0,
    metadataFile: file && !table.pointer.readOnlyReason ? baseName(file) : null,
    snapshots: updates.filter(({ action }) => action === "add-snapshot").length,
    manifests: [...files.keys()].filter((path) => /-m\d+\.avro$/.test(path)).length,
    dataFiles: plan.inserted.reduce((sum, { files }) => sum + (files.added ?? 0), 0),
    bytes: staged.reduce((sum, { length }) => sum + length, next ? metadataSize(next) : 0),
  };
}

function leftBehind(before: TableMetadata, after: TableMetadata) {
  const kept = new Set(mainAncestry(after));
  const lost = new Set(
    mainAncestry(before).flatMap((snapshot) => (kept.has(snapshot) ? [] : snapshot.id)),
  );
  return lost.size
    ? describeSnapshots(before)
        .filter(({ id }) => lost.has(id))
        .reverse()
    : [];
}

/** The sample under the new schema, then what is inserted. Other rows are read only if main is moved. */
async function rowsAfter(
  { metadata }: Table,
  { result, inserted }: Plan,
  before: Sample,
  size: SampleSize,
) {
  const byId = new Map(inserted.map((manifest) => [manifest.addedSnapshotId, manifest]));
  const main = mainAncestry(result.metadata);
  const isMoved = (main.find(({ id }) => !byId.has(id))?.id ?? null) !== metadata.currentSnapshotId;
  const sample = isMoved ? await sampleOf(result, size) : before;
  const onMain = isMoved ? [] : main.toReversed().flatMap(({ id }) => byId.get(id) ?? []);
  const added = await Promise.all(onMain.map((manifest) => liveEntries(result.files, manifest)));
  return {
    rows: await sample.project(result, added.flat()),
    entries: [...sample.entries, ...added.flat()],
  };
}

export interface PreviewOptions {
  sample?: Partial<SampleSize>;
  include?: "hive"[];
  signal?: AbortSignal;
}

/** Judges changes and shows real rows before and after them. Nothing is written. */
export async function previewChanges(
  table: Table,
  request: ChangeRequest,
  options: PreviewOptions = {},
): Promise<Preview> {
  const now = Date.now();
  const size = { ...defaultSample(table.metadata), ...options.sample };
  const plan = await planChanges(table, request, { now, signal: options.signal });
  const { metadata } = plan.result;
  const isRefused = plan.verdict === "refused";
  const sample = await sampleOf(table, size);
  const results = plan.queries.map(async ({ statement, table: then, refusal }) => {
    const failed = (cause: Problem) => ({
      ...emptyRows({ ...then.metadata.schema, fields: [] }, undefined),
      unreadable: [withMeantSnapshot(cause, table.metadata)],
    });
    return refusal
      ? failed(refusal)
      : select(then, statement).catch((error) => failed(problemOf(error)));
  });
  const after = isRefused ? undefined : await rowsAfter(table, plan, sample, size);
  const hive =
    after && options.include?.includes("hive")
      ? await compareWithHive(plan.result, after.entries, after.rows, {
          steps: plan.layouts,
          specId: table.metadata.defaultSpecId,
        })
      : undefined;
  const isRepartitioned = metadata.defaultSpecId !== table.metadata.defaultSpecId;
  const partitions = after && isRepartitioned && (await partitionsOf(plan.result, after));
  return {
    base: baseOf(table.metadata),
    verdict: plan.verdict,
    findings: plan.findings,
    steps: plan.steps,
    schema: isRefused ? null : metadata.schema,
    acceptedSchema: metadata.schema,
    differences: diffSchemas(table.metadata.schema, metadata.schema),
    lastColumnId: metadata.lastColumnId,
    settings: { before: settingsOf(table.metadata), after: settingsOf(metadata) },
    ...(partitions && { partitions }),
    results: await Promise.all(results),
    before: await sample.project(table),
    after: after?.rows ?? null,
    ...(hive && { hive }),
    commentedOut: "sql" in request ? countCommentedOut(request.sql, request.sqlDialect) : 0,
    leftBehind: leftBehind(table.metadata, metadata),
    cost: costOf(table, plan, now),
  };
}
