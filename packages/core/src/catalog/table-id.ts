import { murmur128Hex } from "../formats/hash.ts";
import { toUtf8 } from "../schema/bytes.ts";

/** URL-safe, the same after a restart, and recognisable in a link. `key` makes it unique. */
export function tableId(name: string, key: string): string {
  const slug = name.replace(/\W+/g, "-").replace(/^-|-$/g, "").slice(0, 40) || "table";
  return `${slug}-${murmur128Hex(toUtf8(key)).slice(0, 12)}`;
}
