import { checkLimit } from "../../problems/limits.ts";
import { fail } from "../../problems/problem.ts";
import { concatBytes } from "../../schema/bytes.ts";
import type { FileStat, Storage } from "../storage.ts";
import type { BodyBounds, HttpReply } from "./http-client.ts";

/** Gets a file. Replies other than 2xx, 404 and 416 are thrown. */
export type Get = (
  path: string,
  request: BodyBounds & { headers?: Record<string, string> },
) => Promise<HttpReply>;

/** Where a 206 reply starts, and the size of the whole file, as far as it says. */
function contentRange({ headers }: HttpReply) {
  const text = headers.get("content-range") ?? "";
  const [start, total] = [/(\d+)-/, /\/(\d+)$/].map((pattern) => pattern.exec(text)?.[1]);
  return { start: start ? Number(start) : undefined, total: total ? Number(total) : undefined };
}

export const limitOf = (path: string) =>
  /\.json(\.gz)?$/i.test(path) ? "metadataBytes" : undefined;

/** Reading by byte range, which is the same for S3 and any web server. */
export function objectReads(get: Get): Pick<Storage, "stat" | "read"> {
  const range = (path: string, start: number, end: number, enough?: number) =>
    get(path, {
      // Without the encoding a server may count the range in compressed bytes.
      headers: {
        range: `bytes=${start}-${end === Infinity ? "" : end - 1}`,
        "accept-encoding": "identity",
      },
      limit: limitOf(path),
      enough,
    });

  return {
    // One byte, not HEAD: a refusal of HEAD has no body to say why.
    async stat(path): Promise<FileStat | undefined> {
      const reply = await range(path, 0, 1);
      const { status, headers, bytes } = reply;
      if (status === 404) return undefined;
      const size = status === 416 ? 0 : (contentRange(reply).total ?? bytes.length);
      return { size, stamp: `${headers.get("etag") ?? headers.get("last-modified")} ${size}` };
    },

    // A server may send less of a range than was asked for. The rest is then asked for again.
    async read(path, wanted) {
      const { start = 0, end = Infinity } = wanted ?? {};
      const parts: Uint8Array[] = [];
      for (let [at, last] = [start, end]; at < last; ) {
        const reply = await (wanted || at
          ? range(path, at, last, last)
          : get(path, { limit: limitOf(path) }));
        if (reply.status === 404) fail("file_missing", { file: path });
        if (reply.status === 416) break;
        // A server that ignores ranges sends the whole file.
        if (reply.status !== 206) return reply.bytes.subarray(start, end);
        const { start: sent = at, total = Infinity } = contentRange(reply);
        last = Math.min(last, total);
        if (at < last && (sent !== at || !reply.bytes.length)) fail("reply_short", { file: path });
        parts.push(reply.bytes.subarray(0, Math.max(last - at, 0)));
        checkLimit("wholeFileBytes", at + reply.bytes.length - start, path);
        at += reply.bytes.length;
      }
      return (parts.length === 1 && parts[0]) || concatBytes(parts);
    },
  };
}

export const isAnswer = ({ status }: HttpReply): boolean =>
  status < 300 || status === 404 || status === 416;

/** Stored paths are not URL-encoded: a `%` or `+` in one is that very character. */
export const encodeKey = (key: string): string =>
  key
    .split("/")
    .map((part) =>
      encodeURIComponent(part).replace(
        /[!'()*]/g,
        (c) => `%${c.charCodeAt(0).toString(16).toUpperCase()}`,
      ),
    )
    .join("/");
