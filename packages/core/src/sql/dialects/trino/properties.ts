import { fail } from "../../../problems/problem.ts";
import type { Type } from "../../../shapes/schema.ts";
import type { TrinoProperty, ValueNode } from "../../ast.ts";
import { cannot, refuse } from "../limits.ts";

export const FILE_FORMAT = "write.format.default";
export const ORC_BLOOM_COLUMNS = "write.orc.bloom.filter.columns";
const ORC_BLOOM_FPP = "write.orc.bloom.filter.fpp";
export const PARQUET_BLOOM_PREFIX = "write.parquet.bloom-filter-enabled.column.";

const BLOOM_TYPES: unknown[] = ["int", "long", "float", "double", "string", "binary", "uuid"];

/** The property that turns a column's bloom filter on. `type` is absent if there is no such column. */
export const parquetBloomKey = (column: string, type: Type | undefined): string =>
  BLOOM_TYPES.includes(type)
    ? PARQUET_BLOOM_PREFIX + column
    : refuse("trino", cannot("bloom_column", column));

/** What `WITH (…)` or `SET PROPERTIES` says, in Iceberg's terms. */
export interface TrinoSettings {
  properties: [key: string, value: string | null][];
  formatVersion?: number;
  partitioning?: string[];
  sortedBy?: string[];
  parquetBloomColumns?: string[];
  location?: string;
}

/** A property's value in the form that its example has. */
function readerOf(key: string, node: ValueNode) {
  const invalid = (example: string) => fail("trino_property_invalid", { key, example });
  const textOf = (item: ValueNode, example: string) =>
    item.kind === "text" ? item.text : invalid(example);
  return {
    invalid,
    text: (example: string) => textOf(node, example),
    flag: () => (node.kind === "boolean" ? String(node.value) : invalid("true")),
    number: (example: string, form = /^\d+$/) =>
      node.kind === "number" && form.test(node.text) ? String(Number(node.text)) : invalid(example),
    texts(name: "array" | "map", example: string): string[] {
      if (node.kind === "default" && name === "array") return [];
      if (node.kind !== "call" || node.name !== name) return invalid(example);
      return node.items.map((item) => textOf(item, example));
    },
  };
}

type Reader = ReturnType<typeof readerOf>;

/** Iceberg's keys that Trino has properties of its own for, or that are no properties. */
export const isProtectedKey = (key: string): boolean =>
  Object.hasOwn(PROPERTIES, key) ||
  [FILE_FORMAT, ORC_BLOOM_COLUMNS, ORC_BLOOM_FPP, "comment", "format-version", "uuid"].includes(
    key,
  );

function extraProperties(value: Reader): TrinoSettings["properties"] {
  const items = value.texts("map", "MAP(ARRAY['key'], ARRAY['value'])");
  return items.flatMap((item, at) => {
    if (at % 2) return [];
    const key = item.toLowerCase();
    if (isProtectedKey(key)) refuse("trino", cannot("set_property", key));
    return [[key, items[at + 1] ?? ""]];
  });
}

const one = (key: string, value: string | null): TrinoSettings => ({ properties: [[key, value]] });
const columnsIn = (value: Reader) =>
  value.texts("array", "ARRAY['id']").map((name) => name.toLowerCase());

const PROPERTIES: Record<string, (value: Reader) => Partial<TrinoSettings>> = {
  format(value) {
    const format = value.text("'PARQUET'").toUpperCase();
    return one(
      FILE_FORMAT,
      ["PARQUET", "ORC", "AVRO"].includes(format) ? format : value.invalid("'PARQUET'"),
    );
  },
  format_version(value) {
    const formatVersion = Number(value.number("2"));
    return formatVersion === 3 ? refuse("trino", cannot("format_v3")) : { formatVersion };
  },
  partitioning: (value) => ({ partitioning: value.texts("array", "ARRAY['day(ts)']") }),
  sorted_by: (value) => ({ sortedBy: value.texts("array", "ARRAY['id DESC']") }),
  location: (value) => ({ location: value.text("'s3://bucket/path'") }),
  data_location: (value) => one("write.data.path", value.text("'s3://bucket/path'")),
  max_commit_retry: (value) => one("commit.retry.num-retries", value.number("4")),
  object_store_layout_enabled: (value) => one("write.object-storage.enabled", value.flag()),
  orc_bloom_filter_columns: (value) => one(ORC_BLOOM_COLUMNS, columnsIn(value).join(",") || null),
  orc_bloom_filter_fpp: (value) => one(ORC_BLOOM_FPP, value.number("0.05", /^\d/)),
  parquet_bloom_filter_columns: (value) => ({ parquetBloomColumns: columnsIn(value) }),
  extra_properties: (value) => ({ properties: extraProperties(value) }),
  // The rest are those of Trino after 476, whose SHOW CREATE TABLE prints them.
  delete_after_commit_enabled: (value) =>
    one("write.metadata.delete-after-commit.enabled", value.flag()),
  max_previous_versions: (value) =>
    one("write.metadata.previous-versions-max", value.number("100")),
};

export function settingsFrom(given: TrinoProperty[], fileFormat = "PARQUET"): TrinoSettings {
  const all: TrinoSettings = { properties: [] };
  for (const [key, node] of new Map(given)) {
    if (key === "compression_codec") continue;
    const read = Object.hasOwn(PROPERTIES, key) ? PROPERTIES[key] : undefined;
    const { properties = [], ...rest } = (read ?? fail("trino_property_unknown", { key }))(
      readerOf(key, node),
    );
    Object.assign(all, rest).properties.push(...properties);
  }
  // The codec's key depends on the file format.
  const codec = given.findLast(([key]) => key === "compression_codec");
  const format = (new Map(all.properties).get(FILE_FORMAT) ?? fileFormat).toLowerCase();
  if (codec) {
    const name = readerOf(...codec)
      .text("'ZSTD'")
      .toLowerCase();
    const isSpeltOut = name === "none" && format !== "orc";
    all.properties.push([`write.${format}.compression-codec`, isSpeltOut ? "uncompressed" : name]);
  }
  return all;
}
