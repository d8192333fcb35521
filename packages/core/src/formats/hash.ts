/// <reference path="./modules.d.ts" />
import murmur from "murmurhash3js-revisited";

/** Murmur3 x86 32-bit with seed 0, as Iceberg's bucket transform uses it. */
export const murmur32 = (bytes: Uint8Array): number => murmur.x86.hash32(bytes);
export const murmur128Hex = (bytes: Uint8Array): string => murmur.x86.hash128(bytes);
