import type { Failure } from "@bergscope/core/shapes";
import { transport } from "#host/transport";
import { exactJson } from "../lib/exact-json.ts";
import { stringifySearch } from "../lib/search-params.ts";

export class ApiError extends Error {
  /** 0 if no reply came. */
  readonly status: number;
  readonly problem: Failure["error"];

  constructor(status: number, problem: Failure["error"]) {
    super(problem.message);
    this.status = status;
    this.problem = problem;
  }
}

interface RequestOptions {
  /** POST if there is a body, else GET. */
  method?: "POST" | "DELETE";
  query?: Record<string, string | number | null | undefined>;
  body?: unknown;
  signal?: AbortSignal;
}

const isFailure = (body: unknown): body is Failure =>
  typeof body === "object" && body !== null && "error" in body && typeof body.error === "object";

/** `path` is under /api/v1. Rejects with an ApiError, unless it was aborted. */
export async function request<Reply>(path: string, options: RequestOptions = {}): Promise<Reply> {
  const { query = {}, body, signal, method = body === undefined ? "GET" : "POST" } = options;
  const headers = method === "GET" ? undefined : { "content-type": "application/json" };
  let status = 0;
  let reply: unknown;
  try {
    const init = { method, headers, signal, body: body === undefined ? null : exactJson(body) };
    const response = await transport(path + stringifySearch(query), init);
    status = response.status;
    reply = status === 204 ? undefined : await response.json();
    if (response.ok) return reply as Reply;
  } catch {
    signal?.throwIfAborted();
  }
  if (isFailure(reply)) throw new ApiError(status, reply.error);
  const code = status === 0 ? "page_no_reply" : "page_bad_reply";
  throw new ApiError(status, { code, params: { status }, message: code });
}
