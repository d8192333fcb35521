import { expect, test } from "vitest";
import { fitText } from "./text-width.ts";

test("text is cut between characters, and a Chinese one counts as wide", () => {
  expect(fitText("abcd", 24, 6)).toBe("abcd");
  expect(fitText("abcde", 24, 6)).toBe("abc…");
  expect(fitText("订单𠮷号", 42, 6)).toBe("订单𠮷…");
});
