import type { Table } from "../../catalog/table.ts";
import { avroColumn } from "../../formats/avro/data-file.ts";
import { subtreesOf } from "../../manifests/census.ts";
import type { FileSizes } from "../../manifests/file-sizes.ts";
import type { ManifestFile } from "../../manifests/model.ts";
import { decodedValue } from "../../manifests/partition-key.ts";
import { sized } from "../../manifests/sized.ts";
import type { TableMetadata } from "../../metadata/model.ts";
import { BergscopeError } from "../../problems/problem.ts";
import { primitiveOf } from "../../schema/types.ts";
import { toCell, type Value } from "../../schema/values.ts";
import type { CountedFiles } from "../../shapes/overview.ts";
import type { Problem } from "../../shapes/problem.ts";
import { faultOfFile } from "../columns.ts";
import { droppedColumns } from "../health/dropped.ts";
import { smallFileBytes, targetFileBytes } from "../health/settings.ts";
import { type Partition, sumPartitions } from "./partitions.ts";

/** Where the histogram's bars part, as shares of the target size. Engines compact below 3/4. */
const EDGES = [0, 1 / 128, 1 / 16, 1 / 4, 3 / 4, 1];

/** Each manifest's sizes, or else why it cannot be read. The dropped columns are watched for. */
export async function* sizesIn(
  { files, metadata }: Table,
  manifests: ManifestFile[],
  signal?: AbortSignal,
) {
  const watched = droppedColumns(metadata).map(
    ({ fieldId }) => subtreesOf(metadata).get(fieldId) ?? [],
  );
  for await (const { manifest, reading } of sized(files, manifests, watched, signal)) {
    yield await reading.then(
      (sizes) => ({ manifest, sizes, fault: undefined }),
      (error) => ({ manifest, sizes: undefined, fault: faultOfFile(error) }),
    );
  }
}

function startHistogram(target: number) {
  const edges = [...new Set(EDGES.map((share) => Math.ceil(target * share)))];
  const bars = edges.map((minBytes, at) => ({
    minBytes,
    maxBytes: edges[at + 1] ?? null,
    files: 0,
    bytes: 0,
  }));
  function add(size: number): void {
    let at = 0;
    while (size >= (edges[at + 1] ?? Number.POSITIVE_INFINITY)) at++;
    const bar = bars[at];
    if (!bar) return;
    bar.files++;
    bar.bytes += size;
  }
  return { bars, add };
}

/** Its values for the fields that divide the data. */
function valuesOf({ specs }: TableMetadata, { specId, key, fields }: Partition) {
  const texts: (string | null)[] = JSON.parse(key);
  const spec = specs.find(({ id }) => id === specId);
  return (spec?.fields ?? []).flatMap(({ fieldId, transform }, index) => {
    const field = fields.find(({ id }) => id === fieldId) ?? fields[index];
    if (transform === "void") return [];
    if (!field) return { type: "unknown", value: null };
    const { stored, read } = avroColumn(field);
    const value = read(
      decodedValue(field.type, texts[fields.indexOf(field)] ?? null),
    ) as Value | null;
    return {
      type: stored.type,
      value: value === null ? null : toCell(primitiveOf(stored.type), value),
    };
  });
}

/** Sums these data manifests. One that cannot be read is named and left out. */
export async function countFiles(table: Table, manifests: ManifestFile[], signal?: AbortSignal) {
  const { metadata } = table;
  const target = targetFileBytes(metadata);
  const histogram = startHistogram(target);
  const formats = new Set<string>();
  const dropped = droppedColumns(metadata).map((column) => ({ ...column, liveFiles: 0 }));
  const unreadable: Problem[] = [];
  const readable: ManifestFile[] = [];
  function add({ sizes, formats: own, holding }: FileSizes): void {
    sizes.forEach(histogram.add);
    for (const format of own) formats.add(format);
    for (const [place, column] of dropped.entries()) column.liveFiles += holding[place] ?? 0;
  }
  for await (const { manifest, sizes, fault } of sizesIn(table, manifests, signal)) {
    if (fault) unreadable.push(fault);
    else {
      readable.push(manifest);
      add(sizes);
    }
  }

  async function* again() {
    for await (const { manifest, sizes, fault } of sizesIn(table, readable, signal)) {
      // It was read a moment ago. To leave it out now would make the sums disagree.
      if (fault) throw new BergscopeError(fault);
      yield { specId: manifest.specId, sizes };
    }
  }
  const { specs, largest, mergeable } = await sumPartitions(again, smallFileBytes(target));
  const sum = (member: "files" | "records" | "bytes") =>
    specs.reduce((all, spec) => all + spec[member], 0);
  const counted: CountedFiles = {
    files: sum("files"),
    records: sum("records"),
    bytes: sum("bytes"),
    formats: [...formats].sort(),
    sizes: histogram.bars,
    specs,
    largest: largest.map((partition) => {
      const { specId, files, records, bytes } = partition;
      return { specId, values: valuesOf(metadata, partition), files, records, bytes };
    }),
  };
  return { counted, mergeable, dropped, unreadable };
}
export type Count = Awaited<ReturnType<typeof countFiles>>;
