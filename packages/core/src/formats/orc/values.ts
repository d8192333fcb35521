import { checkLimit } from "../../problems/limits.ts";
import { fromUtf8, viewOf } from "../../schema/bytes.ts";
import type { StoredValue } from "../stored.ts";
import { ColumnStreams } from "./column-streams.ts";
import { fromZigzag } from "./message.ts";
import { timestampReader } from "./timestamps.ts";

const DECIMAL_BYTES = 20;
const DICTIONARY_STEP = 65_536;
const POWERS_OF_TEN = Array.from({ length: 77 }, (_, power) => 10n ** BigInt(power));

/** Gives a column's next values. */
export type Values = (count: number) => Promise<StoredValue[]>;

type FromBytes = (bytes: Uint8Array) => StoredValue;

const sumOf = (counts: number[]) => counts.reduce((sum, count) => sum + count, 0);

function floats(streams: ColumnStreams, size: 4 | 8): Values {
  const data = streams.raw("data");
  return async (count) => {
    if (data.lacks(count * size)) await data.fill(count * size);
    const view = viewOf(data.take(count * size));
    return Array.from({ length: count }, (_, index) =>
      size === 4 ? view.getFloat32(index * 4, true) : view.getFloat64(index * 8, true),
    );
  };
}

/** Each value has a scale of its own, since writers drop trailing zeros. */
function decimals(streams: ColumnStreams): Values {
  const [data, scales] = [streams.raw("data"), streams.integers("secondary")];
  const { name, scale } = streams.field;
  return async (count) => {
    const values: bigint[] = [];
    for (const own of await scales.take(count)) {
      if (data.lacks(DECIMAL_BYTES)) await data.fill(DECIMAL_BYTES);
      const [digits, shift] = [fromZigzag(data.varint(DECIMAL_BYTES)), scale - Number(own)];
      const factor = POWERS_OF_TEN[Math.abs(shift)];
      if (!factor || (shift < 0 && digits % factor))
        throw new Error(`a value of ${name} does not fit its scale of ${scale}`);
      values.push(shift < 0 ? digits / factor : digits * factor);
    }
    return values;
  };
}

function timestamps(streams: ColumnStreams): Values {
  const seconds = streams.integers("data");
  const nanos = streams.integers("secondary", { isSigned: false });
  const { kind, type } = streams.field;
  const read = timestampReader(kind === "instant" ? "UTC" : streams.stripe.zone, /_ns$/.test(type));
  return async (count) => {
    const [whole, fractions] = await Promise.all([seconds.take(count), nanos.take(count)]);
    return whole.map((second, index) => read(second, fractions[index] ?? 0n));
  };
}

async function readDictionary({ stripe, field }: ColumnStreams, size: number) {
  const streams = new ColumnStreams(stripe, field);
  const [data, lengths] = [await streams.raw("dictionary").all(), streams.counts("length")];
  // Its entries differ, so all but one take a byte.
  if (size > data.length + 1) throw new Error(`the dictionary of ${field.name} is too short`);
  const offsets = new Uint32Array(size + 1);
  for (let [done, end] = [0, 0]; done < size; ) {
    for (const length of await lengths(Math.min(size - done, DICTIONARY_STEP))) {
      end += length;
      offsets[++done] = end;
    }
    if (end > data.length) throw new Error(`the dictionary of ${field.name} is too short`);
  }
  return { data, offsets, bytes: data.length + offsets.byteLength };
}

function fromDictionary(streams: ColumnStreams, size: number, convert: FromBytes): Values {
  const { stripe, field } = streams;
  const places = streams.counts("data");
  // Held here too, since the cache may have no room for it.
  let dictionary: ReturnType<typeof readDictionary> | undefined;
  return async (count) => {
    if (!count) return [];
    dictionary ??= stripe.kept.load(`dictionary ${field.column}`, () =>
      readDictionary(streams, size),
    );
    const [wanted, { data, offsets, bytes }] = await Promise.all([places(count), dictionary]);
    streams.dictionaryBytes = bytes;
    const decoded = new Map<number, StoredValue>();
    return wanted.map((place) => {
      if (place >= size) throw new Error(`a value of ${field.name} is not in its dictionary`);
      const value =
        decoded.get(place) ?? convert(data.subarray(offsets[place], offsets[place + 1]));
      decoded.set(place, value);
      return value;
    });
  };
}

function byteStrings(streams: ColumnStreams, convert: FromBytes): Values {
  const { dictionarySize } = streams.stripe.encodingOf(streams.field);
  if (dictionarySize !== undefined) return fromDictionary(streams, dictionarySize, convert);
  const [data, lengths] = [streams.raw("data"), streams.counts("length")];
  return async (count) => {
    const values: StoredValue[] = [];
    for (const length of await lengths(count)) {
      if (data.lacks(length)) await data.fill(length);
      values.push(convert(data.take(length)));
    }
    return values;
  };
}

/** A CHAR is stored padded with spaces, which ORC's readers take off. */
const unpadded: FromBytes = (bytes) =>
  fromUtf8(bytes.subarray(0, bytes.findLastIndex((byte) => byte !== 0x20) + 1));

function structs(children: Values[]): Values {
  return async (count) => {
    const columns = await Promise.all(children.map((child) => child(count)));
    return Array.from({ length: count }, (_, row) => columns.map((values) => values[row] ?? null));
  };
}

function lists(streams: ColumnStreams, elements: Values): Values {
  const lengths = streams.counts("length");
  return async (count) => {
    const sizes = await lengths(count);
    checkLimit("pageValues", sumOf(sizes), streams.stripe.file.source.path);
    const all = await elements(sumOf(sizes));
    let end = 0;
    return sizes.map((size) => {
      end += size;
      return all.slice(end - size, end);
    });
  };
}

function presentValues(streams: ColumnStreams, children: Values[]): Values {
  const { kind } = streams.field;
  switch (kind) {
    case "boolean":
    case "tinyint":
    case "bigint": {
      const open = ({ boolean: "booleans", tinyint: "bytes", bigint: "integers" } as const)[kind];
      const runs = streams[open]("data");
      return (count) => runs.take(count);
    }
    case "smallint":
    case "int":
    case "date": {
      const runs = streams.integers("data");
      return async (count) =>
        (await runs.take(count)).map((value) => Number(BigInt.asIntN(32, value)));
    }
    case "float":
    case "double":
      return floats(streams, kind === "float" ? 4 : 8);
    case "decimal":
      return decimals(streams);
    case "timestamp":
    case "instant":
      return timestamps(streams);
    case "string":
    case "varchar":
      return byteStrings(streams, fromUtf8);
    case "char":
      return byteStrings(streams, unpadded);
    case "binary":
      // A view would keep its whole chunk alive for as long as the value is cached.
      return byteStrings(streams, (bytes) => new Uint8Array(bytes));
    case "struct":
      return structs(children);
    case "list":
    case "map":
      return lists(streams, kind === "list" && children[0] ? children[0] : structs(children));
    default:
      // No Iceberg type reads it, so it only keeps its place in a struct.
      return async (count) => new Array<StoredValue>(count).fill(null);
  }
}

/** A column's values. Its children have none where it is null. */
export function valuesOf(streams: ColumnStreams, children: Values[]): Values {
  const presence = streams.stripe.extentOf(streams.field, "present") && streams.booleans("present");
  const present = presentValues(streams, children);
  if (!presence) return present;
  return async (count) => {
    const flags = await presence.take(count);
    const values = await present(flags.reduce((sum, flag) => sum + Number(flag), 0));
    let next = 0;
    return flags.map((flag) => (flag ? (values[next++] ?? null) : null));
  };
}
