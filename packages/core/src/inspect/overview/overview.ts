import type { Table } from "../../catalog/table.ts";
import { liveManifests } from "../../manifests/live-files.ts";
import { readManifestList, shortfallOf } from "../../manifests/manifest-list.ts";
import type { ManifestFile } from "../../manifests/model.ts";
import type { TableMetadata } from "../../metadata/model.ts";
import { currentSnapshot, describeSnapshots, totalsOf } from "../../metadata/snapshots.ts";
import { problem } from "../../problems/problem.ts";
import type { HealthCode, HealthFinding } from "../../shapes/health.ts";
import type { CountedFiles, Overview } from "../../shapes/overview.ts";
import type { Problem } from "../../shapes/problem.ts";
import type { Totals } from "../../shapes/table.ts";
import { type CensusOptions, faultOfFile } from "../columns.ts";
import { droppedValues } from "../health/dropped.ts";
import { deleteFiles, smallFiles } from "../health/files.ts";
import { manyManifests, oldSpecFiles } from "../health/from-manifests.ts";
import { healthFromMetadata } from "../health/from-metadata.ts";
import { remediesFor } from "../health/remedies.ts";
import { smallFileBytes, targetFileBytes } from "../health/settings.ts";
import { worstFirst } from "../health/severity.ts";
import { type Count, countFiles, sizesIn } from "./count.ts";
import { growthOf } from "./growth.ts";
import { listedFiles, refsOf, sortFieldsOf, specsOf } from "./layout.ts";

type Findings = Partial<Record<HealthCode, HealthFinding | undefined>>;

/** A summary may lack its totals, or have carried a wrong one along. */
function totalsFrom(stated: Totals, list: ManifestFile[], counted: CountedFiles): Totals {
  const deletes = listedFiles(liveManifests(list, "deletes"));
  return {
    dataFiles: counted.files,
    deleteFiles: deletes ?? stated.deleteFiles,
    records: counted.records,
    // Delete files count towards the size, and their manifests are not read.
    bytes: deletes === 0 ? counted.bytes : stated.bytes,
  };
}

/** What a count of every file says in place of the metadata's estimates. */
function countedFindings(metadata: TableMetadata, count: Count, totals: Totals): Findings {
  const { counted, mergeable, dropped } = count;
  const averageBytes = Math.round(counted.bytes / (counted.files || 1));
  const small = smallFileBytes(targetFileBytes(metadata));
  return {
    dropped_values: droppedValues(dropped),
    small_files: smallFiles({ dataFiles: counted.files, averageBytes, mergeable }, small),
    delete_files: deleteFiles(counted.files, totals.deleteFiles ?? 0),
  };
}

/** Reads the first manifests. Nothing is summed until a request takes them all. */
async function readPart(table: Table, manifests: ManifestFile[], signal?: AbortSignal) {
  const unreadable: Problem[] = [];
  for await (const { fault } of sizesIn(table, manifests, signal))
    if (fault) unreadable.push(fault);
  return unreadable;
}

/** The current snapshot at a glance. No data file is opened, and what cannot be read is named. */
export async function readOverview(
  table: Table,
  { manifestLimit, signal, now = Date.now() }: CensusOptions & { now?: number } = {},
): Promise<Overview> {
  const { metadata, files } = table;
  const snapshot = currentSnapshot(metadata);
  const listFaults: Problem[] = [];
  const list = await readManifestList(files, snapshot).catch(
    (error) => void listFaults.push(faultOfFile(error)),
  );
  const all = liveManifests(list ?? [], "data");
  const chosen = all.slice(0, manifestLimit);
  const count =
    list && chosen.length === all.length ? await countFiles(table, all, signal) : undefined;
  const faults = count?.unreadable ?? (await readPart(table, chosen, signal));
  const shortfall = list ? shortfallOf(snapshot, list) : [];
  const partial = problem("census_partial", { count: faults.length, total: all.length });
  const notices = [...shortfall, ...(faults.length ? [partial] : [])];
  const whole = notices.length ? undefined : count;

  const stated = totalsOf(snapshot);
  const totals = list && whole ? totalsFrom(stated, list, whole.counted) : stated;
  const specs = specsOf(metadata, list && all, whole?.counted);
  const estimates = healthFromMetadata(metadata, now).map((finding) => [finding.code, finding]);
  const byCode: Findings = {
    ...Object.fromEntries(estimates),
    ...(whole && countedFindings(metadata, whole, totals)),
    many_manifests: manyManifests(metadata, list ?? []),
    old_spec_files: oldSpecFiles(specs),
  };
  const findings = worstFirst(Object.values(byCode));
  const targetBytes = targetFileBytes(metadata);
  return {
    lastCommit: (snapshot && describeSnapshots({ ...metadata, snapshots: [snapshot] })[0]) ?? null,
    totals,
    growth: growthOf(metadata),
    targetFileBytes: targetBytes,
    smallFileBytes: smallFileBytes(targetBytes),
    specs,
    sortFields: sortFieldsOf(metadata),
    properties: Object.entries(metadata.properties).map(([key, value]) => ({ key, value })),
    refs: refsOf(metadata),
    manifests: { read: chosen.length, total: all.length },
    counted: count && (!all.length || faults.length < all.length) ? count.counted : null,
    findings,
    remedies: remediesFor(table, findings),
    isPartial: !whole,
    unreadable: [...listFaults, ...faults],
    notices,
  };
}
