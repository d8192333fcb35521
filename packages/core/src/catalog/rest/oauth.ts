import { z } from "zod";
import { BergscopeError, fail } from "../../problems/problem.ts";
import { toUtf8 } from "../../schema/bytes.ts";
import type { HttpClient } from "../../storage/remote/http-client.ts";
import type { Properties } from "../../storage/storage.ts";
import { jsonOf, refuseRedirect, statusOf } from "./replies.ts";
import {
  bareUri,
  headersIn,
  isSameOrigin,
  isWebAddress,
  transportTo,
  wholeNumberIn,
} from "./settings.ts";

const tokenShape = z.object({
  access_token: z.string(),
  expires_in: z.coerce.number().nullish(),
});

/** A token or a vended key is renewed once this much of its life has passed. */
export const RENEW_AT = 0.9;

export const basic = (user = "", password = "") =>
  `Basic ${btoa(String.fromCharCode(...toUtf8(`${user}:${password}`)))}`;

/** How a client asks for a token. */
export interface Grant {
  url: string;
  /** The keys that name the token service and the client. */
  urlSetting: string;
  clientSetting: string;
  form: Record<string, string | undefined>;
  headers: Record<string, string>;
  /** In seconds: the life of a token whose reply states none, and how early to renew it. */
  lifetime?: number;
  margin?: number;
}

function serviceIn(own: Properties, ...keys: [string, string]) {
  const urlSetting = keys.find((key) => own[key]) ?? keys[0];
  const url = own[urlSetting] || `${bareUri(own.uri)}/v1/oauth/tokens`;
  if (!isWebAddress(url)) fail("location_invalid", { location: urlSetting, setting: urlSetting });
  const { authorization: _, ...headers } = headersIn(own);
  return { url, urlSetting, headers };
}

/** By `credential`: the client goes in the form, and the scope is `catalog` unless another is given. */
export function credentialGrant(own: Properties): Grant {
  const { credential = "", audience, resource } = own;
  const colon = credential.indexOf(":");
  return {
    ...serviceIn(own, "oauth2-server-uri", "auth.oauth2.token_url"),
    clientSetting: "credential",
    form: {
      client_id: credential.slice(0, Math.max(colon, 0)),
      client_secret: credential.slice(colon + 1),
      scope: own.scope || own["auth.oauth2.scope"] || "catalog",
      audience,
      resource,
    },
  };
}

/** By the `auth` block: the client goes as Basic, and a scope only if one is given. */
export function blockGrant(own: Properties): Grant {
  const clientSetting = "auth.oauth2.client_secret";
  const secret = own[clientSetting] || fail("rest_setting_missing", { setting: clientSetting });
  const { headers, ...service } = serviceIn(own, "auth.oauth2.token_url", "oauth2-server-uri");
  const { audience, resource } = own;
  return {
    ...service,
    clientSetting,
    form: { scope: own["auth.oauth2.scope"] || own.scope, audience, resource },
    // As in PyIceberg, a token service on another host does not get the catalog's headers.
    headers: {
      ...(isSameOrigin(service.url, own.uri) && headers),
      authorization: basic(own["auth.oauth2.client_id"], secret),
    },
    lifetime: wholeNumberIn(own, "auth.oauth2.expires_in", 0),
    margin: wholeNumberIn(own, "auth.oauth2.refresh_margin", 0),
  };
}

/** OAuth's client credentials flow. The token joins the secrets. */
export async function fetchToken(
  http: HttpClient,
  own: Properties,
  { url, urlSetting, clientSetting, form, headers, lifetime = Infinity, margin = 0 }: Grant,
  secrets: Set<string>,
) {
  const fields = Object.entries({ grant_type: "client_credentials", ...form });
  const body = `${new URLSearchParams(fields.flatMap(([key, value]) => (value ? [[key, value]] : [])))}`;
  const reply = await http
    .retrying(async () => ({
      url,
      method: "POST",
      headers: { ...headers, "content-type": "application/x-www-form-urlencoded" },
      body,
      limit: "metadataBytes",
      transport: transportTo(url, own),
    }))
    .catch((error) => {
      if (own[urlSetting] && error instanceof BergscopeError)
        error.problem.params.setting ??= urlSetting;
      throw error;
    });
  refuseRedirect(reply, url, own[urlSetting] ? urlSetting : "uri");
  const token = tokenShape.safeParse(jsonOf(reply)).data;
  if (!token) {
    const status = statusOf(reply, secrets);
    const isClients = [400, 401, 403].includes(reply.status);
    const scopeSetting = clientSetting === "credential" ? "scope" : "auth.oauth2.scope";
    const setting = !isClients
      ? urlSetting
      : /invalid_scope/.test(status)
        ? scopeSetting
        : clientSetting;
    return fail("sign_in_failed", { host: new URL(url).origin, status, setting });
  }
  secrets.add(token.access_token);
  const seconds = token.expires_in ?? lifetime;
  const renewAt = Date.now() + 1000 * Math.min(seconds * RENEW_AT, seconds - margin);
  return { value: token.access_token, renewAt };
}
