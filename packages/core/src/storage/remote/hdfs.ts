import { z } from "zod";
import { fail, hasCode, problemOf } from "../../problems/problem.ts";
import { parentOf } from "../paths.ts";
import type { Storage } from "../storage.ts";
import type { HdfsAccess } from "./hdfs-properties.ts";
import type { HttpClient, HttpReply } from "./http-client.ts";
import { jsonIn } from "./json-reply.ts";
import { encodeKey, limitOf } from "./object-reads.ts";
import { causeFrom, type ObjectRequest, splitLocation, withQuery } from "./object-storage.ts";
import type { Route } from "./transport.ts";

const statusShape = z.object({
  pathSuffix: z.string(),
  type: z.string(),
  length: z.number(),
  modificationTime: z.number(),
  fileId: z.number().optional(),
});
const statShape = z.object({ FileStatus: statusShape });
const listShape = z.object({ FileStatuses: z.object({ FileStatus: z.array(statusShape) }) });
const errorShape = z.object({ RemoteException: z.object({ exception: z.string() }) });

const split = (file: string) => splitLocation(file, /^(([\w.-]+|\[[\da-f:]+\])(:\d+)?)?$/i);

const exceptionIn = (reply: HttpReply) =>
  reply.status < 400 ? undefined : jsonIn(errorShape, reply)?.RemoteException.exception;

const isMissing = (reply: HttpReply) => exceptionIn(reply) === "FileNotFoundException";

function explain(file: string, reply: HttpReply): never {
  const { status, headers } = reply;
  if (status === 401 && /negotiate/i.test(headers.get("www-authenticate") ?? ""))
    fail("hdfs_kerberos", {});
  const exception = exceptionIn(reply);
  const cause = causeFrom(exception, status);
  if (status === 401 || /AccessControl|Security|Authorization/.test(cause))
    fail("access_denied", { file, cause, setting: "hdfs.user" });
  if (!exception && status < 500) fail("store_reply_invalid", { file, setting: "hdfs.web-uri" });
  return fail("remote_failed", { file, cause });
}

