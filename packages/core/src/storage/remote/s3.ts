import { AwsV4Signer } from "aws4fetch";
import { fail } from "../../problems/problem.ts";
import type { Storage } from "../storage.ts";
import { awsEndpoint, DEFAULT_REGION, isRegion, type S3Settings } from "./aws.ts";
import type { HttpClient, HttpReply } from "./http-client.ts";
import { encodeKey } from "./object-reads.ts";
import {
  causeFrom,
  isAnswerTo,
  type ObjectRequest,
  objectStorage,
  refuse,
  renewing,
  splitLocation,
  withQuery,
} from "./object-storage.ts";
import type { S3Access, S3Need } from "./s3-properties.ts";
import { readXml } from "./xml.ts";

export interface RequestToSign {
  method: string;
  url: string;
  region: string;
  headers: Record<string, string>;
}

export interface CatalogHooks {
  /** Has the catalog sign a request to S3. Undefined if it does not sign for this path. */
  signRequest?(
    path: string,
    request: RequestToSign,
  ): Promise<{ url: string; headers: Record<string, string> } | undefined>;
  /** Called once for a request whose credentials were refused as expired, before its second try. */
  renew?(): Promise<unknown>;
}

const isAlibabas = (endpoint = "") => /\.aliyuncs\.com$/.test(endpoint);

function objectUrl({ endpoint, region, pathStyle }: S3Settings, bucket: string, key: string) {
  const base = (endpoint ?? awsEndpoint("s3", region)).replace(/\/+$/, "");
  // A dot would not match the certificate, and Alibaba's OSS knows no path style.
  const inPath =
    pathStyle ?? (bucket.includes(".") || (endpoint !== undefined && !isAlibabas(base)));
  const url = `${inPath ? `${base}/${bucket}` : base.replace("://", `://${bucket}.`)}/`;
  if (!URL.canParse(url)) fail("store_setting_invalid", { setting: "s3.endpoint" });
  return url + encodeKey(key);
}

/** OSS refuses `If-None-Match`, and has a header of its own for it. */
function writeHeaders(place: S3Access, given?: Record<string, string>): Record<string, string> {
  const forbids = given?.["if-none-match"] && isAlibabas(place.endpoint);
  return { ...place.writeHeaders, ...(forbids ? { "x-oss-forbid-overwrite": "true" } : given) };
}

const isTaken = (reply: HttpReply) =>
  reply.status === 412 || (reply.status === 409 && errorIn(reply, "Code") === "FileAlreadyExists");

/** An endpoint of AWS's own moves with the region. */
function inRegion(settings: S3Access, region: string | undefined): S3Access {
  if (!region) return settings;
  const isAws = /^https:\/\/s3(\.[a-z]{2}-[a-z-]+-\d)?\.amazonaws\.com(\.cn)?$/.test(
    settings.endpoint ?? "",
  );
  return { ...settings, region, endpoint: isAws ? undefined : settings.endpoint };
}

const errorIn = ({ bytes }: HttpReply, element: string) => readXml(bytes, "Error")?.(element)[0];

function regionAskedFor(reply: HttpReply): string | undefined {
  if (reply.status < 300 || reply.status > 400) return undefined;
  const region = reply.headers.get("x-amz-bucket-region") ?? errorIn(reply, "Region");
  return region && isRegion(region) ? region : undefined;
}

function explain(file: string, reply: HttpReply, isSigned: boolean): never {
  const { status } = reply;
  const cause = causeFrom(errorIn(reply, "Code"), status);
  if (/Expired/.test(cause)) fail("credentials_expired", { file });
  const setting = "s3.access-key-id";
  if (!isSigned && file.startsWith("s3:") && (status === 401 || status === 403))
    fail("credentials_missing", { file, cause, setting });
  return refuse(file, status, cause, { isSigned, setting, variable: "OSS_ACCESS_KEY_ID" });
}

