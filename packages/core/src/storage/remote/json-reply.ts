import type { z } from "zod";
import { fromUtf8 } from "../../schema/bytes.ts";
import type { HttpReply } from "./http-client.ts";

/** Undefined if the reply is not JSON of this shape. Numbers are doubles, which file sizes fit. */
export function jsonIn<Shape extends z.ZodType>(shape: Shape, { bytes }: HttpReply) {
  try {
    return shape.parse(JSON.parse(fromUtf8(bytes)));
  } catch {
    return undefined;
  }
}
