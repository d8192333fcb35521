import type { Table } from "../../catalog/table.ts";
import { encodeCursor } from "../../formats/page-cursor.ts";
import type { FileSearch } from "../../shapes/tree.ts";
import { startOf } from "../paging.ts";
import { attempt, entriesOf, type Listing } from "./nodes.ts";
import { openListing } from "./tree.ts";
import type { Moment } from "./versions.ts";

const MAX_MATCHES = 50;

/** How far one request looks. */
const BUDGET = { manifests: 200, bytes: 8 * 1024 * 1024 };

/** Reads manifests from `start` until the budget is spent. `end` counts those passed so far. */
export async function* manifestsFrom(listing: Listing, start: number, signal?: AbortSignal) {
  let bytes = 0;
  for (const [index, manifest] of listing.manifests
    .slice(start, start + BUDGET.manifests)
    .entries()) {
    if (bytes > BUDGET.bytes || signal?.aborted) return;
    bytes += manifest.length;
    const { value: entries = [], problem } = await attempt(() => entriesOf(listing, manifest));
    yield { manifest, entries, problem, end: start + index + 1 };
  }
}

function namedFiles({ version, list, manifests }: Listing): FileSearch["matches"] {
  const named = (kind: "metadata" | "list" | "manifest", paths: string[]) =>
    paths.map((path) => ({ kind, path, manifest: null, offset: null }));
  const manifestPaths = manifests.map(({ path }) => path);
  return [
    ...named("metadata", [version.file]),
    ...named("list", list && !list.inline ? [list.path] : []),
    ...named("manifest", manifestPaths),
  ];
}

/** The files of a commit whose paths hold this text, whatever its case. */
export async function searchFiles(
  table: Table,
  { text, cursor, ...moment }: Moment & { text: string; cursor?: string },
  signal?: AbortSignal,
): Promise<FileSearch> {
  const listing = await openListing(table, moment);
  const wanted = text.toLowerCase();
  const isMatch = ({ path }: { path: string }) => path.toLowerCase().includes(wanted);
  let searched = startOf(cursor);
  const matches = searched ? [] : namedFiles(listing).filter(isMatch);
  const unreadable = listing.list?.problem ? [listing.list.problem] : [];
  for await (const { manifest, entries, problem, end } of manifestsFrom(
    listing,
    searched,
    signal,
  )) {
    searched = end;
    if (problem) unreadable.push(problem);
    for (const { path, blob } of entries.filter(isMatch)) {
      matches.push({ kind: "file", path, manifest: manifest.path, offset: blob?.offset ?? null });
    }
    if (matches.length > MAX_MATCHES) break;
  }
  const manifests = listing.manifests.length;
  return {
    matches: matches.slice(0, MAX_MATCHES),
    truncated: matches.length > MAX_MATCHES,
    searched,
    manifests,
    unreadable,
    next: searched < manifests ? encodeCursor(searched) : null,
  };
}
