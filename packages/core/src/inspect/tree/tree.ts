import type { Table } from "../../catalog/table.ts";
import { shortfallOf } from "../../manifests/manifest-list.ts";
import type { ManifestFile } from "../../manifests/model.ts";
import { fail } from "../../problems/problem.ts";
import type { FilePage, ManifestPage, Tree } from "../../shapes/tree.ts";
import { pageOf } from "../paging.ts";
import { groupsOf } from "./groups.ts";
import {
  entriesOf,
  fileNode,
  type Listing,
  listingOf,
  manifestNode,
  metadataNode,
} from "./nodes.ts";
import { tallyOf, withCounts } from "./tally.ts";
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

const stepOf = (listing: Listing) => ({
  metadata: metadataNode(listing),
  list: listing.list,
  baseSnapshotId: listing.base?.id ?? null,
});

async function earlierSteps(listing: Listing, count: number): Promise<Tree["earlier"]> {
  const steps = [];
  for await (const commit of earlierCommits(listing, count))
    steps.push(stepOf(await listingOf(commit)));
  return steps;
}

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
  const [shownGroups, earlier, tally] = await Promise.all([
    Promise.all(described),
    earlierSteps(listing, earlierCount),
    withCounts(listing, toRead).then(tallyOf),
  ]);
  const { list, snapshot, manifests } = listing;
  return {
    ...stepOf(listing),
    isCommit: listing.isOwnVersion,
    groups: shownGroups,
    earlier,
    ...tally,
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
