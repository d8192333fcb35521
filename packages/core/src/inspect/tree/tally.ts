import { readManifest } from "../../manifests/manifest.ts";
import { readManifestList } from "../../manifests/manifest-list.ts";
import type { ManifestFile } from "../../manifests/model.ts";
import type { Tally, Tree } from "../../shapes/tree.ts";
import { attempt, isAdded, type Listing, liveCount } from "./nodes.ts";

type Count = (manifest: ManifestFile) => number | null;

const known = (count: number) => (Number.isNaN(count) ? null : count);

function fileCounts(count: (sum: (of: ManifestFile[], each: Count) => number) => number) {
  const [dataFiles = null, deleteFiles = null] = ["data", "deletes"].map((content) =>
    known(
      count((manifests, each) =>
        manifests
          .filter((manifest) => manifest.content === content)
          .reduce((sum, manifest) => sum + (each(manifest) ?? Number.NaN), 0),
      ),
    ),
  );
  return { dataFiles, deleteFiles };
}

const live: Count = ({ files }) => liveCount(files);
const added: Count = ({ files }) => files.added;
const NONE = { metadataFiles: 0, manifestLists: 0 };
const UNKNOWN = { manifests: null, dataFiles: null, deleteFiles: null };

/** Against the base's list. Without that, only the entries marked as deleted tell. */
async function removedBy(listing: Listing, written: ManifestFile[]): Promise<Tally> {
  const { table, base, snapshot, manifests, fresh } = listing;
  const { value: before } = await attempt(() => readManifestList(table.files, base));
  if (!before || (!base && fresh.size && snapshot?.parentId)) {
    const deleted = fileCounts((sum) => sum(written, ({ files }) => files.deleted));
    return { ...NONE, manifests: null, ...deleted };
  }
  const kept = new Set(manifests.map(({ path }) => path));
  const gone = before.filter(({ path }) => !kept.has(path)).length;
  const files = fileCounts((sum) =>
    gone ? Math.max(sum(before, live) + sum(written, added) - sum(manifests, live), 0) : 0,
  );
  return { ...NONE, manifests: gone, ...files };
}

/** Format v1 need not count a manifest's files. Those that are read anyway are counted here. */
export async function withCounts(listing: Listing, read: Set<ManifestFile>): Promise<Listing> {
  const counted = new Map<ManifestFile, ManifestFile>();
  for (const manifest of [...read].filter((each) => live(each) === null)) {
    const { value } = await attempt(() => readManifest(listing.table.files, manifest));
    const count = (wanted: string) =>
      value?.entries.filter(({ status }) => status === wanted).length ?? null;
    const files = { added: count("added"), existing: count("existing"), deleted: count("deleted") };
    counted.set(manifest, { ...manifest, files });
  }
  return { ...listing, manifests: listing.manifests.map((each) => counted.get(each) ?? each) };
}

/** What a commit added, reused and removed, from manifest lists alone. */
export async function tallyOf(
  listing: Listing,
): Promise<Pick<Tree, "added" | "reused" | "removed">> {
  const { manifests, list, fresh, isOwnVersion } = listing;
  const hasList = list !== null && !list.inline;
  const own = { metadataFiles: Number(isOwnVersion), manifestLists: hasList ? fresh.size : 0 };
  const shared = { metadataFiles: 0, manifestLists: Number(hasList && !fresh.size) };
  const written = manifests.filter((manifest) => isAdded(listing, manifest));
  const wrote = { manifests: written.length, ...fileCounts((sum) => sum(written, added)) };
  if (list?.manifests === null) {
    return {
      added: { ...own, ...(fresh.size ? UNKNOWN : wrote) },
      reused: { ...shared, ...UNKNOWN },
      removed: { ...NONE, ...UNKNOWN },
    };
  }
  return {
    added: { ...own, ...wrote },
    reused: {
      ...shared,
      manifests: manifests.length - written.length,
      ...fileCounts((sum) => sum(manifests, live) - sum(written, added)),
    },
    removed: await removedBy(listing, written),
  };
}
