import { BergscopeError, fail } from "../../problems/problem.ts";
import { type FolderEntry, filesBelow, type Storage } from "../storage.ts";
import type { BodyBounds, HttpReply } from "./http-client.ts";
import { encodeKey, type Get, isAnswer, objectReads } from "./object-reads.ts";

/** A parameter that is undefined is left out. */
type Query = Record<string, string | undefined>;

export interface ObjectRequest extends BodyBounds {
  method?: string;
  headers?: Record<string, string>;
  query?: Query;
  body?: Uint8Array;
}

/** What differs between the stores that keep objects under keys. */
export interface ObjectStore {
  get: Get;
  /** The keys directly below a prefix, with a last slash for those that have more below them. */
  page(folder: string, prefix: string, token?: string): Promise<{ keys: string[]; next?: string }>;
  /** False if the object must be new, and the key is taken. */
  put(path: string, body: Uint8Array, mustBeNew: boolean): Promise<boolean>;
  delete(path: string): Promise<unknown>;
}

/** The authority of a location, which must fit the pattern, and what follows its slash. */
export function splitLocation(file: string, pattern = /^[a-z\d][\w.-]*$/i) {
  const [, bucket, key = ""] = /^\w+:\/\/([^/]*)(?:\/(.*))?$/s.exec(file) ?? [];
  // A URL would resolve the dots, and so address another object.
  if (bucket === undefined || !pattern.test(bucket) || /(^|\/)\.\.?(\/|$)/.test(key))
    return fail("location_invalid", { location: file });
  return { bucket, key };
}

export const encodePart = (text: string): string => encodeKey(text).replaceAll("/", "%2F");

export function withQuery(url: string, query: Query = {}): string {
  const pairs = Object.entries(query).flatMap(([name, value]) =>
    value === undefined ? [] : `${name}=${encodePart(value)}`,
  );
  return pairs.length ? `${url}?${pairs.join("&")}` : url;
}

/** That something is missing answers a read or a delete, but not a write. */
export const isAnswerTo = ({ body }: ObjectRequest, reply: HttpReply): boolean =>
  body ? reply.status < 300 : isAnswer(reply);

/** Only an error's code is passed on: its message may quote a key or a token. */
export const causeFrom = (code: string | null | undefined, status: number): string =>
  /^\w{1,60}$/.exec(code ?? "")?.[0] ?? `HTTP ${status}`;

/** `setting` and `variable` are where credentials can be given. */
export function refuse(
  file: string,
  status: number,
  cause: string,
  { isSigned, setting, variable }: { isSigned: boolean; setting: string; variable: string },
): never {
  if (status !== 401 && status !== 403) fail("remote_failed", { file, cause });
  return isSigned
    ? fail("access_denied", { file, cause, setting })
    : fail("store_credentials_missing", { file, cause, setting, variable });
}

/** With these, stores do not tell credentials that have expired from those that never were. */
const MAYBE_EXPIRED = [
  "InvalidAccessKeyId",
  "authError",
  "AuthenticationFailed",
  "InvalidAuthenticationInfo",
];

/** Tries once more when credentials have expired, or when there were none and may be some by now. */
export async function renewing<Result>(
  renew: (() => Promise<unknown>) | undefined,
  attempt: (anew: boolean) => Promise<Result>,
): Promise<Result> {
  try {
    return await attempt(false);
  } catch (error) {
    const { code = "", params } = error instanceof BergscopeError ? error.problem : {};
    if (code === "credentials_expired" || MAYBE_EXPIRED.includes(`${params?.cause}`))
      await renew?.();
    else if (!code.endsWith("credentials_missing")) throw error;
    return attempt(true);
  }
}

export function objectStorage(store: ObjectStore): Storage {
  const reads = objectReads(store.get);
  const keyOf = (path: string) => splitLocation(path, /./).key;
  const storage: Storage = {
    read: reads.read,
    stat: async (path) => (keyOf(path) ? reads.stat(path) : undefined),

    async list(folder) {
      const prefix = keyOf(folder).replace(/(?<=.)\/*$/s, "/");
      const entries: FolderEntry[] = [];
      let token: string | undefined;
      do {
        const { keys, next } = await store.page(folder, prefix, token);
        for (const key of keys) {
          const name = key.slice(prefix.length);
          if (name) entries.push({ name: name.replace(/\/$/, ""), isFolder: name.endsWith("/") });
        }
        if (next && next === token) fail("store_reply_invalid", { file: folder });
        token = next;
      } while (token);
      return entries;
    },

    create: (path, body) => store.put(path, body, true),

    async replace(path, body) {
      await store.put(path, body, false);
    },

    async remove(path) {
      for (const below of await filesBelow(storage, path)) await store.delete(`${path}/${below}`);
      await store.delete(path);
    },
  };
  return storage;
}
