import fc from "fast-check";
import { expect, test } from "vitest";
import { toUtf8 } from "../schema/bytes.ts";
import { digest } from "./digest.ts";
import { murmur128Hex } from "./hash.ts";

test("a digest is the library's Murmur3, at every length", () => {
  const words = new Uint32Array(4);
  const texts = fc.sample(fc.string({ unit: "binary", maxLength: 40, size: "max" }), {
    seed: 1,
    numRuns: 300,
  });
  for (const text of [...texts, "", "长".repeat(30_000)]) {
    digest(text, words);
    const hex = [...words].map((word) => word.toString(16).padStart(8, "0")).join("");
    expect(hex).toBe(murmur128Hex(toUtf8(text)));
  }
});
