import { deflateRawSync } from "node:zlib";
import { expect, test } from "vitest";
import { nativeInflate } from "../src/node/native-inflate.ts";

test("zlib inflates blocks of any size one after another, and gives up on damaged ones", () => {
  const inflate = nativeInflate();
  const plains = [0, 1, 700, 2 ** 20 - 1, 2 ** 20, 2 ** 20 + 1, 5].map((size) =>
    Buffer.alloc(size, `size ${size}`),
  );
  const results = plains.map((plain) => {
    expect(inflate(Buffer.from([0x07, 0xff]))).toBeUndefined();
    expect(inflate(deflateRawSync(plain).subarray(0, -1))).toBeUndefined();
    // PyIceberg leaves part of a checksum behind the stream.
    return inflate(Buffer.concat([deflateRawSync(plain), Buffer.from([1, 2, 3])]));
  });
  expect(results.map((result, index) => plains[index].equals(result))).not.toContain(false);
});
