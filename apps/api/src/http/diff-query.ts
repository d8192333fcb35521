import { rowChangeKindShape } from "@bergscope/core/shapes";
import { z } from "@hono/zod-openapi";
import { integer, optional } from "./router.ts";

const side = optional(z.string()).describe(
  "A snapshot id, a branch or a tag, or - for the table before its first commit",
);

/** Which changes of rows a request is about. */
export const diffQuery = z.object({
  from: side,
  to: side,
  key: optional(
    z.string().regex(/^(none|\d{1,10}(,\d{1,10})*)$/, "expected field ids, or none"),
  ).describe("Field ids with commas between, or none. By default, the identifier fields"),
  kind: optional(rowChangeKindShape),
  where: optional(z.string()).describe(
    "A Spark SQL condition on the row before or after; repeat it with a cursor",
  ),
  schema: optional(integer()).describe("Compare under this schema instead of the current one"),
});

export const diffRequestOf = <Query extends z.infer<typeof diffQuery>>(
  { key, schema, ...rest }: Query,
  { signal }: Request,
) => ({
  ...rest,
  signal,
  schemaId: schema,
  key: key === "none" ? [] : key?.split(",").map(Number),
});
