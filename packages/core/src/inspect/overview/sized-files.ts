import { z } from "zod";
import type { Table } from "../../catalog/table.ts";
import { decodeCursor, encodeCursor } from "../../formats/page-cursor.ts";
import { IndexedManifest } from "../../manifests/indexed-manifest.ts";
import { liveManifests } from "../../manifests/live-files.ts";
import { readManifestList } from "../../manifests/manifest-list.ts";
import { currentSnapshot, snapshotById } from "../../metadata/snapshots.ts";
import type { SizedFiles } from "../../shapes/overview.ts";
import { sizesIn } from "./count.ts";

const PAGE_FILES = 200;
/** How far one request looks, and how many bytes of manifests it opens for their paths. */
const BUDGET = { manifests: 500, bytes: 8 * 1024 * 1024 };

/** A snapshot, a manifest of it, and how many of that manifest's matches have been given. */
const cursorShape = z.tuple([z.string(), z.int().nonnegative(), z.int().nonnegative()]);

export interface SizeRange {
  minBytes?: number;
  maxBytes?: number;
  cursor?: string;
}

/** A page of the live data files of at least `minBytes` and under `maxBytes`. It may be short. */
export async function listFilesBySize(
  table: Table,
  { minBytes = 0, maxBytes = Number.POSITIVE_INFINITY, cursor }: SizeRange,
  signal?: AbortSignal,
): Promise<SizedFiles> {
  const { metadata, files } = table;
  let [pinned, place = 0, given = 0] = cursor ? decodeCursor(cursorShape, cursor) : [];
  const snapshot = pinned ? snapshotById(metadata, pinned) : currentSnapshot(metadata);
  const all = liveManifests(await readManifestList(files, snapshot), "data");
  const page: Omit<SizedFiles, "next"> = { files: [], unreadable: [] };
  const stretch = all.slice(place, place + BUDGET.manifests);
  let opened = 0;
  for await (const { manifest, sizes, fault } of sizesIn(table, stretch, signal)) {
    if (fault) page.unreadable.push(fault);
    const matches: number[] = [];
    sizes?.sizes.forEach((size, number) => {
      if (size >= minBytes && size < maxBytes) matches.push(number);
    });
    const taken = matches.slice(given, given + PAGE_FILES - page.files.length);
    if (taken.length) {
      opened += manifest.length;
      const entries = await (await IndexedManifest.read(files, manifest)).entriesAt(taken);
      for (const { path, bytes, records } of entries)
        page.files.push({ path, manifest: manifest.path, records, bytes });
    }
    given += taken.length;
    if (given >= matches.length) [place, given] = [place + 1, 0];
    if (page.files.length >= PAGE_FILES || opened > BUDGET.bytes) break;
  }
  return { ...page, next: place < all.length ? encodeCursor([snapshot?.id, place, given]) : null };
}
