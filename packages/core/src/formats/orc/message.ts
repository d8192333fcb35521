import { BinaryReader, WireType } from "@bufbuild/protobuf/wire";
import { inLibrary } from "../../problems/problem.ts";
import { fromUtf8, viewOf } from "../../schema/bytes.ts";

type WireValue = bigint | Uint8Array;

export const fromZigzag = (value: bigint): bigint => (value >> 1n) ^ -(value & 1n);

/** A protobuf message, whose fields are asked for by their numbers in ORC's orc_proto.proto. */
export class Message {
  readonly #fields = new Map<number, WireValue[]>();

  constructor(bytes: Uint8Array) {
    const reader = new BinaryReader(bytes);
    inLibrary(() => {
      while (reader.pos < reader.len) {
        const [field, type] = reader.tag();
        const values = this.#fields.get(field) ?? [];
        this.#fields.set(field, values);
        if (type === WireType.Varint) values.push(BigInt(reader.uint64()));
        else values.push(type === WireType.LengthDelimited ? reader.bytes() : reader.skip(type));
      }
    });
  }

  #varint(field: number): bigint | undefined {
    return this.#fields.get(field)?.findLast((value) => typeof value === "bigint");
  }

  /** An unsigned number: a count, a position or a member of an enum. */
  number(field: number): number | undefined {
    const value = this.#varint(field);
    return value === undefined ? undefined : Number(value);
  }

  signed(field: number): bigint | undefined {
    const value = this.#varint(field);
    return value === undefined ? undefined : fromZigzag(value);
  }

  double(field: number): number | undefined {
    const bytes = this.bytes(field);
    return bytes?.length === 8 ? viewOf(bytes).getFloat64(0, true) : undefined;
  }

  /** Repeated unsigned numbers, packed or not. */
  numbers(field: number): number[] {
    return (this.#fields.get(field) ?? []).flatMap((value) => {
      if (typeof value === "bigint") return Number(value);
      const [reader, packed] = [new BinaryReader(value), [] as number[]];
      inLibrary(() => {
        while (reader.pos < reader.len) packed.push(Number(reader.uint64()));
      });
      return packed;
    });
  }

  /** Repeated strings or messages, not yet decoded. */
  parts(field: number): Uint8Array[] {
    return (this.#fields.get(field) ?? []).filter((value) => typeof value !== "bigint");
  }

  bytes(field: number): Uint8Array | undefined {
    return this.parts(field).at(-1);
  }

  text(field: number): string | undefined {
    const bytes = this.bytes(field);
    return bytes && fromUtf8(bytes);
  }

  messages(field: number): Message[] {
    return this.parts(field).map((bytes) => new Message(bytes));
  }

  message(field: number): Message | undefined {
    const bytes = this.bytes(field);
    return bytes && new Message(bytes);
  }
}
