import pLimit from "p-limit";
import { decodeBound } from "../manifests/bounds.ts";
import { liveEntries, liveManifests } from "../manifests/live-files.ts";
import { inheritanceOf } from "../manifests/manifest.ts";
import type { ManifestEntry, ManifestFile } from "../manifests/model.ts";
import type { Snapshot, TableMetadata } from "../metadata/model.ts";
import { activeFields, specById } from "../metadata/specs.ts";
import { problem } from "../problems/problem.ts";
import { compareBytes, fromUtf8, toHex } from "../schema/bytes.ts";
import type { Scannable } from "./file-scan.ts";

export const POSITION_COLUMNS = { file_path: 2147483546, pos: 2147483545 };

const READS_AT_ONCE = 32;
const ENTRY_BYTES = 1200;

/** Equal for equal partitions, even if one manifest stores a value in a wider type. */
export function partitionKey({ specId, partition }: ManifestEntry): string {
  const values = [...partition.values()].map(({ value }) => {
    if (value instanceof Uint8Array) return toHex(value);
    return value === null ? null : Object.is(value, -0) ? "-0" : String(value);
  });
  return JSON.stringify([specId, values]);
}

/** The one data file that a position delete file is for, if its entry says so or its bounds show it. */
function targetOf(entry: ManifestEntry): string | undefined {
  if (entry.referencedFile !== null) return entry.referencedFile;
  const { lower, upper } = entry.details().statistics.get(POSITION_COLUMNS.file_path) ?? {};
  return lower && upper && !compareBytes(lower, upper) ? fromUtf8(lower) : undefined;
}

/** A delete file applies only to data files that lie in one of its scopes. */
export function scopesOf(metadata: TableMetadata, entry: ManifestEntry): string[] {
  if (entry.content === "equality-deletes")
    return [activeFields(specById(metadata, entry.specId)).length ? partitionKey(entry) : "all"];
  const target = targetOf(entry);
  const byFile = target === undefined ? [] : [`file ${target}`];
  // Bounds may be cut short or stale, so they only add to where a file applies.
  return entry.referencedFile === null ? [partitionKey(entry), ...byFile] : byFile;
}

export const scopesAround = (data: ManifestEntry) => [
  "all",
  partitionKey(data),
  `file ${data.path}`,
];

/** Position deletes that apply to a data file although they are listed under another partition. */
export const misplacedDeletes = (
  { files }: Scannable,
  data: ManifestEntry,
  deletes: ManifestEntry[],
) =>
  deletes
    .filter((entry) => entry.content === "position-deletes")
    .filter((entry) => partitionKey(entry) !== partitionKey(data))
    .map(({ path }) => problem("delete_misplaced", { file: files.resolve(path) }));

export const isDeletionVector = (entry: ManifestEntry): boolean => entry.format === "puffin";

/** Types whose bounds every writer orders alike, and as what to read them, widened or not. */
const ORDERED: Record<string, string> = {
  int: "long",
  long: "long",
  date: "date",
  timestamp: "timestamp",
  timestamptz: "timestamptz",
};

/** Whether the manifest list shows that none of a manifest's files is in this file's partition. */
function liesElsewhere(metadata: TableMetadata, manifest: ManifestFile, data: ManifestEntry) {
  if (manifest.specId !== data.specId) return false;
  return specById(metadata, data.specId).fields.some(({ fieldId }, index) => {
    const { type = "", value = null } = data.partition.get(fieldId) ?? {};
    const { lower, upper } = manifest.partitions?.[index] ?? {};
    const readAs = ORDERED[type];
    if (!readAs || value === null || !lower || !upper) return false;
    const [least, greatest] = [decodeBound(readAs, lower), decodeBound(readAs, upper)];
    return least !== undefined && greatest !== undefined && (value < least || value > greatest);
  });
}

export interface Delete {
  manifest: ManifestFile;
  entry: ManifestEntry;
}

function deletesByScope({ files, metadata }: Scannable, manifest: ManifestFile) {
  async function index() {
    const byScope = new Map<string, ManifestEntry[]>();
    const entries = await liveEntries(files, manifest);
    for (const entry of entries) {
      for (const scope of scopesOf(metadata, entry)) {
        const inScope = byScope.get(scope) ?? [];
        inScope.push(entry);
        byScope.set(scope, inScope);
      }
    }
    return { byScope, count: entries.length };
  }
  const aspect = `scopes ${inheritanceOf(manifest)}`;
  return files.decoded(manifest.path, aspect, index, ({ count }) => 100 + count * ENTRY_BYTES);
}

export type DeleteIndex = (data: ManifestEntry) => Promise<Delete[]>;

/** Tells which of a snapshot's delete files apply to a data file. Only manifests that may hold one are read. */
export function deleteIndexOf(
  table: Scannable,
  snapshot: Snapshot | undefined,
  listed: ManifestFile[],
): DeleteIndex {
  // A position delete that names its data file applies whatever partition it is listed under.
  const isByPartition = snapshot?.summary["total-position-deletes"] === "0";
  const manifests = liveManifests(listed, "deletes");
  const limit = pLimit(READS_AT_ONCE);
  return async (data) => {
    const scopes = scopesAround(data);
    const candidates = manifests.filter(
      (manifest) =>
        manifest.sequenceNumber >= data.sequenceNumber &&
        !(isByPartition && liesElsewhere(table.metadata, manifest, data)),
    );
    const inScope = await Promise.all(
      candidates.map(async (manifest) => {
        const { byScope } = await limit(() => deletesByScope(table, manifest));
        const entries = new Set(scopes.flatMap((scope) => byScope.get(scope) ?? []));
        return [...entries].map((entry) => ({ manifest, entry }));
      }),
    );
    const applicable = inScope.flat().filter(({ entry: { content, sequenceNumber } }) =>
      // An equality delete spares the rows of its own commit, which is how an upsert works.
      content === "equality-deletes"
        ? data.sequenceNumber < sequenceNumber
        : data.sequenceNumber <= sequenceNumber,
    );
    // A vector holds all that the position files before it did.
    return applicable.some(({ entry }) => isDeletionVector(entry))
      ? applicable.filter(
          ({ entry }) => isDeletionVector(entry) || entry.content === "equality-deletes",
        )
      : applicable;
  };
}
