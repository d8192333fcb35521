import { AwsV4Signer } from "aws4fetch";
import { fail } from "../../problems/problem.ts";
import { fromUtf8 } from "../../schema/bytes.ts";
import { type FolderEntry, filesBelow, type Storage } from "../storage.ts";
import type { BodyBounds, HttpClient, HttpReply } from "./http-client.ts";
import { encodeKey, isAnswer, objectReads } from "./object-reads.ts";

export interface AwsCredentials {
  accessKeyId: string;
  secretAccessKey: string;
  sessionToken?: string;
}

export interface S3Settings {
  /** Without any, requests are anonymous. */
  credentials?: AwsCredentials;
  region?: string;
  endpoint?: string;
  /** By default a custom endpoint takes the bucket in its path, and AWS in its host name. */
  pathStyle?: boolean;
}

const DEFAULT_REGION = "us-east-1";

function objectUrl(
  { endpoint, region = DEFAULT_REGION, pathStyle }: S3Settings,
  bucket: string,
  key: string,
): string {
  const base = (endpoint ?? `https://s3.${region}.amazonaws.com`).replace(/\/+$/, "");
  // A dot would not match the certificate, and Alibaba's OSS knows no path style.
  const inPath =
    pathStyle ??
    (bucket.includes(".") || (endpoint !== undefined && !/\.aliyuncs\.com$/.test(base)));
  return `${inPath ? `${base}/${bucket}` : base.replace("://", `://${bucket}.`)}/${encodeKey(key)}`;
}

const ENTITIES: Record<string, string> = { amp: "&", lt: "<", gt: ">", quot: '"', apos: "'" };

/** The texts of all elements with this name. S3's replies are flat enough to need no parser. */
function textsOf(xml: string, element: string): string[] {
  return [...xml.matchAll(new RegExp(`<${element}>(.*?)</${element}>`, "gs"))].map(
    ([, text = ""]) =>
      text.replace(/&(?:#(x?[\da-f]+)|(\w+));/gi, (whole, code, name) =>
        code ? String.fromCodePoint(Number(`0${code}`)) : (ENTITIES[name] ?? whole),
      ),
  );
}

/** Only the error's code is passed on: its message may quote a key or a token. */
function explain(
  file: string,
  { status, headers, bytes }: HttpReply,
  { credentials, region }: S3Settings,
): never {
  const body = fromUtf8(bytes);
  const cause = /^\w{1,60}$/.exec(textsOf(body, "Code")[0] ?? "")?.[0] ?? `HTTP ${status}`;
  const actual = headers.get("x-amz-bucket-region") ?? textsOf(body, "Region")[0];
  if (actual && actual !== (region ?? DEFAULT_REGION) && status !== 403 && status < 500) {
    fail("wrong_region", { file, region: actual });
  }
  if (/Expired/.test(cause)) fail("credentials_expired", { file });
  if (status !== 401 && status !== 403) return fail("remote_failed", { file, cause });
  return fail(credentials ? "access_denied" : "credentials_missing", { file, cause });
}

interface S3Request extends BodyBounds {
  method?: string;
  headers?: Record<string, string>;
  query?: Record<string, string>;
  body?: Uint8Array;
}

/** `s3://` paths. The settings are asked for at each request, since credentials expire. */
export function s3Storage(
  http: HttpClient,
  settingsFor: (path: string) => Promise<S3Settings>,
): Storage {
  const split = (file: string) => {
    const [, bucket, key = ""] = /^s3:\/\/([a-z\d][\w.-]*)(?:\/(.*))?$/is.exec(file) ?? [];
    // A URL would resolve these, and so address another object.
    if (!bucket || /(^|\/)\.\.?(\/|$)/.test(key))
      return fail("location_invalid", { location: file });
    return { bucket, key };
  };

  async function send(
    file: string,
    { method = "GET", headers, query, body, ...bounds }: S3Request,
  ) {
    const [settings, { bucket, key }] = [await settingsFor(file), split(file)];
    const { credentials, region = DEFAULT_REGION } = settings;
    const search = Object.entries(query ?? {}).map(
      ([name, value]) => `${name}=${encodeKey(value).replaceAll("/", "%2F")}`,
    );
    const url = query
      ? `${objectUrl(settings, bucket, "")}?${search.join("&")}`
      : objectUrl(settings, bucket, key);
    if (!URL.canParse(url)) fail("location_invalid", { location: settings.endpoint ?? file });
    const reply = await http.retrying(async () => {
      const request = { url, method, headers, body: body?.slice(), ...bounds };
      if (!credentials) return request;
      // A proxy may rewrite the other headers, so they are added after signing.
      const signed = await new AwsV4Signer({
        url,
        method,
        ...credentials,
        region,
        service: "s3",
      }).sign();
      return { ...request, headers: { ...headers, ...Object.fromEntries(signed.headers) } };
    });
    if (reply.status === 404 && textsOf(fromUtf8(reply.bytes), "Code")[0] === "NoSuchBucket")
      fail("bucket_missing", { bucket, host: new URL(url).origin });
    const isTaken = reply.status === 412 && method === "PUT";
    const isLost = reply.status === 404 && method === "PUT";
    return (isAnswer(reply) && !isLost) || isTaken ? reply : explain(file, reply, settings);
  }

  const reads = objectReads(send);
  const storage: Storage = {
    read: reads.read,
    stat: async (path) => (split(path).key ? reads.stat(path) : undefined),

    async list(folder) {
      const prefix = split(folder).key.replace(/(?<=.)\/*$/, "/");
      const entries: FolderEntry[] = [];
      for (let token: string | undefined = ""; token !== undefined; ) {
        const query = {
          "list-type": "2",
          delimiter: "/",
          prefix,
          ...(token && { "continuation-token": token }),
        };
        const xml = fromUtf8((await send(folder, { query })).bytes);
        for (const key of [...textsOf(xml, "Key"), ...textsOf(xml, "Prefix")]) {
          const name = key.slice(prefix.length);
          if (name) entries.push({ name: name.replace(/\/$/, ""), isFolder: name.endsWith("/") });
        }
        token = textsOf(xml, "NextContinuationToken")[0] || undefined;
      }
      return entries;
    },

    create: async (path, body) =>
      (await send(path, { method: "PUT", body, headers: { "if-none-match": "*" } })).status !== 412,

    async replace(path, body) {
      await send(path, { method: "PUT", body });
    },

    async remove(path) {
      for (const below of await filesBelow(storage, path))
        await send(`${path}/${below}`, { method: "DELETE" });
      await send(path, { method: "DELETE" });
    },
  };
  return storage;
}