/** `hdfs://`, `webhdfs://` and `swebhdfs://` paths, through a name node's WebHDFS or through HttpFS. */
export function hdfsStorage(
  http: HttpClient,
  settingsFor: (authority: string, anew: boolean) => Promise<HdfsAccess>,
  upload?: Route["fetch"],
): Storage {
  let active: string | undefined;
  let hasFailed = false;

  /** Asks each name node until one is not on standby. */
  async function ask(file: string, { query, ...request }: ObjectRequest): Promise<HttpReply> {
    const { bucket: authority, key } = split(file);
    const { nameNodes, user } = await settingsFor(authority, hasFailed);
    const inTurn = nameNodes.toSorted((a, b) => Number(b === active) - Number(a === active));
    // A rename that was made but not confirmed would fail the second time.
    const send = query?.op === "RENAME" ? "once" : "retrying";
    let standby: HttpReply | undefined;
    let silence: unknown;
    for (const nameNode of inTurn) {
      const url = withQuery(`${nameNode}/webhdfs/v1/${encodeKey(key)}`, {
        ...query,
        "user.name": user,
      });
      const reply = await http[send](async () => ({ ...request, url, body: undefined })).catch(
        (error) => {
          if (!hasCode(error, "unreachable")) throw error;
          silence = error;
        },
      );
      if (!reply) continue;
      if (/^(Standby|ObserverRetryOnActive)Exception$/.test(exceptionIn(reply) ?? "")) {
        standby = reply;
        continue;
      }
      [active, hasFailed] = [nameNode, false];
      return reply;
    }
    hasFailed = true;
    if (standby && !silence) return standby;
    const { host = "", cause = "" } = problemOf(silence).params;
    return fail("webhdfs_unreachable", {
      host: `${host}`,
      cause: `${cause}`,
      setting: "hdfs.web-uri",
    });
  }

  /** A name node sends reads and writes on to a data node. */
  async function transfer(file: string, request: ObjectRequest): Promise<HttpReply> {
    const { query: _, body, ...rest } = request;
    const reply = await ask(file, request);
    if (reply.status !== 307) return reply.status < 300 && body ? explain(file, reply) : reply;
    const url = reply.headers.get("location") ?? "";
    if (!/^https?:/i.test(url) || !URL.canParse(url)) fail("store_reply_invalid", { file });
    const headers = body && { "content-type": "application/octet-stream" };
    return http.retrying(async () => ({
      ...rest,
      url,
      headers,
      body: body?.slice(),
      send: body && upload,
    }));
  }

  async function answer<Shape extends z.ZodType>(
    file: string,
    shape: Shape,
    request: ObjectRequest,
  ) {
    const reply = await ask(file, request);
    if (isMissing(reply)) return undefined;
    return (reply.status === 200 && jsonIn(shape, reply)) || explain(file, reply);
  }

  const remove = async (path: string) => {
    const query = { op: "DELETE", recursive: "true" };
    await answer(path, z.object({ boolean: z.boolean() }), { method: "DELETE", query });
  };

  /** A file can be read while it is written, so it gets its name only once it is whole. */
  async function write(path: string, body: Uint8Array, mustBeNew: boolean): Promise<boolean> {
    const draft = `${parentOf(path)}/.${crypto.randomUUID()}.tmp`;
    const renaming = { op: "RENAME", destination: `/${split(path).key}` };
    // One on standby would send the write on too, so the active name node is found first.
    await stat(draft);
    let isPlaced = false;
    try {
      const creating = { op: "CREATE", overwrite: "true" };
      const written = await transfer(draft, { method: "PUT", body, query: creating });
      if (written.status >= 300) explain(path, written);
      // A plain rename says whether it was made. One that overwrites has an empty reply.
      const query = { ...renaming, renameoptions: mustBeNew ? undefined : "OVERWRITE" };
      const renamed = await ask(draft, { method: "PUT", query });
      if (renamed.status !== 200) explain(path, renamed);
      isPlaced = jsonIn(z.object({ boolean: z.boolean() }), renamed)?.boolean ?? !mustBeNew;
      if (!isPlaced && !mustBeNew) fail("remote_failed", { file: path, cause: "RENAME" });
      return isPlaced;
    } finally {
      if (!isPlaced) await remove(draft).catch(problemOf);
    }
  }

  const stat: Storage["stat"] = async (path) => {
    const found = (await answer(path, statShape, { query: { op: "GETFILESTATUS" } }))?.FileStatus;
    if (found?.type !== "FILE") return undefined;
    const { length: size, fileId, modificationTime } = found;
    return { size, stamp: `${fileId} ${modificationTime} ${size}` };
  };

  return {
    stat,
    remove,

    async read(path, range) {
      if (range && range.end <= range.start) return new Uint8Array();
      const length = range && range.end < Infinity ? `${range.end - range.start}` : undefined;
      const query = { op: "OPEN", offset: range && `${range.start}`, length };
      const reply = await transfer(path, { query, limit: limitOf(path) });
      if (isMissing(reply)) fail("file_missing", { file: path });
      const { status, bytes } = reply;
      if (status === 200 && (!length || bytes.length === Number(length))) return bytes;
      if (status !== 200 && !range?.start) explain(path, reply);
      // Fewer bytes, or a refusal, are right only at the end of the file.
      const { size } = (await stat(path)) ?? fail("file_missing", { file: path });
      const rest = Math.max(Math.min(size, range?.end ?? size) - (range?.start ?? 0), 0);
      if (status !== 200) return rest ? explain(path, reply) : new Uint8Array();
      return bytes.length === rest ? bytes : fail("reply_short", { file: path });
    },

    async list(folder) {
      const found = await answer(folder, listShape, { query: { op: "LISTSTATUS" } });
      // A file is listed as itself, with no name.
      return (found?.FileStatuses.FileStatus ?? []).flatMap(({ pathSuffix: name, type }) =>
        name ? { name, isFolder: type === "DIRECTORY" } : [],
      );
    },

    create: (path, bytes) => write(path, bytes, true),

    async replace(path, bytes) {
      await write(path, bytes, false);
    },
  };
}
