import { fromUtf8 } from "../../schema/bytes.ts";
import type { AvroCursor } from "./cursor.ts";
import type { AvroType } from "./schema.ts";

/** Walks over records without building them, for work that needs a few values of very many. */

export type FieldReader = (cursor: AvroCursor) => void;

/** The step for a field's value, given its type. It is not taken for a null. */
export type Reader = (type: AvroType) => FieldReader;

const WIDTHS: Record<string, number> = { null: 0, boolean: 1, float: 4, double: 8 };
const isInteger = ({ kind }: AvroType) => kind === "int" || kind === "long";
const isBytes = ({ kind }: AvroType) => kind === "bytes" || kind === "string";
const isUnion = (type: AvroType) => type.loneBranch || type.nullBranch !== undefined;

export function inUnion(type: AvroType, step: FieldReader): FieldReader {
  if (!isUnion(type)) return step;
  const { nullBranch = -1 } = type;
  const ownBranch = nullBranch === 0 ? 1 : 0;
  return (cursor) => {
    const branch = cursor.long();
    if (branch === ownBranch) step(cursor);
    else if (branch !== nullBranch || branch < 0)
      throw new Error(`a union has no branch ${branch}`);
  };
}

function skipValue(type: AvroType): FieldReader {
  const { kind, items, attributes } = type;
  if (kind === "record") return fieldsOf({})(type);
  if (isBytes(type)) return (cursor) => void cursor.skipBytes();
  if (isInteger(type) || kind === "enum") return (cursor) => cursor.skipLong();
  if (isPlainPairs(type)) return skipPairs(type);
  if (items) {
    const item = skipping(items);
    return (cursor) => {
      for (let count = cursor.itemCount(); count; count = cursor.itemCount()) {
        while (count--) {
          if (kind === "map") cursor.skipBytes();
          item(cursor);
        }
      }
    };
  }
  const width = WIDTHS[kind] ?? attributes.size;
  if (typeof width !== "number" || !(width >= 0)) throw new Error("a fixed type has no size");
  return (cursor) => {
    cursor.at += width;
  };
}

export const skipping = (type: AvroType): FieldReader => inUnion(type, skipValue(type));

/** A record, of which the fields with these ids are read and the others passed over. */
export const fieldsOf =
  (readers: Record<number, Reader>): Reader =>
  (record) => {
    if (record.kind !== "record") throw new Error(`a ${record.kind} stands in place of a record`);
    const steps = record.fields.map(({ id, type }) =>
      inUnion(type, (readers[id ?? -1] ?? skipValue)(type)),
    );
    return (cursor) => {
      for (const step of steps) step(cursor);
    };
  };

function expect(type: AvroType, accepts: (type: AvroType) => boolean, what: string): void {
  if (!accepts(type)) throw new Error(`a ${type.kind} stands in place of ${what}`);
}

export const numberTo =
  (take: (value: number) => void): Reader =>
  (type) => {
    expect(type, isInteger, "an integer");
    return (cursor) => take(cursor.long());
  };

/** Gives values as text, which is made anew only when their bytes differ from the last one's. */
export function repeating(
  skip: FieldReader,
  textOf: (cursor: AvroCursor) => string,
  take: (text: string) => void,
) {
  let [last, text]: [Uint8Array, string] = [new Uint8Array(), ""];
  return (cursor: AvroCursor) => {
    const { bytes, at: start } = cursor;
    skip(cursor);
    let same = 0;
    while (same < last.length && last[same] === bytes[start + same]) same++;
    if (same !== last.length || same !== cursor.at - start) {
      last = Uint8Array.from(bytes.subarray(start, cursor.at));
      cursor.at = start;
      text = textOf(cursor);
    }
    take(text);
  };
}

/** For a string that seldom changes from one record to the next. */
export const textTo =
  (take: (text: string) => void): Reader =>
  (type) => {
    expect(type, isBytes, "text");
    return repeating(skipValue(type), (cursor) => fromUtf8(cursor.takeBytes()), take);
  };

/** For a long of any size that seldom changes, as its decimal digits. */
export const digitsTo =
  (take: (digits: string) => void): Reader =>
  (type) => {
    expect(type, isInteger, "an integer");
    return repeating(skipValue(type), (cursor) => String(cursor.exactLong()), take);
  };

export function isPlainPairs({ kind, items }: AvroType): boolean {
  const [key, value, ...others] = items?.fields.map(({ type }) => type) ?? [];
  if (kind !== "array" || !items || !key || !value || others.length) return false;
  return (
    ![items, key, value].some(isUnion) && isInteger(key) && (isInteger(value) || isBytes(value))
  );
}

/** It reads in place, for the same reason as `readPlainPairs`. */
function skipPairs({ items }: AvroType): FieldReader {
  const hasBytes = items?.fields.some(({ type }) => isBytes(type));
  return (cursor) => {
    const { bytes } = cursor;
    for (let count = cursor.itemCount(); count; count = cursor.itemCount()) {
      let { at } = cursor;
      while (count--) {
        while ((bytes[at++] ?? 0) > 0x7f);
        const first = bytes[at] ?? 0;
        if (!hasBytes) while ((bytes[at++] ?? 0) > 0x7f);
        else if ((first & 0x81) === 0) at += 1 + (first >> 1);
        else {
          cursor.at = at;
          cursor.skipBytes();
          at = cursor.at;
        }
      }
      cursor.at = at;
    }
  };
}

