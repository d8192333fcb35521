import { LRUCache } from "lru-cache";
import { z } from "zod";
import { fail } from "../../problems/problem.ts";
import type { TableEntry } from "../../shapes/table.ts";
import { credentialsIn } from "../../storage/remote/aws.ts";
import type { CatalogHooks, RequestToSign } from "../../storage/remote/s3.ts";
import { flagIn } from "../../storage/remote/settings.ts";
import type { Properties } from "../../storage/storage.ts";
import type { RestClient } from "./client.ts";
import { headerListsShape, type TableGrants } from "./grants.ts";
import { isSignedOut, jsonOf, refuseRedirect } from "./replies.ts";
import { bareUri, isSameOrigin, isWebAddress, withoutMessageHeaders } from "./settings.ts";

const signedShape = z.object({ uri: z.string().regex(/^https?:\/\//i), headers: headerListsShape });

/** As long as Iceberg Java keeps a signature that the signer lets it keep. */
const KEPT_MS = 30_000;

const joined = (lists: Record<string, string[]>) =>
  withoutMessageHeaders(Object.entries(lists).map(([name, values]) => [name, values.join(", ")]));

const signerSetting = (properties: Properties, name: string) =>
  properties[`s3.signer.${name}`] || properties[`signer.${name}`];

function isSignedRemotely(own: Properties, served: Properties): boolean {
  const stated = flagIn(own, "s3.remote-signing-enabled");
  if (stated === false || credentialsIn(served)) return false;
  const signer = own["s3.signer"] || served["s3.signer"];
  if (signer && signer !== "S3V4RestSigner")
    fail("signer_unsupported", { signer, setting: "s3.signer" });
  const isOffered = flagIn(served, "s3.remote-signing-enabled") ?? Boolean(signer);
  return stated ?? (isOffered || Boolean(own["s3.signer"]));
}

/** Has a catalog sign each request to S3, so that its client needs no keys. */
export function remoteSigner(client: RestClient, entry: TableEntry, grants: TableGrants) {
  const { own } = client;
  const kept = new LRUCache<string, { url: string; headers: Record<string, string> }>({
    maxSize: 500,
    sizeCalculation: () => 1,
    ttl: KEPT_MS,
  });

  /** The signer gets the catalog's token, so it must be on a host that the user named. */
  function signerUrl(served: Properties): string {
    const named = signerSetting(own, "uri");
    const base = named || signerSetting(served, "uri");
    const endpoint = (signerSetting(served, "endpoint") || signerSetting(own, "endpoint"))?.trim();
    const hasRoute = grants.granted["remote-signing-config"] || client.endpoints.has("signRequest");
    if (!base && !endpoint && hasRoute) return client.urlOf(`${client.routeOf(entry)}/sign`);
    const start = base?.replace(/\/+$/, "") ?? bareUri(client.settings.uri);
    const path = endpoint || "v1/aws/s3/sign";
    const url = /^https?:/i.test(path) ? path : `${start}/${path.replace(/^\/+/, "")}`;
    const { origin } = URL.canParse(url) ? new URL(url) : { origin: "" };
    const setting = "s3.signer.uri";
    if (!isWebAddress(start) || !isWebAddress(origin)) fail("rest_setting_invalid", { setting });
    if (![own.uri, named].some((each) => isSameOrigin(origin, each)))
      fail("signer_untrusted", { signer: isSameOrigin(origin, start) ? start : origin, setting });
    return url;
  }

  async function ask(file: string, { url: uri, headers, ...request }: RequestToSign) {
    const url = signerUrl(await grants.servedFor(file));
    const { config, "remote-signing-config": given } = grants.granted;
    const body = {
      ...request,
      uri,
      headers: Object.fromEntries(Object.entries(headers).map(([name, value]) => [name, [value]])),
      ...(given && { properties: given.properties }),
    };
    const parts = { body, tableToken: config.token, headers: joined(given?.headers ?? {}) };
    const reply = await client.ask("POST", url, parts);
    refuseRedirect(reply, url, "s3.signer.uri");
    return { reply, host: new URL(url).origin };
  }

  async function sign(file: string, request: RequestToSign) {
    let { reply, host } = await ask(file, request);
    // The signer's address and the table's token may each hold a grant that has run out.
    if (isSignedOut(reply) || reply.status === 403) {
      await grants.renew();
      ({ reply, host } = await ask(file, request));
    }
    const signed = reply.status === 200 && signedShape.safeParse(jsonOf(reply)).data;
    if (!signed || !URL.canParse(signed.uri))
      return fail("signing_refused", { file, host, cause: client.causeOf(reply) });
    const { "cache-control": _, ...headers } = joined(signed.headers);
    const mayKeep = /\bprivate\b/.test(reply.headers.get("cache-control") ?? "");
    return { signed: { url: signed.uri, headers }, mayKeep };
  }

  return {
    async signRequest(file, request) {
      if (!isSignedRemotely(own, await grants.servedFor(file))) return undefined;
      const key = JSON.stringify(request);
      const known = kept.get(key);
      if (known) return known;
      const { signed, mayKeep } = await sign(file, request);
      if (mayKeep) kept.set(key, signed);
      return signed;
    },
    renew() {
      kept.clear();
      return grants.renew();
    },
  } satisfies CatalogHooks;
}
