import pLimit from "p-limit";
import type { Table } from "../../catalog/table.ts";
import {
  isLive,
  type Manifest,
  type ManifestEntry,
  type ManifestFile,
} from "../../manifests/model.ts";
import { findSchema, findSnapshot } from "../../metadata/snapshots.ts";
import { pacer, stopIfCancelled } from "../../problems/cancel.ts";
import { fieldIdsOf } from "../../schema/walk.ts";
import type { Problem } from "../../shapes/problem.ts";
import { normalPath, relativeTo } from "../../storage/paths.ts";
import { faultOfFile } from "../columns.ts";
import { type HolderList, pathKey } from "./holders.ts";
import { canOpen, judgeEntry, judgeFile, type Verdict } from "./judge-file.ts";
import { hasDefault, type Target } from "./target.ts";

const FILES_AT_ONCE = 8;

/** A manifest, with the newest snapshot that lists it and what the search has found in it. */
export interface Searched extends ManifestFile {
  snapshotId: string;
  /** Whether a live file of its holds the values, or may. */
  namesHolder: boolean;
  /** Whether it has them itself: as bounds or partition values, even of removed files, or as a default. */
  isHolder: boolean;
  liveFiles: number;
  hasVectors: boolean;
}

export interface SearchOptions {
  /** How many files to open whose statistics leave a doubt, and again that their commit's schema clears. */
  open: number;
  signal?: AbortSignal;
}

/** Goes through manifests' entries, and opens the files of which those do not tell enough. */
export class ManifestSearch {
  readonly unreadable: Problem[] = [];
  /** Files that hold the values and lie outside the table's location. */
  outside = 0;
  /** The last commit that wrote the field under a schema without it. */
  lateWriteMs: number | null = null;
  readonly #table: Table;
  readonly #target: Target;
  readonly #holders: HolderList;
  readonly #signal: AbortSignal | undefined;
  readonly #pace: ReturnType<typeof pacer>;
  readonly #inTurn = pLimit(FILES_AT_ONCE);
  readonly #mayOpen: Record<"unknown" | "outside", number>;
  readonly #seen = new Set<number>();
  readonly #unopened = new Set<number>();
  readonly #opened = new Map<number, Promise<Verdict>>();

  constructor(table: Table, target: Target, holders: HolderList, { open, signal }: SearchOptions) {
    this.#table = table;
    this.#target = target;
    this.#holders = holders;
    this.#signal = signal;
    this.#pace = pacer(signal);
    this.#mayOpen = { unknown: open, outside: open };
  }

  get checked() {
    return { files: this.#seen.size, opened: this.#opened.size, unopened: this.#unopened.size };
  }

  /** A file that cannot be read is named, and the search goes on. */
  attempt = <Result>(reading: Promise<Result>): Promise<Result | undefined> =>
    reading.catch((error) => void this.unreadable.push(faultOfFile(error)));

  #settle(entry: ManifestEntry, verdict: Verdict): Verdict | Promise<Verdict> {
    const key = pathKey(entry.path);
    this.#seen.add(key);
    if (verdict !== "unknown" && verdict !== "outside") return verdict;
    const earlier = this.#opened.get(key);
    if (earlier || !canOpen(entry)) return earlier ?? verdict;
    if (this.#mayOpen[verdict]-- <= 0) {
      this.#unopened.add(key);
      return verdict;
    }
    const opening = this.#inTurn(async () => {
      stopIfCancelled(this.#signal);
      return (await this.attempt(judgeFile(this.#table.files, this.#target, entry))) ?? "unknown";
    });
    // A failure is met where it is awaited, if the search comes that far.
    opening.catch(() => {});
    this.#unopened.delete(key);
    this.#opened.set(key, opening);
    return opening;
  }

  #record(listed: Searched, entry: ManifestEntry, verdict: Verdict): void {
    if (verdict === "none" || verdict === "outside") return;
    listed.namesHolder = true;
    const certain = verdict === "stored";
    const place = { certain, snapshotId: listed.snapshotId, manifest: listed.path };
    if (!this.#holders.add(entry.content, entry.path, place)) return;
    const { metadata } = this.#table;
    if (relativeTo(normalPath(metadata.location), normalPath(entry.path)) === undefined)
      this.outside++;
    const commit = findSnapshot(metadata, entry.snapshotId);
    const schema = findSchema(metadata, commit?.schemaId ?? null);
    if (certain && commit && schema && !fieldIdsOf(schema).has(this.#target.fieldId))
      this.lateWriteMs = Math.max(this.lateWriteMs ?? 0, commit.timestampMs);
  }

  async search(listed: Searched, { entries, schema }: Manifest): Promise<void> {
    const { ids, specIds } = this.#target;
    listed.isHolder = specIds.has(listed.specId) || Boolean(schema && hasDefault(schema, ids));
    const opening: [ManifestEntry, Promise<Verdict>][] = [];
    for (const entry of entries) {
      await this.#pace();
      const { statistics } = entry.details();
      listed.isHolder ||= ids.some((id) => statistics.get(id)?.lower ?? statistics.get(id)?.upper);
      if (!isLive(entry)) continue;
      listed.liveFiles++;
      listed.hasVectors ||= entry.format === "puffin";
      const told = judgeEntry(this.#table.metadata, this.#target, entry, statistics, schema);
      const verdict = this.#settle(entry, told);
      if (verdict instanceof Promise) opening.push([entry, verdict]);
      else this.#record(listed, entry, verdict);
    }
    for (const [entry, verdict] of opening) this.#record(listed, entry, await verdict);
    if (listed.isHolder)
      this.#holders.add("manifest", listed.path, { snapshotId: listed.snapshotId });
  }
}
