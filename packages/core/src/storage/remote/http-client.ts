import pLimit from "p-limit";
import { checkLimit } from "../../problems/limits.ts";
import { BergscopeError, fail } from "../../problems/problem.ts";

export interface HttpOptions {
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

/** Made anew for each attempt, since a signature or a token may have aged. */
export type Prepare = () => Promise<RequestInit & { url: string }>;

export const pause = (ms: number) => new Promise((resolve) => setTimeout(resolve, ms));

function networkCause(error: unknown): string {
  const { name, cause } = error as Error & { cause?: { code?: string; message?: string } };
  // fetch's own message may quote a header's value, which may be a secret.
  return name === "TimeoutError" ? "timed out" : (cause?.code ?? cause?.message ?? name);
}

/** Requests with bounded concurrency, time-outs and retries. */
export class HttpClient {
  readonly options: HttpOptions;
  readonly #limit: ReturnType<typeof pLimit>;

  constructor(options: Partial<HttpOptions> = {}) {
    this.options = { ...DEFAULTS, ...options };
    this.#limit = pLimit(this.options.concurrency);
  }

  /** One attempt. A redirect is not followed unless asked for: it would take credentials along. */
  async once(prepare: Prepare): Promise<HttpReply> {
    const { url, ...init } = await prepare();
    return this.#limit(async () => {
      const abort = new AbortController();
      const timer = setTimeout(
        () => abort.abort(new DOMException("", "TimeoutError")),
        this.options.timeoutMs,
      );
      try {
        const response = await fetch(url, { redirect: "manual", ...init, signal: abort.signal });
        const { status, headers } = response;
        if (init.method !== "HEAD")
          checkLimit("wholeFileBytes", Number(headers.get("content-length")), url);
        return { status, headers, bytes: new Uint8Array(await response.arrayBuffer()) };
      } catch (error) {
        abort.abort();
        if (error instanceof BergscopeError) throw error;
        return fail("unreachable", { host: new URL(url).origin, cause: networkCause(error) });
      } finally {
        clearTimeout(timer);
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
