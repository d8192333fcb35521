import { z } from "zod";
import type { AvroRecord } from "../formats/avro/codec.ts";
import { keyOf } from "../formats/avro/schema.ts";

/** Typed access to a decoded Avro record by field id. A wrong type is a damaged file. */

function optional<T>(what: string, accepts: (value: unknown) => value is T) {
  return (record: AvroRecord, id: number): T | null => {
    const value = record[keyOf(id)] ?? null;
    if (value === null || accepts(value)) return value;
    throw new Error(`field ${id} is not ${what}`);
  };
}

const integerAt = optional(
  "an integer",
  (value) => typeof value === "number" || typeof value === "bigint",
);

export const textAt = optional("text", (value) => typeof value === "string");
export const flagAt = optional("a boolean", (value) => typeof value === "boolean");
export const bytesAt = optional("bytes", (value) => value instanceof Uint8Array);
export const recordAt = optional(
  "a record",
  (value): value is AvroRecord => typeof value === "object",
);
export const recordsAt = optional("a list", (value): value is AvroRecord[] => Array.isArray(value));

export function numberAt(record: AvroRecord, id: number): number | null {
  const value = integerAt(record, id);
  return value === null ? null : Number(value);
}

export function bigintAt(record: AvroRecord, id: number): bigint | null {
  const value = integerAt(record, id);
  return value === null ? null : BigInt(value);
}

export const numbersAt = (record: AvroRecord, id: number): number[] =>
  record[keyOf(id)] ? z.array(z.coerce.number()).parse(record[keyOf(id)]) : [];

export function present<T>(value: T | null | undefined, name: string): T {
  if (value === null || value === undefined) throw new Error(`it has no valid ${name}`);
  return value;
}
