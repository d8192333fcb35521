import type { ManifestFile } from "../../manifests/model.ts";
import { findSnapshot } from "../../metadata/snapshots.ts";
import { isAdded, type Listing } from "./nodes.ts";

/** Up to this many manifests are all shown. */
const FEW = 12;
const PER_GROUP = 3;
const MAX_GROUPS = 8;

export interface Group {
  key: string;
  state: "added" | "reused";
  schemaId: number | null;
  manifests: ManifestFile[];
  /** How many of them the tree shows. */
  shown: number;
}

/**
 * Added manifests, then reused ones by schema, newest first. The schema is that of the snapshot
 * that wrote the manifest, which is known without reading it.
 */
export function groupsOf(listing: Listing): Group[] {
  const { manifests, version, table } = listing;
  const metadata = version.metadata ?? table.metadata;
  const isFew = manifests.length <= FEW;
  const groups = new Map<string, Group>();
  const order = (manifest: ManifestFile) => Number(isAdded(listing, manifest));
  const newestFirst = manifests.toSorted(
    (a, b) => order(b) - order(a) || b.sequenceNumber - a.sequenceNumber,
  );
  for (const manifest of newestFirst) {
    const state = isAdded(listing, manifest) ? "added" : "reused";
    const written = findSnapshot(metadata, manifest.addedSnapshotId)?.schemaId ?? null;
    const hasRoom = groups.has(`schema-${written}`) || groups.size < MAX_GROUPS - 1;
    const schemaId = state === "reused" && !isFew && hasRoom ? written : null;
    const key = schemaId === null ? state : `schema-${schemaId}`;
    const group = groups.get(key) ?? { key, state, schemaId, manifests: [], shown: 0 };
    group.manifests.push(manifest);
    if (isFew || group.shown < PER_GROUP) group.shown++;
    groups.set(key, group);
  }
  return [...groups.values()];
}

export const groupKeyOf = (listing: Listing, manifest: ManifestFile): string =>
  groupsOf(listing).find(({ manifests }) => manifests.includes(manifest))?.key ?? "";
