import type { ApiSchema } from "@bergscope/api/routes";
import type { Failure } from "@bergscope/core/shapes";
import { download } from "#host/download";
import { transport } from "#host/transport";
import { exactJson } from "../lib/exact-json.ts";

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

/** A failure that the page finds by itself, worded by its code like any other. */
export const pageError = (code: string, params: Failure["error"]["params"] = {}) =>
  new ApiError(0, { code, params, message: code });

type EndpointsOf<Schema> = {
  [Path in keyof Schema & string]: {
    [Key in keyof Schema[Path]]: Key extends `$${infer Method}`
      ? Schema[Path][Key] & { route: `${Uppercase<Method>} ${Path}` }
      : never;
  }[keyof Schema[Path]];
}[keyof Schema & string];

type Endpoint<Schema = ApiSchema> = Schema extends unknown ? EndpointsOf<Schema> : never;

/** A method and a path under /api/v1, such as `GET /tables/:id`. */
export type Route = Endpoint["route"];

type EndpointOf<Named extends Route> = Extract<Endpoint, { route: Named }>;

export type Reply<Named extends Route> = Extract<
  EndpointOf<Named>,
  { status: 200 | 201 | 204; output: unknown }
>["output"];

/** A list repeats its parameter, and null leaves it out. */
type UrlValues<Values> = {
  [Name in keyof Values]: string | number | string[] | null | undefined;
};

export type Input<Named extends Route> =
  EndpointOf<Named> extends { input: infer Parts }
    ? { [Part in keyof Parts]: Part extends "json" ? Parts[Part] : UrlValues<Parts[Part]> }
    : never;

interface RequestParts {
  param?: Record<string, unknown>;
  query?: Record<string, unknown>;
  json?: unknown;
  signal?: AbortSignal;
}

function urlOf(path: string, { param = {}, query = {} }: RequestParts): string {
  const pairs = Object.entries(query).flatMap(([name, given]) =>
    [given ?? []].flat().map((value) => [name, String(value)]),
  );
  const filled = path.replace(/:(\w+)/g, (_, name) => encodeURIComponent(String(param[name])));
  return pairs.length ? `${filled}?${new URLSearchParams(pairs)}` : filled;
}

const isFailure = (body: unknown): body is Failure =>
  typeof body === "object" && body !== null && "error" in body && typeof body.error === "object";

/** Gives what `take` makes of a good reply. Rejects with an ApiError, unless it was aborted. */
async function exchange<Result>(
  route: Route,
  parts: RequestParts,
  take: (response: Response, url: string) => Promise<Result>,
): Promise<Result> {
  const [method, path = ""] = route.split(" ");
  const { json, signal } = parts;
  const headers = method === "GET" ? undefined : { "content-type": "application/json" };
  let status = 0;
  let reply: unknown;
  try {
    const init = { method, headers, signal, body: json === undefined ? null : exactJson(json) };
    const url = urlOf(path, parts);
    const response = await transport(url, init);
    status = response.status;
    if (response.ok) return await take(response, url);
    reply = await response.json();
  } catch {
    signal?.throwIfAborted();
  }
  if (isFailure(reply)) throw new ApiError(status, reply.error);
  const code = status === 0 ? "page_no_reply" : "page_bad_reply";
  throw new ApiError(status, { code, params: { status }, message: code });
}

/** Takes and gives what the route declares. */
export function request<Named extends Route>(
  route: Named,
  parts: Input<Named> & RequestParts,
): Promise<Reply<Named>> {
  return exchange(route, parts, async (response): Promise<Reply<Named>> => {
    const body = response.status === 204 ? undefined : await response.json();
    return body;
  });
}

/** Hands the file that a route gives to the browser's downloads. */
export const saveFile = <Named extends Route>(route: Named, parts: Input<Named> & RequestParts) =>
  exchange(route, parts, download);
