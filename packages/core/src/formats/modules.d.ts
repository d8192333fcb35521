declare module "avsc/etc/browser/avsc-types.js" {
  import type { Type, types } from "avsc";

  const avro: { Type: typeof Type; types: typeof types };
  export default avro;
}

declare module "seek-bzip" {
  const bunzip: {
    decode(input: Uint8Array, output: { writeByte(byte: number): void }, multi: boolean): void;
  };
  export default bunzip;
}

declare module "murmurhash3js-revisited" {
  const murmur: { x86: { hash32(bytes: Uint8Array): number; hash128(bytes: Uint8Array): string } };
  export default murmur;
}

declare module "lz4js" {
  const lz4: {
    /** Gives the position in `output` that it reached, which may lie beyond its end. */
    decompressBlock(
      input: Uint8Array,
      output: Uint8Array,
      start: number,
      length: number,
      outputStart: number,
    ): number;
  };
  export default lz4;
}
