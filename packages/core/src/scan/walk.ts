import type { Filter } from "../expressions/predicate.ts";
import { liveFilesIn, liveManifests } from "../manifests/live-files.ts";
import type { ManifestEntry, ManifestFile } from "../manifests/model.ts";
import { hasCode } from "../problems/problem.ts";
import type { Scannable } from "./file-scan.ts";
import { Planner } from "./planning.ts";

/** A place in a snapshot: a manifest, a live file in it, and a row of that. */
export type Place = [manifest: number, file: number, row: number];

/**
 * A step of a walk through a snapshot: a data file to read from `place` on, a manifest that cannot
 * be read from there, or just the start of a manifest, at which a caller may stop.
 */
export interface Step {
  place: Place;
  entry?: ManifestEntry;
  failure?: unknown;
}

export interface WalkOptions {
  filter?: Filter;
  from?: Place;
  /** The only manifest to look in. */
  only?: ManifestFile;
  signal?: AbortSignal;
}

const DECODED_AT_ONCE = 64;

type Files = () => AsyncIterable<[number: number, entry: ManifestEntry]>;

/** Each manifest that must be opened, with its files from a number on. */
async function* manifestsOf(
  table: Scannable,
  manifests: ManifestFile[],
  firstIn: (manifest: ManifestFile) => number,
  { filter, signal }: WalkOptions,
): AsyncGenerator<[ManifestFile, Files]> {
  if (!filter) {
    for (const manifest of manifests) {
      async function* all(): ReturnType<Files> {
        let number = 0;
        for await (const entry of liveFilesIn(table.files, [manifest], signal))
          if (number++ >= firstIn(manifest)) yield [number - 1, entry];
      }
      yield [manifest, all];
    }
    return;
  }
  const planner = new Planner(table, filter.predicate);
  for await (const { manifest, reading } of planner.opened(manifests, signal)) {
    async function* kept(): ReturnType<Files> {
      const indexed = await reading;
      const numbers = (await planner.keptIn(manifest, indexed)).filter(
        (number) => number >= firstIn(manifest),
      );
      for (let start = 0; start < numbers.length; start += DECODED_AT_ONCE) {
        const entries = await indexed.entriesAt(numbers.slice(start, start + DECODED_AT_ONCE));
        for (const [at, entry] of entries.entries()) yield [numbers[start + at] ?? 0, entry];
      }
    }
    yield [manifest, kept];
  }
}

/** The data files of a manifest list that may hold a matching row, oldest first. */
export async function* walkDataFiles(
  table: Scannable,
  listed: ManifestFile[],
  options: WalkOptions,
): AsyncGenerator<Step> {
  const { from = [0, 0, 0], only } = options;
  const all = liveManifests(listed, "data");
  const numbers = new Map(all.map((manifest, number) => [manifest, number]));
  const firstIn = (manifest: ManifestFile) => (numbers.get(manifest) === from[0] ? from[1] : 0);
  const left = all.slice(from[0]).filter((manifest) => (only ?? manifest) === manifest);
  let hasBegun = false;
  for await (const [manifest, files] of manifestsOf(table, left, firstIn, options)) {
    const number = numbers.get(manifest) ?? 0;
    let next = firstIn(manifest);
    if (hasBegun) yield { place: [number, 0, 0] };
    hasBegun = true;
    try {
      for await (const [file, entry] of files()) {
        next = file + 1;
        yield {
          place: [number, file, number === from[0] && file === from[1] ? from[2] : 0],
          entry,
        };
      }
    } catch (failure) {
      if (hasCode(failure, "request_cancelled")) throw failure;
      yield { place: [number, next, 0], failure };
    }
  }
}

/** Tells when a search has had its time, so that it can say how far it has come. */
export function deadline(ms: number): () => boolean {
  const end = performance.now() + ms;
  return () => performance.now() >= end;
}

export const SEARCH_MS = 1000;
