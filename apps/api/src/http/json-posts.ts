import { fail } from "@bergscope/core";
import type { MiddlewareHandler } from "hono";
import { bodyLimit } from "hono/body-limit";
import { every } from "hono/combine";

const MAX_BODY_BYTES = 8 * 1024 * 1024;
const MAX_DEPTH = 256;

// Another site's form can post text without asking; it cannot post JSON.
const jsonOnly: MiddlewareHandler = async (c, next) => {
  if (!/^application\/json\s*(;|$)/i.test(c.req.header("content-type") ?? ""))
    fail("json_expected", {});
  await next();
};

// Validation recurses, so it would overflow the stack on a body nested deeply enough.
const shallowOnly: MiddlewareHandler = async (c, next) => {
  const text = await c.req.text();
  let [depth, inString] = [0, false];
  for (let index = 0; index < text.length; index++) {
    const unit = text.charAt(index);
    if (unit === "\\") index++;
    else if (unit === '"') inString = !inString;
    else if (!inString) depth += Number("[{".includes(unit)) - Number("]}".includes(unit));
    if (depth > MAX_DEPTH) fail("type_too_deep", { max: MAX_DEPTH });
  }
  await next();
};

export const jsonPosts = every(
  jsonOnly,
  bodyLimit({
    maxSize: MAX_BODY_BYTES,
    onError: () => fail("body_too_large", { max: MAX_BODY_BYTES }),
  }),
  shallowOnly,
);
