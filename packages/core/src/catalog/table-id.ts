import type { z } from "zod";
import { murmur128Hex } from "../formats/hash.ts";
import { fromUtf8, toUtf8 } from "../schema/bytes.ts";

/** URL-safe, the same after a restart, and recognisable in a link. `key` makes it unique. */
export function tableId(name: string, key: string): string {
  const slug = name.replace(/\W+/g, "-").replace(/^-|-$/g, "").slice(0, 40) || "table";
  return `${slug}-${murmur128Hex(toUtf8(key)).slice(0, 12)}`;
}

/** URL-safe JSON, as in an id that holds its table's name. */
export const encodeToken = (value: unknown): string =>
  btoa(String.fromCharCode(...toUtf8(JSON.stringify(value))))
    .replaceAll("+", "-")
    .replaceAll("/", "_")
    .replaceAll("=", "");

export function decodeToken<T>(shape: z.ZodType<T>, text: string): T | undefined {
  try {
    const binary = atob(text.replaceAll("-", "+").replaceAll("_", "/"));
    return shape.parse(JSON.parse(fromUtf8(Uint8Array.from(binary, (unit) => unit.charCodeAt(0)))));
  } catch {
    return undefined;
  }
}
