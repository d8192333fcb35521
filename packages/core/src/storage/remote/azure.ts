import { fail } from "../../problems/problem.ts";
import { toUtf8 } from "../../schema/bytes.ts";
import type { Storage } from "../storage.ts";
import type { AzureAccess, AzureCredential } from "./azure-properties.ts";
import type { HttpClient } from "./http-client.ts";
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
import { readXml } from "./xml.ts";

/** The last before listings began to percent-encode some names. */
const API_VERSION = "2020-10-02";

/** The headers that a signature covers by their place, with a line for each. */
const SIGNED_HEADERS =
  "content-encoding content-language content-length content-md5 content-type date if-modified-since if-match if-none-match if-unmodified-since range".split(
    " ",
  );

function split(file: string) {
  const { bucket, key } = splitLocation(file, /^[$a-z\d][\w-]*(@[a-z\d][a-z\d.-]*(:\d+)?)?$/i);
  const [container = "", host] = bucket.split("@");
  return { container, host: host?.toLowerCase(), key };
}

async function sharedKey(
  account: string,
  { key = "", setting }: AzureCredential,
  url: string,
  { method = "GET", headers = {}, query = {}, body }: ObjectRequest,
): Promise<string> {
  const linesOf = (pairs: Record<string, string | undefined>, prefix = "") =>
    Object.keys(pairs)
      .filter((name) => name.startsWith(prefix) && pairs[name] !== undefined)
      .sort()
      .map((name) => `${name}:${pairs[name]}`);
  const all: Record<string, string> = { ...headers, "content-length": `${body?.length || ""}` };
  const text = [
    method,
    ...SIGNED_HEADERS.map((name) => all[name] ?? ""),
    ...linesOf(headers, "x-ms-"),
    `/${account}${new URL(url).pathname}`,
    ...linesOf(query),
  ].join("\n");
  if (!/^([a-z\d+/]{4})*[a-z\d+/]{2}([a-z\d+/]{2}|[a-z\d+/]=|==)$/i.test(key))
    fail("store_setting_invalid", { setting });
  const bytes = Uint8Array.from(atob(key), (character) => character.charCodeAt(0));
  const algorithm = { name: "HMAC", hash: "SHA-256" };
  const secret = await crypto.subtle.importKey("raw", bytes, algorithm, false, ["sign"]);
  const signature = await crypto.subtle.sign("HMAC", secret, toUtf8(text).slice());
  return `SharedKey ${account}:${btoa(String.fromCharCode(...new Uint8Array(signature)))}`;
}

async function prepare(file: string, given: ObjectRequest, access: AzureAccess) {
  const { account, endpoint, credential } = access;
  const { container, key } = split(file);
  const { query, body, ...request } = given;
  const plain = withQuery(`${endpoint}/${container}${query ? "" : `/${encodeKey(key)}`}`, query);
  const sas = credential?.sas?.trim().replace(/^\?/, "");
  const headers: Record<string, string> = {
    ...request.headers,
    ...credential?.headers,
    "x-ms-version": API_VERSION,
    "x-ms-date": new Date().toUTCString(),
  };
  if (credential?.key)
    headers.authorization = await sharedKey(account, credential, plain, { ...given, headers });
  const url = sas ? `${plain}${query ? "&" : "?"}${sas}` : plain;
  return { ...request, url, headers, body: body?.slice(), transport: {} };
}

const hasExpired = (sas = "") => Date.parse(new URLSearchParams(sas).get("se") ?? "") < Date.now();

/** `abfss://` and `wasbs://` paths. Every kind of account answers the blob API. */
export function azureStorage(
  http: HttpClient,
  settingsFor: (path: string, host: string | undefined, anew: boolean) => Promise<AzureAccess>,
  renew?: () => Promise<unknown>,
): Storage {
  const send = (file: string, request: ObjectRequest) =>
    renewing(renew, async (anew) => {
      const { container, host } = split(file);
      const access = await settingsFor(file, host, anew);
      const { credential, endpoint } = access;
      const reply = await http.retrying(() => prepare(file, request, access));
      const cause = causeFrom(
        reply.headers.get("x-ms-error-code") ??
          (reply.status < 300 ? "" : readXml(reply.bytes, "Error")?.("Code")[0]),
        reply.status,
      );
      if (cause === "ContainerNotFound")
        fail("bucket_missing", { bucket: container, host: endpoint });
      // A private container is hidden from an anonymous request.
      const isHidden =
        !credential && ["ResourceNotFound", "PublicAccessNotPermitted"].includes(cause);
      const isTaken = request.body && (cause === "BlobAlreadyExists" || reply.status === 412);
      if (
        !isHidden &&
        (isAnswerTo(request, reply) || (isTaken && request.headers?.["if-none-match"]))
      )
        return reply;
      if (reply.status === 403 && hasExpired(credential?.sas))
        fail("credentials_expired", { file });
      return refuse(file, isHidden ? 401 : reply.status, cause, {
        isSigned: credential !== undefined,
        setting: credential?.setting ?? "adls.account-key",
        variable: "AZURE_STORAGE_CONNECTION_STRING",
      });
    });

  return objectStorage({
    get: send,

    async page(folder, prefix, marker) {
      const list = { restype: "container", comp: "list", delimiter: "/" };
      const query = { ...list, prefix: prefix || undefined, marker };
      const { bytes } = await send(folder, { query });
      const textsAt =
        readXml(bytes, "EnumerationResults") ?? fail("store_reply_invalid", { file: folder });
      const folders = new Set(textsAt("Blobs/BlobPrefix/Name"));
      // Hadoop marks a folder with an empty blob of its name.
      const files = textsAt("Blobs/Blob/Name").filter((name) => !folders.has(`${name}/`));
      return { keys: [...files, ...folders], next: textsAt("NextMarker")[0] };
    },

    async put(path, body, mustBeNew) {
      const headers = {
        "x-ms-blob-type": "BlockBlob",
        "content-type": "application/octet-stream",
        ...(mustBeNew && { "if-none-match": "*" }),
      };
      return (await send(path, { method: "PUT", body, headers })).status < 300;
    },

    delete: (path) => send(path, { method: "DELETE" }),
  });
}
