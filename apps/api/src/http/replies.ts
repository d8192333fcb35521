import {
  BergscopeError,
  kindOf,
  type ProblemKind,
  printJson,
  problem,
  RefusalError,
} from "@bergscope/core";
import { failureShape } from "@bergscope/core/shapes";
import type { z } from "@hono/zod-openapi";
import type { Context, TypedResponse } from "hono";
import type { ContentfulStatusCode } from "hono/utils/http-status";

const STATUS: Record<ProblemKind, ContentfulStatusCode> = {
  invalid: 400,
  forbidden: 403,
  missing: 404,
  conflict: 409,
  refused: 422,
  unreadable: 422,
  remote: 502,
  failed: 500,
};
const STATUS_BY_CODE: Record<string, ContentfulStatusCode> = {
  body_too_large: 413,
  json_expected: 415,
  disk_full: 507,
  token_needed: 401,
};

const HEADERS = { "content-type": "application/json; charset=utf-8", "cache-control": "no-store" };

/** Like `c.json`, but negative zero and exact numbers keep their value. */
export function reply<Body, Status extends ContentfulStatusCode>(
  c: Context,
  body: Body,
  status: Status,
): Response & TypedResponse<Body, Status, "json"> {
  // These members are how Hono holds a body to its route's shape.
  const typed = { _data: body, _status: status, _format: "json" as const };
  return Object.assign<Response, typeof typed>(c.body(printJson(body), status, HEADERS), typed);
}

/** The one place where an exception becomes a reply. */
export function replyToError(error: Error, c: Context): Response {
  if (!(error instanceof BergscopeError)) {
    console.error(error);
    return reply(c, { error: problem("internal", { cause: error.message }) }, 500);
  }
  const { code, params } = error.problem;
  const place = "line" in params && { line: params.line, column: params.column };
  const findings = error instanceof RefusalError && { findings: error.findings };
  return reply(
    c,
    { error: { ...error.problem, ...place, span: error.span }, ...findings },
    STATUS_BY_CODE[code] ?? STATUS[kindOf(code)],
  );
}

const json = <Shape extends z.ZodType>(schema: Shape) => ({ "application/json": { schema } });

export const jsonBody = <Shape extends z.ZodType>(schema: Shape) => ({
  required: true,
  content: json(schema),
});

export const failures = { default: { description: "A failure", content: json(failureShape) } };

export const ok = <Shape extends z.ZodType>(description: string, schema: Shape) => ({
  200: { description, content: json(schema) },
  ...failures,
});

export const created = <Shape extends z.ZodType>(description: string, schema: Shape) => ({
  201: { description, content: json(schema) },
  ...failures,
});