/** Buckets that speak S3. The settings are asked for at each request, since credentials expire. */
export function s3Storage(
  http: HttpClient,
  settingsFor: (path: string, need: S3Need) => Promise<S3Access>,
  { signRequest, renew }: CatalogHooks = {},
): Storage {
  /** Of the buckets that turned out to lie elsewhere than the settings say. */
  const regions = new Map<string, string>();

  async function prepare(file: string, request: ObjectRequest, anew: boolean) {
    const { method = "GET", headers: given, query, body, ...bounds } = request;
    const { bucket, key } = splitLocation(file);
    const settingsWith = async (withCredentials: boolean) =>
      inRegion(await settingsFor(file, { withCredentials, anew }), regions.get(bucket));
    const place = await settingsWith(!signRequest);
    const { region = DEFAULT_REGION, transport, replyTimeoutMs } = place;
    const headers = method === "PUT" ? writeHeaders(place, given) : (given ?? {});
    const url = withQuery(objectUrl(place, bucket, query ? "" : key), query);
    // A proxy may rewrite the other headers, so they are added after signing.
    const toSign = Object.fromEntries(Object.entries(headers).filter(([name]) => /^x-/.test(name)));
    let signed = await signRequest?.(file, { method, url, region, headers: toSign });
    const { credentials } = signRequest && !signed ? await settingsWith(true) : place;
    if (!signed && credentials) {
      const asked = { url, method, headers: toSign, ...credentials, region, service: "s3" };
      signed = { url, headers: Object.fromEntries((await new AwsV4Signer(asked).sign()).headers) };
    }
    // Header names are of any case, and one that came twice would have its values joined.
    const all = new Headers(headers);
    for (const [name, value] of Object.entries(signed?.headers ?? {})) all.set(name, value);
    const init = { url: signed?.url ?? url, method, headers: Object.fromEntries(all), ...bounds };
    return {
      init: { ...init, transport, replyTimeoutMs, body: body?.slice() },
      place,
      isSigned: signed !== undefined,
    };
  }

  async function attempt(
    file: string,
    request: ObjectRequest,
    anew: boolean,
    mayFollow = true,
  ): Promise<HttpReply> {
    let [sent, tries] = [await prepare(file, request, anew), 0];
    const reply = await http.retrying(async () => {
      if (tries++) sent = await prepare(file, request, false);
      return sent.init;
    });
    const { bucket } = splitLocation(file);
    const region = regionAskedFor(reply);
    if (region && (region !== (sent.place.region ?? DEFAULT_REGION) || reply.status === 301)) {
      if (!mayFollow || sent.place.keepsRegion)
        fail("wrong_region", { file, region, setting: "s3.region" });
      regions.set(bucket, region);
      return attempt(file, request, false, false);
    }
    if (reply.status === 404 && errorIn(reply, "Code") === "NoSuchBucket")
      fail("bucket_missing", { bucket, host: new URL(sent.init.url).origin });
    const isFine = isAnswerTo(request, reply) || (request.body && isTaken(reply));
    return isFine ? reply : explain(file, reply, sent.isSigned);
  }

  const send = (file: string, request: ObjectRequest) =>
    renewing(renew, (anew) => attempt(file, request, anew));

  return objectStorage({
    get: send,

    async page(folder, prefix, token) {
      const query = { "list-type": "2", delimiter: "/", prefix, "continuation-token": token };
      const { status, bytes } = await send(folder, { query });
      if (status === 404) return { keys: [] };
      const textsAt =
        readXml(bytes, "ListBucketResult") ?? fail("store_reply_invalid", { file: folder });
      return {
        keys: [...textsAt("Contents/Key"), ...textsAt("CommonPrefixes/Prefix")],
        next: textsAt("NextContinuationToken")[0],
      };
    },

    async put(path, body, mustBeNew) {
      const headers = mustBeNew ? { "if-none-match": "*" } : undefined;
      return !isTaken(await send(path, { method: "PUT", body, headers }));
    },

    delete: (path) => send(path, { method: "DELETE" }),
  });
}
