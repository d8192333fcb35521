import { fail } from "../../problems/problem.ts";
import type { FileStat, Storage } from "../storage.ts";
import type { HttpReply } from "./http-client.ts";

/** Gets a file with these headers. Replies other than 2xx, 404 and 416 are thrown. */
export type Get = (path: string, headers: Record<string, string>) => Promise<HttpReply>;

/** Reading by byte range, which is the same for S3 and any web server. */
export function objectReads(get: Get): Pick<Storage, "stat" | "read"> {
  // Without this a server may count the range in compressed bytes.
  const range = (path: string, start: number, end: number) =>
    get(path, { range: `bytes=${start}-${end - 1}`, "accept-encoding": "identity" });

  return {
    // One byte, not HEAD: a refusal of HEAD has no body to say why.
    async stat(path): Promise<FileStat | undefined> {
      const { status, headers, bytes } = await range(path, 0, 1);
      if (status === 404) return undefined;
      const total = /\/(\d+)$/.exec(headers.get("content-range") ?? "")?.[1];
      const size = status === 416 ? 0 : Number(total ?? bytes.length);
      return { size, stamp: `${headers.get("etag") ?? headers.get("last-modified")} ${size}` };
    },

    async read(path, wanted) {
      if (wanted && wanted.end <= wanted.start) return new Uint8Array();
      const { status, bytes } = await (wanted
        ? range(path, wanted.start, wanted.end)
        : get(path, {}));
      if (status === 404) fail("file_missing", { file: path });
      if (status === 416) return new Uint8Array();
      // A server that ignores ranges sends the whole file.
      return status === 206 ? bytes : bytes.subarray(wanted?.start, wanted?.end);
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
