import { z } from "zod";
import type { Table } from "../../catalog/table.ts";
import { decodeCursor, encodeCursor } from "../../formats/page-cursor.ts";
import { addSums, noSums, type Subject, type Sums } from "../../manifests/added-sums.ts";
import { subtreesOf } from "../../manifests/census.ts";
import type { ManifestFile } from "../../manifests/model.ts";
import { readingAhead } from "../../manifests/read-ahead.ts";
import type { Snapshot, TableMetadata } from "../../metadata/model.ts";
import { changedBy, findSchema, inCommitOrder, mainAncestry } from "../../metadata/snapshots.ts";
import { writerOf } from "../../metadata/writer.ts";
import { fail, problem } from "../../problems/problem.ts";
import { widestField } from "../../schema/prune.ts";
import { primitiveOf, typeLabel } from "../../schema/types.ts";
import { toCell } from "../../schema/values.ts";
import { ancestryOf, fieldIdsOf, fieldsById, isPrimitive, subtreeOf } from "../../schema/walk.ts";
import type { ColumnCommit, ColumnCommits, CommitOrder } from "../../shapes/column-time.ts";
import type { Problem } from "../../shapes/problem.ts";
import { faultOfFile } from "../columns.ts";
import { addedManifests, isOwn } from "./added-manifests.ts";
import { addedSums } from "./summed.ts";

export interface ColumnCommitsOptions {
  cursor?: string;
  limit: number;
  order?: CommitOrder;
  signal?: AbortSignal;
}

/** A page ends early at this many files, so that a caller can show its progress. */
const PAGE_FILES = 100_000;

function subjectOf(metadata: TableMetadata, fieldId: number): Subject {
  const located = widestField(metadata.schemas, fieldId) ?? fail("field_id_not_found", { fieldId });
  const isRepeated = ancestryOf(located).some(({ role }) => role !== "field");
  return {
    id: fieldId,
    type: typeLabel(located.field.type),
    subtree: subtreesOf(metadata).get(fieldId) ?? [fieldId],
    place: isRepeated ? "repeated" : located.parent ? "struct" : "top",
  };
}

/** A place in the order of commits, which keeps its meaning as snapshots come and expire. */
const placeShape = z.object({
  sequenceNumber: z.number(),
  timestampMs: z.number(),
  id: z.string(),
});

function pageOf({ snapshots }: TableMetadata, { cursor, limit, order }: ColumnCommitsOptions) {
  // In format v1, only the list itself orders the commits of one millisecond.
  const all = snapshots.toSorted(inCommitOrder);
  const sign = order === "newest" ? -1 : 1;
  if (sign < 0) all.reverse();
  const after = cursor ? decodeCursor(placeShape, cursor) : undefined;
  const at = all.findIndex(({ id }) => id === after?.id);
  const rest =
    after && at < 0
      ? all.filter((each) => inCommitOrder(each, after) * sign >= 0)
      : all.slice(at + 1);
  const page: Snapshot[] = [];
  let files = 0;
  for (const snapshot of rest.slice(0, limit)) {
    page.push(snapshot);
    files += Number(snapshot.summary["added-data-files"]) || 0;
    if (files >= PAGE_FILES) break;
  }
  const hasMore = rest.length > page.length;
  return { page, next: hasMore ? encodeCursor(placeShape.parse(page.at(-1))) : null };
}

/** The sums of only some of a commit's files would pass for those of all. */
function shortOfSummary({ summary, manifestList, id }: Snapshot, listed: number): Problem | null {
  const expected = Number(summary["added-data-files"]);
  const file = manifestList ?? id;
  return listed < expected ? problem("added_files_short", { file, listed, expected }) : null;
}

function figuresOf(sums: Sums | undefined, type: string, leaves: number) {
  const count = (value = Number.NaN) => (Number.isNaN(value) ? null : value);
  const cell = (bound: Sums["lower"]) =>
    bound === null || bound === undefined ? null : toCell(primitiveOf(type), bound);
  return {
    files: count(sums?.files),
    records: count(sums?.records),
    values: count(sums?.values),
    nulls: count(sums?.nulls),
    nans: count(sums?.nans),
    // The sizes of only some of a struct's fields are not its size.
    bytes: sums && sums.sized >= leaves ? count(sums.bytes) : null,
    lower: cell(sums?.lower),
    upper: cell(sums?.upper),
  };
}

/** What the manifests' statistics say of one field in the data files that each commit added. */
export async function readColumnCommits(
  table: Table,
  fieldId: number,
  options: ColumnCommitsOptions,
): Promise<ColumnCommits> {
  const { metadata, files } = table;
  const subject = subjectOf(metadata, fieldId);
  const { page, next } = pageOf(metadata, options);
  const added = await addedManifests(table, page, options.signal);

  const totals = new Map(page.map(({ id }) => [id, noSums()]));
  const problems = new Map<string, Problem>();
  const jobs = page.flatMap(({ id }) => {
    const own = added.get(id);
    if (own?.problem) problems.set(id, own.problem);
    return (own?.manifests ?? []).map((manifest) => ({ ...manifest, commitId: id }));
  });
  const read = (manifest: ManifestFile) => addedSums(files, manifest, subject);
  for await (const { manifest, reading } of readingAhead(jobs, read, options.signal)) {
    const { commitId } = manifest;
    const parts = await reading.catch((error) => void problems.set(commitId, faultOfFile(error)));
    const total = totals.get(commitId);
    for (const { snapshotId, sums } of parts ?? [])
      if (total && isOwn(snapshotId, manifest, commitId)) addSums(total, sums);
  }

  const main = new Set(mainAncestry(metadata));
  function commitOf(snapshot: Snapshot): ColumnCommit {
    const { id, sequenceNumber, timestampMs, summary } = snapshot;
    const schema = findSchema(metadata, snapshot.schemaId);
    const nested = subject.subtree.length > 1 && schema && fieldsById(schema).get(fieldId)?.field;
    const leaves = nested ? subtreeOf(nested).filter(({ type }) => isPrimitive(type)).length : 1;
    const fault = problems.get(id) ?? shortOfSummary(snapshot, totals.get(id)?.files ?? 0);
    return {
      snapshotId: id,
      sequenceNumber,
      timestampMs,
      operation: summary.operation ?? null,
      writer: writerOf(snapshot),
      onMain: main.has(snapshot),
      inSchema: schema ? fieldIdsOf(schema).has(fieldId) : null,
      ...figuresOf(fault ? undefined : totals.get(id), subject.type, leaves),
      removedRecords: changedBy(snapshot).removed.records,
      problem: fault,
    };
  }
  const isRepeated = subject.place === "repeated";
  return { type: subject.type, isRepeated, commits: page.map(commitOf), next };
}
