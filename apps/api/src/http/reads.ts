import { fail } from "@bergscope/core";
import { type OpenAPIHono, z } from "@hono/zod-openapi";
import type { MiddlewareHandler } from "hono";
import { optional, type Services } from "./router.ts";

/** Whether a request changes nothing, though it may come as a POST for its body's sake. */
const isRead = (method: string, path: string) =>
  method.toUpperCase() === "GET" ||
  /\/tables\/[^/]+\/(preview|script|hive|match)\b|\/reviews$/.test(path);

/** A read ends when its caller goes. A write is carried through. */
export const cancellable =
  ({ workspace }: Services): MiddlewareHandler =>
  (c, next) =>
    workspace.serving(isRead(c.req.method, c.req.path) ? c.req.raw.signal : undefined, next);

export const freshParameter = optional(z.enum(["true", "false"])).describe(
  "With true, all that is cached of the table is forgotten first",
);

/** `fresh=true`, which every read of a table takes. */
export const freshReads =
  ({ workspace }: Services): MiddlewareHandler =>
  async (c, next) => {
    const given = c.req.query("fresh");
    if (given === undefined) return next();
    const fresh = freshParameter.safeParse(given);
    if (!fresh.success) fail("request_invalid", { cause: "fresh: expected true or false" });
    if (fresh.data === "true") await workspace.forget(c.req.param("id") ?? "");
    await next();
  };

export function documentFreshReads({ openAPIRegistry }: OpenAPIHono): void {
  for (const definition of openAPIRegistry.definitions) {
    if (definition.type !== "route") continue;
    const { route } = definition;
    if (!route.path.includes("/tables/{id}") || !isRead(route.method, route.path)) continue;
    const query = route.request?.query ?? z.object({});
    if (query instanceof z.ZodObject)
      route.request = { ...route.request, query: query.extend({ fresh: freshParameter }) };
  }
}
