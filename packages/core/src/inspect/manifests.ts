import type { Table } from "../catalog/table.ts";
import { readManifestHeader } from "../manifests/manifest.ts";
import { readManifestList } from "../manifests/manifest-list.ts";
import { snapshotById } from "../metadata/snapshots.ts";
import { problemOf } from "../problems/problem.ts";
import type { ManifestList } from "../shapes/manifests.ts";
import { pageOf } from "./paging.ts";

/** A page of a snapshot's manifests. Each one's schema is in its header, which is all that is read. */
export async function listManifests(
  { metadata, files }: Table,
  snapshotId: string,
  cursor?: string,
): Promise<ManifestList> {
  const all = await readManifestList(files, snapshotById(metadata, snapshotId));
  const { items, next } = pageOf(all, cursor);
  const page = items.map(async ({ path, content }) => {
    try {
      const { schemaId } = await readManifestHeader(files, path);
      return { path, content, schemaId, problem: null };
    } catch (error) {
      return { path, content, schemaId: null, problem: problemOf(error) };
    }
  });
  return { manifests: await Promise.all(page), next };
}
