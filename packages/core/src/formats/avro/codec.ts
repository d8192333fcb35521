/// <reference path="../modules.d.ts" />

import type { Schema as AvscSchema, Type } from "avsc";
import avro from "avsc/etc/browser/avsc-types.js";
import { Buffer } from "buffer";
import { inLibrary } from "../../problems/problem.ts";
import { viewOf } from "../../schema/bytes.ts";
import { AvroCursor } from "./cursor.ts";
import type { AvroField, AvroType } from "./schema.ts";
import { skipping } from "./steps.ts";

export type AvroRecord = { [key: string]: unknown };

/** avsc's cursor, which its types do not declare. */
interface Tap {
  buf: Uint8Array;
  pos: number;
  readLong(): number;
}

const exactLong = avro.types.LongType.__with({
  fromBuffer: (bytes: Buffer) => viewOf(bytes).getBigInt64(0, true),
  toBuffer: (value: bigint) => {
    const bytes = Buffer.alloc(8);
    viewOf(bytes).setBigInt64(0, value, true);
    return bytes;
  },
  fromJSON: BigInt,
  toJSON: String,
  isValid: (value: unknown) => typeof value === "bigint",
  compare: (left: bigint, right: bigint) => Number(left > right) - Number(left < right),
});

/** avsc trusts an array's count, so one damaged byte could cost it gigabytes. */
class BoundedArray extends avro.types.ArrayType {
  _read(tap: Tap): unknown[] {
    const items = this.itemsType as unknown as { _read(tap: Tap): unknown };
    const values = [];
    for (let count = tap.readLong(); count !== 0; count = tap.readLong()) {
      // A negative count is followed by the block's size in bytes.
      if (count < 0) tap.readLong();
      const total = values.length + Math.abs(count);
      if (!(total <= tap.buf.length)) throw new Error(`an array claims ${total} items`);
      while (values.length < total) values.push(items._read(tap));
    }
    return values;
  }
}

/** Reads as null, and leaves the value's bytes behind. */
function passedOver(type: AvroType): Type {
  const skip = skipping(type);
  const cursor = new AvroCursor(new Uint8Array());
  class PassedOver extends avro.types.NullType {
    _read(tap: Tap): null {
      cursor.bytes = tap.buf;
      cursor.at = tap.pos;
      skip(cursor);
      tap.pos = cursor.at;
      return null;
    }
  }
  return new PassedOver();
}

export type FieldTest = (field: AvroField) => boolean;

const compiled = new WeakMap<AvroType, { tests: (FieldTest | undefined)[]; type: Type }[]>();

/**
 * Compiles a type for avsc, once. A map becomes an array of `{key, value}`, which is the same bytes.
 * Longs are bigints in and below the fields that need it, and elsewhere numbers, which is faster.
 */
export function compileAvro(root: AvroType, needsBigInt: FieldTest, isSkipped?: FieldTest): Type {
  const known = compiled.get(root) ?? [];
  const same = known.find(({ tests }) => tests[0] === needsBigInt && tests[1] === isSkipped);
  if (same) return same.type;
  const type = inLibrary(() => compileAnew(root, needsBigInt, isSkipped));
  compiled.set(root, [...known, { tests: [needsBigInt, isSkipped], type }]);
  return type;
}

export const everyField: FieldTest = () => true;

function compileAnew(root: AvroType, needsBigInt: FieldTest, isSkipped?: FieldTest): Type {
  const forSchema = (schema: unknown) =>
    avro.Type.forSchema(schema as AvscSchema, { wrapUnions: "never" });
  const arrayOf = (items: Type) => new BoundedArray({ type: "array", items }, {});
  let names = 0;
  const record = (fields: { name: string; type: Type }[]) =>
    forSchema({ type: "record", name: `r${names++}`, fields });

  function compileBare({ kind, fields, items, attributes }: AvroType, exact: boolean): Type {
    if (items && kind === "array") return arrayOf(compile(items, exact));
    if (items) {
      const value = { name: "value", type: compile(items, exact) };
      return arrayOf(record([{ name: "key", type: forSchema("string") }, value]));
    }
    if (kind === "record") {
      return record(
        fields.map((field) => ({
          name: field.key,
          type: isSkipped?.(field)
            ? passedOver(field.type)
            : compile(field.type, exact || needsBigInt(field)),
        })),
      );
    }
    if (kind === "long" && exact) return exactLong;
    const { size, symbols } = attributes;
    const isNamed = kind === "fixed" || kind === "enum";
    return forSchema(isNamed ? { type: kind, name: `r${names++}`, size, symbols } : kind);
  }

  function compile(type: AvroType, exact: boolean): Type {
    const bare = compileBare(type, exact);
    if (type.loneBranch) return forSchema([bare]);
    if (type.nullBranch === undefined) return bare;
    return forSchema(type.nullBranch === 0 ? ["null", bare] : [bare, "null"]);
  }

  return compile(root, false);
}

/** avsc reads and writes only Buffers. No bytes are copied. */
export const asBuffer = (bytes: Uint8Array): Buffer =>
  Buffer.from(bytes.buffer as ArrayBuffer, bytes.byteOffset, bytes.byteLength);
