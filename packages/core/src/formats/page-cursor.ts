import type { z } from "zod";
import { fail } from "../problems/problem.ts";

const VERSION = 1;

/** An opaque, URL-safe token for plain ASCII data. */
export const encodeCursor = (value: unknown): string =>
  btoa(JSON.stringify([VERSION, value]))
    .replaceAll("+", "-")
    .replaceAll("/", "_")
    .replaceAll("=", "");

export function decodeCursor<T>(shape: z.ZodType<T>, cursor: string): T {
  try {
    const [version, value] = JSON.parse(atob(cursor.replaceAll("-", "+").replaceAll("_", "/")));
    return shape.parse(version === VERSION ? value : undefined);
  } catch {
    return fail("cursor_invalid", {});
  }
}
