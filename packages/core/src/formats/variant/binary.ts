import { LIMITS } from "../../problems/limits.ts";
import { fromUtf8, toSigned, viewOf } from "../../schema/bytes.ts";
import { primitiveOf } from "../../schema/types.ts";
import { toCell, type Value } from "../../schema/values.ts";

/** Variants are decoded straight to JSON text, which keeps every digit of every number. */

function slice(bytes: Uint8Array, start: number, length: number): Uint8Array {
  if (length < 0 || start + length > bytes.length) throw new Error("a variant ends too early");
  return bytes.subarray(start, start + length);
}

const unsigned = (bytes: Uint8Array, start: number, width: number) =>
  slice(bytes, start, width).reduceRight((value, byte) => value * 256 + byte, 0);

function shortestFloat(value: number): number {
  for (let digits = 1; digits < 9; digits++) {
    const short = Number(value.toPrecision(digits));
    if (Math.fround(short) === value) return short;
  }
  return Number(value.toPrecision(9));
}

/** A primitive of this Iceberg type as JSON. */
export function primitiveJson(type: string, value: Value): string {
  const primitive = primitiveOf(type);
  const cell = toCell(primitive, value);
  if (primitive.kind === "long" || primitive.kind === "decimal") return String(cell);
  if (Object.is(cell, -0)) return "-0.0";
  return JSON.stringify(type === "float" && typeof cell === "number" ? shortestFloat(cell) : cell);
}

export function objectJson(members: [name: string, json: string][]): string {
  const sorted = members.toSorted(([left], [right]) => Number(left > right) - Number(left < right));
  return `{${sorted.map(([name, json]) => `${JSON.stringify(name)}:${json}`).join(",")}}`;
}

const TICKS = new Map([
  [6, "long"],
  [12, "timestamptz"],
  [13, "timestamp"],
  [17, "time"],
  [18, "timestamptz_ns"],
  [19, "timestamp_ns"],
]);

function primitiveText(typeId: number, body: Uint8Array): string {
  const signed = (start: number, width: number) =>
    toSigned(Uint8Array.from(slice(body, start, width)).reverse());
  const ticks = TICKS.get(typeId);
  if (ticks) return primitiveJson(ticks, signed(0, 8));
  if (typeId <= 2) return ["null", "true", "false"][typeId] ?? "";
  if (typeId <= 5) return String(signed(0, 2 ** (typeId - 3)));
  if (typeId === 7) return primitiveJson("double", viewOf(slice(body, 0, 8)).getFloat64(0, true));
  if (typeId <= 10) return primitiveJson(`decimal(38, ${body[0]})`, signed(1, 2 ** (typeId - 6)));
  if (typeId === 11) return primitiveJson("date", Number(signed(0, 4)));
  if (typeId === 14) return primitiveJson("float", viewOf(slice(body, 0, 4)).getFloat32(0, true));
  if (typeId === 15) return primitiveJson("binary", slice(body, 4, unsigned(body, 0, 4)));
  if (typeId === 16) return JSON.stringify(fromUtf8(slice(body, 4, unsigned(body, 0, 4))));
  if (typeId === 20) return primitiveJson("uuid", slice(body, 0, 16));
  throw new Error(`a variant has the unknown type ${typeId}`);
}

function nameOf(metadata: Uint8Array, id: number): string {
  const header = unsigned(metadata, 0, 1);
  if ((header & 0x0f) !== 1) throw new Error(`a variant has the unknown version ${header & 0x0f}`);
  const width = (header >> 6) + 1;
  const count = unsigned(metadata, 1, width);
  if (id >= count) throw new Error(`a variant names key ${id} of ${count}`);
  const offset = (index: number) => unsigned(metadata, 1 + width * (index + 1), width);
  return fromUtf8(
    slice(metadata, 1 + width * (count + 2) + offset(id), offset(id + 1) - offset(id)),
  );
}

/** The members of an object, or the elements of an array (with empty names). */
export function variantMembers(metadata: Uint8Array, value: Uint8Array, depth = 0) {
  if (depth > LIMITS.typeDepth * 8) throw new Error("a variant is nested too deeply");
  const header = unsigned(value, 0, 1) >> 2;
  const isObject = (unsigned(value, 0, 1) & 3) === 2;
  const offsetWidth = (header & 3) + 1;
  const idWidth = isObject ? ((header >> 2) & 3) + 1 : 0;
  const countWidth = header & (isObject ? 16 : 4) ? 4 : 1;
  const count = unsigned(value, 1, countWidth);
  const offsetsAt = 1 + countWidth + count * idWidth;
  const valuesAt = offsetsAt + (count + 1) * offsetWidth;
  if (valuesAt > value.length) throw new Error(`a variant claims ${count} members`);
  return Array.from({ length: count }, (_, index): [string, string] => {
    const start = valuesAt + unsigned(value, offsetsAt + index * offsetWidth, offsetWidth);
    const id = unsigned(value, 1 + countWidth + index * idWidth, idWidth);
    return [
      isObject ? nameOf(metadata, id) : "",
      variantText(metadata, value.subarray(start), depth + 1),
    ];
  });
}

export function variantText(metadata: Uint8Array, value: Uint8Array, depth = 0): string {
  const first = unsigned(value, 0, 1);
  if ((first & 3) === 0) return primitiveText(first >> 2, value.subarray(1));
  if ((first & 3) === 1) return JSON.stringify(fromUtf8(slice(value, 1, first >> 2)));
  const members = variantMembers(metadata, value, depth);
  return (first & 3) === 2 ? objectJson(members) : `[${members.map(([, json]) => json).join(",")}]`;
}
