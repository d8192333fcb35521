import pLimit from "p-limit";
import { stopIfCancelled } from "../../problems/cancel.ts";
import { checkLimit, type LIMITS } from "../../problems/limits.ts";
import { BergscopeError } from "../../problems/problem.ts";
import { concatBytes } from "../../schema/bytes.ts";
import { Demand } from "./demand.ts";
import {
  browserRoute,
  explainFailure,
  type OpenRoute,
  type Route,
  type Transport,
} from "./transport.ts";

export interface HttpOptions {
  /** For each host, so that a silent one holds up no other. */
  concurrency: number;
  /** For one attempt, from its start to the last byte of its reply. */
  timeoutMs: number;
  attempts: number;
  /** The first pause between attempts. Each later one is twice as long. */
  backoffMs: number;
}

const DEFAULTS: HttpOptions = { concurrency: 64, timeoutMs: 60_000, attempts: 4, backoffMs: 200 };
const MAX_PAUSE_MS = 10_000;
const PASSING_STATUSES = [408, 429, 500, 502, 503, 504];

export interface HttpReply {
  status: number;
  headers: Headers;
  bytes: Uint8Array;
}

export interface BodyBounds {
  /** The limit that the body must keep to. */
  limit?: keyof typeof LIMITS;
  /** Of a successful reply, no more than this is waited for. */
  enough?: number;
}

/** Counts the bytes as they arrive, since a chunked or compressed reply does not state them. */
async function readBody(response: Response, url: string, bounds: BodyBounds): Promise<Uint8Array> {
  const { limit = "wholeFileBytes" } = bounds;
  const enough = (response.ok && bounds.enough) || Infinity;
  checkLimit(limit, Math.min(Number(response.headers.get("content-length")), enough), url);
  const reader = response.body?.getReader();
  const chunks: Uint8Array[] = [];
  let size = 0;
  for (let next = await reader?.read(); next && !next.done; next = await reader?.read()) {
    size += next.value.length;
    checkLimit(limit, size, url);
    chunks.push(next.value);
    // Cancelling a reply that is whole would close a connection that can be used again.
    if (size > enough) await reader?.cancel();
  }
  return concatBytes(chunks);
}

interface Destination {
  url: string;
  /** Without one the request goes straight to its host, whatever the machine's variables say. */
  transport?: Transport;
  /** How long the reply may take to begin, in place of the usual time-out. */
  replyTimeoutMs?: number;
  /** In place of fetch, for a server that it cannot talk to. */
  send?: Route["fetch"];
}

/** Made anew for each attempt, since a signature or a token may have aged. */
export type Prepare = () => Promise<RequestInit & BodyBounds & Destination>;

export const pause = (ms: number) => new Promise((resolve) => setTimeout(resolve, ms));

/** Requests with bounded concurrency, time-outs and retries. */
export class HttpClient {
  readonly options: HttpOptions;
  readonly demand = new Demand();
  readonly #limits = new Map<string, ReturnType<typeof pLimit>>();
  readonly #openRoute: OpenRoute;

  constructor(options: Partial<HttpOptions> = {}, openRoute = browserRoute) {
    this.#openRoute = openRoute;
    this.options = { ...DEFAULTS, ...options };
  }

  /** One attempt. A redirect is not followed unless asked for: it would take credentials along. */
  async once(prepare: Prepare): Promise<HttpReply> {
    const { url, limit, enough, transport, replyTimeoutMs, send, ...init } = await prepare();
    const route = transport && (await this.#openRoute(url, transport));
    const host = new URL(url).origin;
    // A query may hold a signature.
    const named = url.replace(/\?.*/s, "");
    const inTurn = this.#limits.get(host) ?? pLimit(this.options.concurrency);
    this.#limits.set(host, inTurn);
    const { signal } = this.demand;
    return inTurn(async () => {
      stopIfCancelled(signal);
      const abort = new AbortController();
      const forget = this.demand.onEnd(() => abort.abort());
      const abortAfter = (ms: number) =>
        setTimeout(() => abort.abort(new DOMException("", "TimeoutError")), ms);
      let timer = abortAfter(replyTimeoutMs ?? this.options.timeoutMs);
      try {
        const response = await (send ?? route?.fetch ?? fetch)(url, {
          redirect: "manual",
          ...init,
          signal: abort.signal,
        });
        if (replyTimeoutMs) {
          clearTimeout(timer);
          timer = abortAfter(Math.max(replyTimeoutMs, this.options.timeoutMs));
        }
        const { status, headers } = response;
        return { status, headers, bytes: await readBody(response, named, { limit, enough }) };
      } catch (error) {
        abort.abort();
        if (error instanceof BergscopeError) throw error;
        stopIfCancelled(signal);
        return explainFailure(error, host, transport, route);
      } finally {
        clearTimeout(timer);
        forget();
      }
    });
  }

  /** For requests that may be repeated. After the last attempt its reply or failure stands. */
  async retrying(prepare: Prepare): Promise<HttpReply> {
    for (let attempt = 1; ; attempt++) {
      const isLast = attempt >= this.options.attempts;
      const reply = await this.once(prepare).catch((error) => {
        if (isLast || !(error instanceof BergscopeError && error.problem.code === "unreachable"))
          throw error;
      });
      if (reply && (isLast || !PASSING_STATUSES.includes(reply.status))) return reply;
      const asked = Number(reply?.headers.get("retry-after")) * 1000;
      const backoff = this.options.backoffMs * 2 ** (attempt - 1) * (0.5 + Math.random());
      await pause(Math.min(asked || backoff, MAX_PAUSE_MS));
    }
  }
}
