import { AvroCursor } from "../formats/avro/cursor.ts";
import { avroFileOf } from "../formats/avro/framing.ts";
import { seekKey } from "../formats/avro/steps.ts";
import { decoding } from "../problems/problem.ts";
import type { TableFiles } from "../storage/table-files.ts";
import { type EntryIndex, indexEntries, PLACE, PLACES } from "./entry-index.ts";
import { ENTRY_IDS, hasFixedPartition, withFieldIds } from "./lenient-schemas.ts";
import { liveEntries } from "./live-files.ts";
import { decodeEntries, fetchManifest } from "./manifest.ts";
import type { ManifestEntry, ManifestFile } from "./model.ts";
import { THREAD_BYTES } from "./read-ahead.ts";
import type { ColumnStatistics } from "./statistics.ts";
import { inThread } from "./threads.ts";

const PARTITION_BYTES = 300;

/** A data manifest's live files by their numbers, of which only what is asked for is decoded. */
export class IndexedManifest {
  readonly count: number;
  readonly #files: TableFiles;
  readonly #listed: ManifestFile;
  readonly #index: EntryIndex;
  readonly #cursor: AvroCursor;
  /** All of them, if their statistics cannot be read in place. */
  #entries: ManifestEntry[] | undefined;

  private constructor(files: TableFiles, listed: ManifestFile, index: EntryIndex) {
    this.count = index.places.length / PLACES;
    this.#files = files;
    this.#listed = listed;
    this.#index = index;
    this.#cursor = new AvroCursor(index.bytes);
  }

  /** The index is kept, so that another filter reads and inflates nothing. */
  static async read(files: TableFiles, listed: ManifestFile): Promise<IndexedManifest> {
    async function load(file: string) {
      const job = await fetchManifest(files, listed, file);
      const isForThread = job.bytes.length > THREAD_BYTES && !files.staged.has(file);
      return ((isForThread && inThread.index) || indexEntries)(job);
    }
    const bytesOf = ({ bytes, places, header }: EntryIndex) =>
      bytes.buffer.byteLength + places.length * 6 + [...header.values()].join().length;
    const index = await files.decoded(listed.path, "index", load, bytesOf);
    const manifest = new IndexedManifest(files, listed, index);
    if (!index.hasPlainMaps) manifest.#entries = await liveEntries(files, listed);
    return manifest;
  }

  #place(file: number, place: number): number {
    return this.#index.places[file * PLACES + place] ?? 0;
  }

  recordsOf(file: number): number {
    return this.#index.sizes[file * 2] ?? 0;
  }

  bytesOf(file: number): number {
    return this.#index.sizes[file * 2 + 1] ?? 0;
  }

  partitionNumberOf(file: number): number {
    return this.#place(file, PLACE.partition);
  }

  #seek(file: number, place: number, fieldId: number): boolean {
    this.#cursor.at = this.#place(file, place);
    return this.#cursor.at > 0 && seekKey(this.#cursor, fieldId, place >= PLACE.lower);
  }

  /** Unless it `needsCounts`, a field that has both bounds comes without its counts. */
  statisticsOf(file: number, fieldId: number, needsCounts: boolean): ColumnStatistics {
    if (this.#entries) return this.#entries[file]?.details().statistics.get(fieldId) ?? {};
    const cursor = this.#cursor;
    const lower = this.#seek(file, PLACE.lower, fieldId) ? cursor.takeBytes() : undefined;
    const upper = this.#seek(file, PLACE.upper, fieldId) ? cursor.takeBytes() : undefined;
    if (lower && upper && !needsCounts) return { lower, upper };
    const count = (place: number) => (this.#seek(file, place, fieldId) ? cursor.long() : undefined);
    return {
      lower,
      upper,
      values: count(PLACE.values),
      nulls: count(PLACE.nulls),
      nans: count(PLACE.nans),
    };
  }

  async entriesAt(numbers: number[]): Promise<ManifestEntry[]> {
    if (!numbers.length) return [];
    const { header, bytes } = this.#index;
    const file = this.#files.resolve(this.#listed.path);
    const blocks = numbers.map((number) => ({
      count: 1,
      bytes: bytes.subarray(this.#place(number, PLACE.start), this.#place(number, PLACE.end)),
    }));
    const avro = avroFileOf({ header: new Map(header).set("avro.codec", "null") }, blocks, file);
    // Only all of the entries show how a fixed partition value was written.
    if (!hasFixedPartition(withFieldIds(avro, ENTRY_IDS).schema))
      return (await decoding(file, () => decodeEntries(avro, this.#listed))).entries;
    const all = await liveEntries(this.#files, this.#listed);
    return numbers.flatMap((number) => all[number] ?? []);
  }

  /** Each partition's values, by its number. */
  partitions(): Promise<ManifestEntry["partition"][]> {
    const load = async () =>
      (await this.entriesAt(this.#index.firstOfPartition)).map(({ partition }) => partition);
    return this.#files.decoded(
      this.#listed.path,
      "partitions",
      load,
      ({ length }) => length * PARTITION_BYTES,
    );
  }
}
