import { fail } from "@bergscope/core";
import type { MiddlewareHandler } from "hono";
import { bodyLimit } from "hono/body-limit";
import { every } from "hono/combine";

const MAX_BODY_BYTES = 8 * 1024 * 1024;

// Another site's form can post text without asking; it cannot post JSON.
const jsonOnly: MiddlewareHandler = async (c, next) => {
  if (!/^application\/json\s*(;|$)/i.test(c.req.header("content-type") ?? ""))
    fail("json_expected", {});
  await next();
};

export const jsonPosts = every(
  jsonOnly,
  bodyLimit({
    maxSize: MAX_BODY_BYTES,
    onError: () => fail("body_too_large", { max: MAX_BODY_BYTES }),
  }),
);