/** Passes over a value, and gives where its bytes lie. */
export const placeTo =
  (take: (start: number, end: number) => void): Reader =>
  (type) => {
    const skip = skipValue(type);
    return (cursor) => {
      const start = cursor.at;
      skip(cursor);
      take(start, cursor.at);
    };
  };

/** In a map of plain pairs, moves to the value of a key. False if it has none. */
export function seekKey(cursor: AvroCursor, key: number, hasBytes: boolean): boolean {
  for (let count = cursor.itemCount(); count; count = cursor.itemCount()) {
    while (count--) {
      if (cursor.long() === key) return true;
      if (hasBytes) cursor.skipBytes();
      else cursor.skipLong();
    }
  }
  return false;
}

/** The pairs of one map. The lists are used again for the next, and may hold more than `count`. */
export class Pairs {
  count = 0;
  readonly keys: number[] = [];
  readonly values: number[] = [];

  add(key: number, value: number): void {
    this.keys[this.count] = key;
    this.values[this.count++] = value;
  }
}

/** Most of a manifest's bytes pass through here, so keys of one byte and values of four are read in place. */
function readPlainPairs(cursor: AvroCursor, pairs: Pairs, hasBytes: boolean): void {
  const { bytes } = cursor;
  const { keys, values } = pairs;
  for (let count = cursor.itemCount(); count; count = cursor.itemCount()) {
    let { at } = cursor;
    const end = pairs.count + count;
    for (let index = pairs.count; index < end; index++) {
      const key = bytes[at] ?? 0;
      let next = at + 1;
      let byte = bytes[next++] ?? 0;
      let value = byte & 0x7f;
      for (let shift = 7; byte > 0x7f && shift < 28; shift += 7) {
        byte = bytes[next++] ?? 0;
        value |= (byte & 0x7f) << shift;
      }
      // Neither goes on in another byte, and neither is negative.
      if (((key & 0x81) | (byte & 0x80) | (value & 1)) === 0) {
        keys[index] = key >> 1;
        values[index] = value >> 1;
        at = hasBytes ? next + (value >> 1) : next;
      } else {
        cursor.at = at;
        keys[index] = cursor.long();
        values[index] = hasBytes ? cursor.skipBytes() : cursor.long();
        at = cursor.at;
      }
    }
    cursor.at = at;
    pairs.count = end;
  }
}

/** Some writers make keys, values or whole pairs optional. `end` is where the value ends. */
function optionalPairs(
  items: AvroType,
  add: (key: number, value: number, end: number) => void,
): FieldReader {
  let pair: (number | undefined)[] = [];
  let end = 0;
  const members = items.fields.map(({ type }, index) => {
    if (index > 1) return skipping(type);
    if (!isBytes(type)) expect(type, isInteger, "an integer");
    return inUnion(type, (cursor) => {
      pair[index] = isBytes(type) ? cursor.skipBytes() : cursor.long();
      end = cursor.at;
    });
  });
  const item = inUnion(items, (cursor) => {
    pair = [];
    for (const member of members) member(cursor);
    if (pair[0] !== undefined && pair[1] !== undefined) add(pair[0], pair[1], end);
  });
  return (cursor) => {
    for (let count = cursor.itemCount(); count; count = cursor.itemCount()) {
      while (count--) item(cursor);
    }
  };
}

function partsOfMap({ kind, items }: AvroType) {
  const value = items?.fields[1];
  if (kind !== "array" || !items || !value) throw new Error(`a ${kind} stands in place of a map`);
  return { items, value: value.type };
}

/** In Iceberg's map from integers to bytes, those of one key. They are a view of the cursor's. */
export const bytesOfKeyTo =
  (wanted: number, take: (bytes: Uint8Array) => void): Reader =>
  (type) => {
    const { items, value } = partsOfMap(type);
    expect(value, isBytes, "bytes");
    if (isPlainPairs(type)) {
      const skip = skipPairs(type);
      return (cursor) => {
        const start = cursor.at;
        if (seekKey(cursor, wanted, true)) take(cursor.takeBytes());
        cursor.at = start;
        skip(cursor);
      };
    }
    let bytes: Uint8Array;
    const read = optionalPairs(items, (key, length, end) => {
      if (key === wanted) take(bytes.subarray(end - length, end));
    });
    return (cursor) => {
      bytes = cursor.bytes;
      read(cursor);
    };
  };

/** Iceberg's map from integers to integers, or to bytes, of which it gives the length. */
export const pairsTo =
  (take: (pairs: Pairs) => void): Reader =>
  (type) => {
    const { items, value } = partsOfMap(type);
    const pairs = new Pairs();
    const hasBytes = isBytes(value);
    const unusual = isPlainPairs(type)
      ? undefined
      : optionalPairs(items, (key, count) => pairs.add(key, count));
    return (cursor) => {
      pairs.count = 0;
      if (unusual) unusual(cursor);
      else readPlainPairs(cursor, pairs, hasBytes);
      take(pairs);
    };
  };
