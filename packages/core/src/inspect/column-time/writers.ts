import type { Table } from "../../catalog/table.ts";
import { groupFiles } from "../../manifests/file-groups.ts";
import { fetchManifest } from "../../manifests/manifest.ts";
import type { ManifestEntry, ManifestFile } from "../../manifests/model.ts";
import { readingAhead } from "../../manifests/read-ahead.ts";
import { sampleManifest } from "../../manifests/sample-manifest.ts";
import type { Snapshot } from "../../metadata/model.ts";
import { findSchema, inCommitOrder } from "../../metadata/snapshots.ts";
import { writerOf } from "../../metadata/writer.ts";
import { openDataFile } from "../../scan/data-file.ts";
import { hasFieldIds } from "../../scan/field-ids.ts";
import type { OldSchema, Writer } from "../../shapes/column-time.ts";
import { faultOfFile } from "../columns.ts";
import { flatColumns } from "../tree/column-facts.ts";
import { addedManifests, isOwn } from "./added-manifests.ts";
import { oldSchemaOf } from "./old-schema.ts";

/** A commit's files come from one job, so a few of its manifests speak for all. */
const MANIFESTS_PER_COMMIT = 2;

/** A cherry-pick commits files that were written earlier. */
const writesRows = ({ summary }: Snapshot) =>
  summary.operation !== "replace" &&
  !("source-snapshot-id" in summary) &&
  Number(summary["added-data-files"]) > 0;

function addedGroups({ files }: Table, listed: ManifestFile) {
  async function group(file: string) {
    const { groups } = await groupFiles(await fetchManifest(files, listed, file));
    return groups.filter(({ isAdded, records }) => isAdded && records > 0);
  }
  return files.decoded(listed.path, "added groups", group, (groups) =>
    groups.reduce((sum, { ids }) => sum + 300 + 40 * ids.length, 100),
  );
}

/** Asks one file's footer whether it lacks the fields that have no statistics, or only those. */
async function withFooter(
  { files }: Table,
  manifest: ManifestFile,
  snapshotId: string,
  found: OldSchema,
): Promise<OldSchema | null> {
  const lacksThem = (entry: ManifestEntry) =>
    entry.status === "added" &&
    isOwn(entry.snapshotId, manifest, snapshotId) &&
    ["parquet", "orc"].includes(entry.format) &&
    !found.missing.some((id) => entry.details().statistics.has(id));
  const entry = (await sampleManifest(files, manifest)).entries.find(lacksThem);
  // A reader may have leave to see metadata alone. The sign then stays unproven.
  const reader =
    entry && (await openDataFile(files, entry).catch((error) => void faultOfFile(error)));
  if (!entry || !reader || !hasFieldIds(reader.columns)) return found;
  const stored = new Set(flatColumns(reader.columns).map(({ id }) => id));
  const missing = found.missing.filter((id) => !stored.has(id));
  if (found.dropped.length + found.narrow.length + missing.length === 0) return null;
  return {
    ...found,
    missing,
    missingIn: missing.length ? { path: entry.path, manifest: manifest.path } : null,
    fitsSchemaId: missing.length === found.missing.length ? found.fitsSchemaId : null,
  };
}

async function judge(table: Table, snapshot: Snapshot | undefined, signal?: AbortSignal) {
  const { metadata } = table;
  const schema = findSchema(metadata, snapshot?.schemaId ?? null);
  if (!snapshot || !schema || metadata.schemas.length === 1)
    return { oldSchema: null, problem: null };
  const added = (await addedManifests(table, [snapshot], signal)).get(snapshot.id);
  let problem = added?.problem ?? null;
  let oldSchema: OldSchema | null = null;
  const chosen = added?.manifests.slice(0, MANIFESTS_PER_COMMIT) ?? [];
  const read = (manifest: ManifestFile) => addedGroups(table, manifest);
  for await (const { manifest, reading } of readingAhead(chosen, read, signal)) {
    try {
      for (const group of await reading) {
        if (oldSchema || !isOwn(group.snapshotId, manifest, snapshot.id)) continue;
        oldSchema = oldSchemaOf(metadata, schema, group) ?? null;
        if (oldSchema?.missing.length)
          oldSchema = await withFooter(table, manifest, snapshot.id, oldSchema);
      }
    } catch (error) {
      problem = faultOfFile(error);
    }
  }
  return { oldSchema, problem };
}

/** Who commits to a table, in the order of their first commits, and whether each keeps up with its schema. */
export async function readWriters(table: Table, signal?: AbortSignal): Promise<Writer[]> {
  const seen = new Map<string | null, { commits: number; latest?: Snapshot }>();
  for (const snapshot of table.metadata.snapshots.toSorted(inCommitOrder)) {
    const writer = writerOf(snapshot);
    const { commits = 0, latest } = seen.get(writer) ?? {};
    seen.set(writer, { commits: commits + 1, latest: writesRows(snapshot) ? snapshot : latest });
  }
  const writers: Writer[] = [];
  for (const [writer, { commits, latest }] of seen) {
    const latestWrite = latest ? { snapshotId: latest.id, timestampMs: latest.timestampMs } : null;
    writers.push({ writer, commits, latestWrite, ...(await judge(table, latest, signal)) });
  }
  return writers;
}
