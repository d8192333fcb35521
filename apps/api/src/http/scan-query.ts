import { snapshotIdShape } from "@bergscope/core/shapes";
import { z } from "@hono/zod-openapi";
import { integer, optional } from "./router.ts";

/** Which rows a request is about. */
export const scanQuery = z.object({
  snapshot: optional(snapshotIdShape),
  ref: optional(z.string()).describe("A branch or a tag"),
  asOf: optional(z.string()).describe("An ISO time, or milliseconds since 1970"),
  schema: optional(integer()).describe(
    "Read under this schema instead of the one Iceberg would use",
  ),
  where: optional(z.string()).describe("A Spark SQL condition; repeat it with a cursor"),
});

export const scanRequestOf = <Query extends z.infer<typeof scanQuery> & { unreadable?: string }>(
  { snapshot, schema, unreadable, ...rest }: Query,
  { signal }: Request,
) => ({
  ...rest,
  signal,
  snapshotId: snapshot,
  schemaId: schema,
  reportUnreadable: unreadable === "report",
});
