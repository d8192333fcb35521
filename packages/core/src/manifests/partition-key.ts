import type { AvroCursor } from "../formats/avro/cursor.ts";
import type { AvroType } from "../formats/avro/schema.ts";
import { inUnion, type Reader, repeating, skipping } from "../formats/avro/steps.ts";
import { fromHex, fromSigned, fromUtf8, toHex, toSigned, viewOf } from "../schema/bytes.ts";

/** A partition as text, which is the same whoever wrote it and however its types were widened since. */

function take(cursor: AvroCursor, length: number): Uint8Array {
  cursor.at += length;
  return cursor.bytes.subarray(cursor.at - length, cursor.at);
}

const floatText = (value: number) => (Object.is(value, -0) ? "-0" : String(value));

function valueText({ kind, attributes }: AvroType, cursor: AvroCursor): string | null {
  switch (kind) {
    case "null":
      return null;
    case "boolean":
      return String(take(cursor, 1)[0]);
    case "int":
      return String(cursor.long());
    case "long":
      return String(cursor.exactLong());
    case "float":
      return floatText(viewOf(take(cursor, 4)).getFloat32(0, true));
    case "double":
      return floatText(viewOf(take(cursor, 8)).getFloat64(0, true));
    case "string":
      return fromUtf8(cursor.takeBytes());
    case "bytes":
    case "fixed": {
      const bytes = kind === "bytes" ? cursor.takeBytes() : take(cursor, Number(attributes.size));
      return toHex(attributes.logicalType === "decimal" ? fromSigned(toSigned(bytes)) : bytes);
    }
    default:
      throw new Error(`a ${kind} stands in place of a partition value`);
  }
}

/** Gives an entry's partition as a JSON list of texts and nulls. */
export const partitionKeyTo =
  (give: (key: string) => void): Reader =>
  (record) => {
    const values: (string | null)[] = [];
    const steps = record.fields.map(({ type }, index) =>
      inUnion(type, (cursor) => {
        values[index] = valueText(type, cursor);
      }),
    );
    const keyAt = (cursor: AvroCursor) => {
      steps.forEach((step, index) => {
        values[index] = null;
        step(cursor);
      });
      return JSON.stringify(values);
    };
    const skip = skipping({ ...record, nullBranch: undefined, loneBranch: false });
    // One that is cut short is not decoded: the caller sees that the cursor is past the end.
    const whole = (cursor: AvroCursor) => {
      const { at } = cursor;
      skip(cursor);
      if (cursor.isPastEnd) return "";
      cursor.at = at;
      return keyAt(cursor);
    };
    return repeating(skip, whole, give);
  };

/** One of a key's values, as the Avro codec would have decoded it. */
export function decodedValue({ kind }: AvroType, text: string | null): unknown {
  if (text === null || kind === "string") return text;
  if (kind === "boolean") return text !== "0";
  if (kind === "long") return BigInt(text);
  return kind === "bytes" || kind === "fixed" ? fromHex(text) : Number(text);
}
