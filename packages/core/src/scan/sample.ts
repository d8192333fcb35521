import { liveManifests } from "../manifests/live-files.ts";
import { readManifestList, shortfallOf } from "../manifests/manifest-list.ts";
import type { ManifestEntry, ManifestFile } from "../manifests/model.ts";
import { sampleBytes, sampleManifest } from "../manifests/sample-manifest.ts";
import { currentSnapshot, mainAncestry, schemaAtCommit } from "../metadata/snapshots.ts";
import { problem, problemOf } from "../problems/problem.ts";
import { fieldsById } from "../schema/walk.ts";
import type { Problem } from "../shapes/problem.ts";
import type { Rows } from "../shapes/rows.ts";
import { deleteIndexOf } from "./applicable-deletes.ts";
import { REPLY_BYTES } from "./byte-budget.ts";
import type { Scannable } from "./file-scan.ts";
import { addFileRows, addUnreadable, emptyRows } from "./rows-builder.ts";
import { allRowsOf, rowsAgain, sampledRowsOf } from "./sampled-rows.ts";

export const MAX_SAMPLE_FILES = 8;
const MIB = 1024 * 1024;
const BUDGET = { manifests: 12, manifestBytes: 4 * MIB, dataBytes: 96 * MIB };
const MIXED_WINDOWS = 8;
/** Parquet's usual page size, which is what the first rows of a column cost. ORC's cost less. */
const PAGE_BYTES = MIB;

export interface SampleSize {
  /** Files beyond one per era are added up to this number. Zero asks for no rows. */
  files: number;
  rowsPerFile: number;
}

/**
 * The first item of each kind, the newest kind second, then the rest in order. Taking the oldest
 * of everything keeps a sample the same while appends arrive.
 */
function representativesFirst<T>(items: T[], kindOf: (item: T) => string) {
  const firsts = new Map<string, T>();
  for (const item of items) {
    const kind = kindOf(item);
    if (!firsts.has(kind)) firsts.set(kind, item);
  }
  const kinds = [...firsts.values()];
  const ordered = new Set([...kinds.slice(0, 1), ...kinds.slice(-1), ...kinds, ...items]);
  return { ordered: [...ordered], kinds: kinds.length };
}

/** Always the first two, the oldest and the newest; then as many as the budget allows. */
function withinBudget<T>(items: T[], budget: number, costOf: (item: T) => number): T[] {
  let spent = 0;
  return items.filter((item, index) => {
    spent += costOf(item);
    return index < 2 || spent <= budget;
  });
}

const idKeys = new WeakMap<ManifestEntry, string>();

/** Kept, since every edit of a preview chooses among the same entries again. */
function idsKeyOf(entry: ManifestEntry): string {
  const key = idKeys.get(entry) ?? `ids ${[...entry.details().statistics.keys()].sort()}`;
  idKeys.set(entry, key);
  return key;
}

async function chooseFiles(
  table: Scannable,
  listed: ManifestFile[],
  size: SampleSize,
  unreadable: Problem[],
) {
  const { metadata, files } = table;
  const manifests = liveManifests(listed, "data");
  const span = ({ minSequenceNumber, sequenceNumber, addedSnapshotId: snapshotId }: ManifestFile) =>
    [
      { snapshotId: null, sequenceNumber: minSequenceNumber },
      { snapshotId, sequenceNumber },
    ].map((commit) => schemaAtCommit(metadata, commit));
  // Only a manifest that carries older files over can mix eras.
  const windowsOf = (manifest: ManifestFile) => {
    const [first, last] = span(manifest);
    return manifest.files.existing === 0 || (first !== null && first === last) ? 1 : MIXED_WINDOWS;
  };
  const { ordered } = representativesFirst(manifests, (each) => span(each).join());
  const opened = withinBudget(ordered.slice(0, BUDGET.manifests), BUDGET.manifestBytes, (each) =>
    sampleBytes(each, windowsOf(each)),
  );
  const read = await Promise.allSettled(
    manifests
      .filter((each) => opened.includes(each))
      .map(async (each) => (await sampleManifest(files, each, windowsOf(each))).entries),
  );
  for (const result of read)
    if (result.status === "rejected") unreadable.push(problemOf(result.reason));
  const entries = read
    .flatMap((result) => (result.status === "fulfilled" ? result.value : []))
    .sort((a, b) => a.sequenceNumber - b.sequenceNumber);

  // Where the commit has expired, the ids in a file's statistics still tell eras apart.
  const eraKey = (entry: ManifestEntry) =>
    String(schemaAtCommit(metadata, entry) ?? idsKeyOf(entry));
  const candidates = representativesFirst(entries, eraKey);
  const count = Math.min(Math.max(candidates.kinds, size.files), MAX_SAMPLE_FILES);
  const pagesCost = fieldsById(metadata.schema).size * PAGE_BYTES;
  const chosen = withinBudget(
    candidates.ordered.slice(0, count),
    BUDGET.dataBytes,
    ({ format, bytes }) => (format === "avro" ? bytes : Math.min(bytes, pagesCost)),
  );
  return entries.filter((entry) => chosen.includes(entry));
}

