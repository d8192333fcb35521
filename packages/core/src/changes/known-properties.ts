import { COLUMN_PROPERTIES } from "./consequences.ts";

/** The values that engines take, and how to say so. */
export interface PropertyValues {
  pattern: RegExp;
  expected: string;
}

const oneOf = (words: string): PropertyValues => ({
  pattern: new RegExp(`^(${words.replaceAll(" ", "|")})$`, "i"),
  expected: words.replaceAll(" ", ", "),
});
const FLAG = oneOf("true false");
const NUMBER = { pattern: /^\+?\d{1,19}$/, expected: "0, 1, 2, …" };
const TEXT = { pattern: /(?:)/, expected: "" };
const METRICS = {
  pattern: /^(none|counts|full|truncate\([1-9]\d*\))$/i,
  expected: "none, counts, truncate(16), full",
};

const each = (keys: string, values: PropertyValues) =>
  keys
    .trim()
    .split(/\s+/)
    .map((key) => [key, values] as const);
const forRowChanges = (suffix: string) =>
  ["delete", "update", "merge"].map((command) => `write.${command}.${suffix}`).join(" ");

/** Iceberg's table properties. Any other key is kept as it is, for whoever reads it. */
export const KNOWN_PROPERTIES: ReadonlyMap<string, PropertyValues> = new Map([
  ...each("write.format.default write.delete.format.default", oneOf("parquet avro orc")),
  ...each(
    "write.parquet.compression-codec",
    oneOf("zstd snappy gzip lz4 lz4_raw lzo brotli uncompressed"),
  ),
  ...each("write.avro.compression-codec", oneOf("gzip zstd snappy uncompressed")),
  ...each("write.orc.compression-codec", oneOf("zlib zstd snappy lz4 lzo brotli none")),
  ...each("write.metadata.compression-codec", oneOf("none gzip")),
  ...each(
    `write.distribution-mode ${forRowChanges("distribution-mode")}`,
    oneOf("none hash range"),
  ),
  ...each(forRowChanges("mode"), oneOf("copy-on-write merge-on-read")),
  ...each(forRowChanges("isolation-level"), oneOf("serializable snapshot")),
  ...each("write.delete.granularity", oneOf("partition file")),
  ...each("write.metadata.metrics.default", METRICS),
  ...each(
    `write.metadata.delete-after-commit.enabled write.object-storage.enabled write.wap.enabled
    write.upsert.enabled write.spark.accept-any-schema write.spark.fanout.enabled gc.enabled
    commit.manifest-merge.enabled read.parquet.vectorization.enabled read.orc.vectorization.enabled`,
    FLAG,
  ),
  ...each(
    `write.target-file-size-bytes write.delete.target-file-size-bytes write.parquet.row-group-size-bytes
    write.parquet.page-size-bytes write.parquet.page-row-limit write.parquet.dict-size-bytes
    write.orc.stripe-size-bytes write.metadata.previous-versions-max write.summary.partition-limit
    write.metadata.metrics.max-inferred-column-defaults read.split.target-size read.split.open-file-cost
    commit.retry.num-retries commit.retry.min-wait-ms commit.retry.max-wait-ms commit.retry.total-timeout-ms
    commit.manifest.target-size-bytes commit.manifest.min-count-to-merge history.expire.max-snapshot-age-ms
    history.expire.min-snapshots-to-keep history.expire.max-ref-age-ms`,
    NUMBER,
  ),
  ...each("comment write.data.path write.metadata.path schema.name-mapping.default", TEXT),
]);

export const valuesOfProperty = (key: string): PropertyValues | undefined =>
  KNOWN_PROPERTIES.get(key) ??
  (key.startsWith("write.metadata.metrics.column.") ? METRICS : undefined);

/** How many letters must be added, removed or changed to make one text of the other. */
export function distance(a: string, b: string): number {
  let row = Array.from({ length: b.length + 1 }, (_, index) => index);
  for (const [line, letter] of a.split("").entries()) {
    const next = [line + 1];
    for (let at = 0; at < b.length; at++) {
      const changing = (row[at] ?? 0) + Number(letter !== b[at]);
      next.push(Math.min(changing, (row[at + 1] ?? 0) + 1, (next[at] ?? 0) + 1));
    }
    row = next;
  }
  return row.at(-1) ?? 0;
}

/** The known key that an unknown one was probably meant to be. */
export function nearMissOf(key: string): string | undefined {
  if (KNOWN_PROPERTIES.has(key) || COLUMN_PROPERTIES.some((prefix) => key.startsWith(prefix)))
    return undefined;
  const plain = (text: string) => text.toLowerCase().replace(/[_.-]/g, "");
  const isNear = (known: string) => {
    const allowed = known.length < 12 ? 1 : 2;
    return (
      Math.abs(known.length - key.length) <= 4 && distance(plain(key), plain(known)) <= allowed
    );
  };
  return [...KNOWN_PROPERTIES.keys()].find(isNear);
}
