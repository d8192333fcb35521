import { readMetadataFile } from "../../catalog/metadata-files.ts";
import type { Table } from "../../catalog/table.ts";
import type { ManifestEntry, ManifestFile } from "../../manifests/model.ts";
import { fail } from "../../problems/problem.ts";
import type { Inspection } from "../../shapes/inspection.ts";
import { baseName } from "../../storage/paths.ts";
import { describeField, partitionRanges } from "./column-facts.ts";
import { groupKeyOf } from "./groups.ts";
import { inspectFile } from "./inspect-file.ts";
import {
  attempt,
  entriesOf,
  type Listing,
  listingOf,
  listPathOf,
  manifestNode,
  metadataNode,
} from "./nodes.ts";
import { rawAvro, rawOf } from "./raw.ts";
import { manifestsFrom } from "./search.ts";
import { MAX_EARLIER, openListing } from "./tree.ts";
import { type Commit, commitAt, earlierCommits, findVersion, type Moment } from "./versions.ts";

export interface NodeRequest extends Moment {
  /** As the table's metadata records it. */
  path: string;
  /** The manifest to look into first. */
  manifest?: string;
  offset?: number;
}

async function inspectMetadata(commit: Commit): Promise<Inspection> {
  const { table, version } = commit;
  const node = metadataNode(commit);
  if (!version.metadata) return { kind: "metadata", node, facts: null, raw: null };
  // The tree may have read only the ends of an older file.
  const metadata =
    version.metadata === table.metadata
      ? table.metadata
      : await readMetadataFile(table.handle, table.files.resolve(version.file));
  const spec = metadata.specs.find(({ id }) => id === metadata.defaultSpecId);
  const facts = {
    formatVersion: metadata.formatVersion,
    timestampMs: metadata.lastUpdatedMs,
    snapshotId: metadata.currentSnapshotId,
    snapshots: metadata.snapshots.length,
    schemas: metadata.schemas.length,
    lastColumnId: metadata.lastColumnId,
    partitionFields: spec?.fields.map(describeField) ?? [],
  };
  return { kind: "metadata", node, facts, raw: rawOf(metadata.document) };
}

const rawIfSound = async ({ files }: Table, path: string) =>
  (await attempt(() => rawAvro(files, path))).value ?? null;

async function inspectList({ table, list, snapshot }: Listing): Promise<Inspection | undefined> {
  if (!list || !snapshot) return undefined;
  const { parentId, timestampMs, schemaId, summary, manifests } = snapshot;
  const raw = list.inline ? rawOf({ manifests }) : await rawIfSound(table, list.path);
  return { kind: "list", node: list, parentId, timestampMs, schemaId, summary, raw };
}

async function inspectManifest(listing: Listing, manifest: ManifestFile): Promise<Inspection> {
  const group = groupKeyOf(listing, manifest);
  return {
    kind: "manifest",
    node: await manifestNode(listing, manifest, { group, withFiles: true }),
    addedBy: { snapshotId: manifest.addedSnapshotId, sequenceNumber: manifest.sequenceNumber },
    bytes: manifest.length,
    specId: manifest.specId,
    entries: manifest.files,
    partitions: partitionRanges(listing.table.metadata, manifest),
    raw: await rawIfSound(listing.table, manifest.path),
  };
}

async function findAndInspectFile(listing: Listing, request: NodeRequest): Promise<Inspection> {
  const { path: file, offset } = request;
  const isWanted = ({ path, blob }: ManifestEntry) =>
    path === file && (offset === undefined || blob?.offset === offset);
  const hinted = listing.manifests.find(({ path }) => path === request.manifest);
  const known = hinted && (await entriesOf(listing, hinted)).find(isWanted);
  if (hinted && known) return inspectFile(listing, hinted, known);
  let searched = 0;
  for await (const { manifest, entries, end } of manifestsFrom(listing, 0)) {
    const entry = entries.find(isWanted);
    if (entry) return inspectFile(listing, manifest, entry);
    searched = end;
  }
  const manifests = listing.manifests.length;
  return searched < manifests
    ? fail("file_not_reached", { file, searched, manifests })
    : fail("file_not_in_version", { file });
}

async function inspectEarlierList(listing: Listing, path: string) {
  for await (const commit of earlierCommits(listing, MAX_EARLIER)) {
    if (commit.snapshot && listPathOf(commit.snapshot) === path) {
      return inspectList(await listingOf(commit));
    }
  }
  return undefined;
}

/** Any file of a commit's tree. The path only picks among those that the metadata names. */
export async function inspectNode(table: Table, request: NodeRequest): Promise<Inspection> {
  const { path } = request;
  const name = baseName(path);
  const listing = await openListing(table, request);
  const manifest = listing.manifests.find((each) => each.path === path);
  if (manifest) return inspectManifest(listing, manifest);
  if (request.manifest) return findAndInspectFile(listing, request);
  if (path === listing.version.file) return inspectMetadata(listing);
  const version = /\.json(\.gz)?$/.test(name) ? await findVersion(table, name) : undefined;
  if (version) return inspectMetadata(await commitAt(table, version));
  // Looking through earlier versions is dear, so only a name like a list's is looked for there.
  const list =
    path === listing.list?.path
      ? await inspectList(listing)
      : /^snap|\.avro$/.test(name) && (await inspectEarlierList(listing, path));
  return list || findAndInspectFile(listing, request);
}