function missingEras({ metadata }: Scannable, entries: ManifestEntry[]): Problem[] {
  const sampled = new Set(entries.map((entry) => schemaAtCommit(metadata, entry)));
  const writing = mainAncestry(metadata).filter(
    ({ summary }) => Number(summary["added-data-files"]) > 0,
  );
  const missing = new Set(
    writing.flatMap(({ schemaId }) => (sampled.has(schemaId) ? [] : (schemaId ?? []))),
  );
  const schemaIds = [...missing].sort((a, b) => a - b);
  const listed = schemaIds.slice(0, 12).join(", ") + (schemaIds.length > 12 ? ", …" : "");
  return missing.size ? [problem("era_not_found", { schemaIds: listed })] : [];
}

export interface Sample {
  entries: ManifestEntry[];
  /** The sampled rows under a table's current schema, with all rows of the `extra` files. */
  project(table: Scannable, extra?: ManifestEntry[]): Promise<Rows>;
}

/** Chooses files of the current snapshot, old and new. They are read once, however often projected. */
export async function sampleOf(source: Scannable, size: SampleSize): Promise<Sample> {
  const snapshot = currentSnapshot(source.metadata);
  const sampled = size.files ? snapshot : undefined;
  const unreadable: Problem[] = [];
  const plan = await readManifestList(source.files, sampled)
    .then(async (listed) => ({
      notices: shortfallOf(sampled, listed),
      deletesOf: deleteIndexOf(source, sampled, listed),
      entries: await chooseFiles(source, listed, size, unreadable),
    }))
    .catch((error) => {
      unreadable.push(problemOf(error));
      return { notices: [], deletesOf: async () => [], entries: [] };
    });
  const notices = [
    ...plan.notices,
    ...(unreadable.length || !sampled ? [] : missingEras(source, plan.entries)),
  ];

  const { deletesOf } = plan;
  // The rows that fit under the table's own schema are the sample, whatever a change drops.
  const ownRows = (table: Scannable, entry: ManifestEntry) =>
    sampledRowsOf(table, deletesOf, entry, size.rowsPerFile, REPLY_BYTES / MAX_SAMPLE_FILES);
  const own = new Map(plan.entries.map((entry) => [entry, ownRows(source, entry)]));
  await Promise.allSettled(own.values());

  async function rowsOf(table: Scannable, entry: ManifestEntry) {
    const reading = own.get(entry);
    if (!reading || table === source) return reading ?? allRowsOf(table, deletesOf, entry);
    // A change may be just what makes a file readable.
    return reading.then(
      (known) => rowsAgain(table, deletesOf, entry, { ...known, table: source }),
      () => ownRows(table, entry),
    );
  }

  return {
    entries: plan.entries,
    async project(table, extra = []) {
      const { schema } = table.metadata;
      const rows = { ...emptyRows(schema, snapshot, [...notices]), unreadable: [...unreadable] };
      const entries = [...plan.entries, ...extra];
      const read = await Promise.allSettled(entries.map((entry) => rowsOf(table, entry)));
      for (const [index, result] of read.entries()) {
        const entry = entries[index];
        if (result.status === "rejected") addUnreadable(rows, problemOf(result.reason));
        else if (entry) addFileRows(rows, table, entry, result.value);
      }
      return rows;
    },
  };
}
