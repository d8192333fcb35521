import { shortfallOf } from "../../manifests/manifest-list.ts";
import type { ManifestFile } from "../../manifests/model.ts";
import { fail } from "../../problems/problem.ts";
import type { FilePage, ManifestPage, Tree } from "../../shapes/tree.ts";
import { pageOf } from "../paging.ts";
import type { Table } from "../table.ts";
import { groupsOf } from "./groups.ts";
import { entriesOf, fileNode, listingOf, manifestNode, metadataNode } from "./nodes.ts";
import { tallyOf } from "./tally.ts";
import { earlierCommits, type Moment, resolveCommit } from "./versions.ts";

export const MAX_EARLIER = 22;

/** The first tree reads no more whole manifests than this. Of the others it reads the headers. */
const BUDGET = { manifests: 12, bytes: 512 * 1024 };

function affordable(manifests: ManifestFile[]): Set<ManifestFile> {
  const chosen = new Set<ManifestFile>();
  let bytes = 0;
  for (const manifest of manifests) {
    if (chosen.size === BUDGET.manifests || bytes + manifest.length > BUDGET.bytes) continue;
    chosen.add(manifest);
    bytes += manifest.length;
  }
  return chosen;
}

export const openListing = async (table: Table, moment: Moment) =>
  listingOf(await resolveCommit(table, moment));

/** The files of one commit, at a cost that does not grow with their number. */
export async function readTree(table: Table, moment: Moment, earlierCount = 2): Promise<Tree> {
  const listing = await openListing(table, moment);
  const groups = groupsOf(listing);
  const toRead = affordable(groups.flatMap(({ manifests, shown }) => manifests.slice(0, shown)));
  const described = groups.map(async ({ manifests, shown, ...group }) => {
    const nodes = manifests
      .slice(0, shown)
      .map((each) =>
        manifestNode(listing, each, { group: group.key, withFiles: toRead.has(each) }),
      );
    return { ...group, count: manifests.length, manifests: await Promise.all(nodes) };
  });
  const earlier = async () => {
    const found: Tree["earlier"] = [];
    for await (const commit of earlierCommits(listing, earlierCount)) {
      found.push({ metadata: metadataNode(commit), list: (await listingOf(commit)).list });
    }
    return found;
  };
  const rest = await Promise.all([Promise.all(described), earlier(), tallyOf(listing)]);
  const { list, snapshot, manifests } = listing;
  return {
    metadata: metadataNode(listing),
    isCommit: listing.isOwnVersion,
    list,
    baseSnapshotId: listing.base?.id ?? null,
    groups: rest[0],
    earlier: rest[1],
    ...rest[2],
    notices: list?.manifests === null ? [] : shortfallOf(snapshot, manifests),
  };
}

export async function listGroup(
  table: Table,
  { group, cursor, ...moment }: Moment & { group: string; cursor?: string },
): Promise<ManifestPage> {
  const listing = await openListing(table, moment);
  const members = groupsOf(listing).find(({ key }) => key === group)?.manifests ?? [];
  const { items, next } = pageOf(members, cursor);
  const nodes = items.map((each) => manifestNode(listing, each, { group, withFiles: false }));
  return { manifests: await Promise.all(nodes), next };
}

export async function listManifestFiles(
  table: Table,
  { manifest: path, cursor, ...moment }: Moment & { manifest: string; cursor?: string },
): Promise<FilePage> {
  const listing = await openListing(table, moment);
  const manifest =
    listing.manifests.find((each) => each.path === path) ??
    fail("file_not_in_version", { file: path });
  const { items, next } = pageOf(await entriesOf(listing, manifest), cursor);
  return { files: items.map((entry) => fileNode(listing, manifest, entry)), next };
}
