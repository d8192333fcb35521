import { DIGEST_WORDS, digest } from "../../formats/digest.ts";
import {
  type Holder,
  type HolderKind,
  type Holders,
  holderKindShape,
} from "../../shapes/erasure.ts";

const words = new Uint32Array(DIGEST_WORDS);

/** 53 bits that stand for a path, so that a million of them take little room. */
export function pathKey(path: string): number {
  digest(path, words);
  return (words[0] ?? 0) * 2 ** 21 + ((words[1] ?? 0) >>> 11);
}

/** Counts each file that holds the values once, and lists the first of each kind. */
export function startHolders(limit: number) {
  const seen = new Set<number>();
  const byKind = new Map<HolderKind, Holders>();
  return {
    /** False if the file was there already. */
    add(kind: HolderKind, path: string, more: Partial<Holder> = {}): boolean {
      const key = pathKey(path);
      if (seen.has(key)) return false;
      seen.add(key);
      const file = { path, certain: true, snapshotId: null, manifest: null, ...more };
      const holders = byKind.get(kind) ?? { kind, holding: 0, unknown: 0, files: [] };
      byKind.set(kind, holders);
      holders[file.certain ? "holding" : "unknown"]++;
      if (holders.files.length < limit) holders.files.push(file);
      return true;
    },
    has: (kind: HolderKind) => byKind.has(kind),
    list: (): Holders[] => holderKindShape.options.flatMap((kind) => byKind.get(kind) ?? []),
  };
}

export type HolderList = ReturnType<typeof startHolders>;
