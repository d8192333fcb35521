import { z } from "zod";
import { fail } from "../../problems/problem.ts";
import { awsSettings } from "../../storage/remote/aws.ts";
import type { Transport } from "../../storage/remote/transport.ts";
import type { Properties } from "../../storage/storage.ts";

/** These say who signs in and where a secret goes, so no catalog may choose them. */
const SIGN_IN_SETTINGS = [
  "credential",
  "scope",
  "audience",
  "resource",
  "oauth2-server-uri",
  "auth.type",
  "auth.basic.username",
  "auth.basic.password",
  ...["client_id", "client_secret", "token_url", "scope", "refresh_margin", "expires_in"].map(
    (name) => `auth.oauth2.${name}`,
  ),
  "rest.auth.type",
  "rest.sigv4-enabled",
  "ssl.cabundle",
  "ssl.client.cert",
  "ssl.client.key",
];

/** The keys that a REST catalog honours. A last `*` stands for any ending. */
export const REST_SETTINGS = [
  ...SIGN_IN_SETTINGS,
  ...awsSettings("rest"),
  "auth.google.credentials_path",
  "auth.google.scopes*",
  "auth.entra.scopes*",
  "name",
  "uri",
  "warehouse",
  "prefix",
  "token",
  "header.*",
  "namespace-separator",
  "rest-page-size",
  "view-endpoints-supported",
  "rest.signing-name",
  "rest.signing-region",
  "s3.remote-signing-enabled",
  "s3.signer",
  "s3.signer.uri",
  "s3.signer.endpoint",
  "signer.uri",
  "signer.endpoint",
];

/** Of the user's settings for storage, those in which a catalog has the last word. */
const OVERRIDABLE = /^(s3|client)\.(region|path-style-access|force-virtual-addressing)$/;

export const propertiesShape = z
  .record(z.string(), z.coerce.string())
  .nullish()
  .transform((given) => given ?? {});

export const bareUri = (uri = "") => uri.replace(/(\/v1)?\/*$/, "");

/** A user in an address is refused, since addresses appear in messages. */
export const isWebAddress = (uri: string) => /^https?:\/\/[^@]+$/i.test(uri) && URL.canParse(uri);

export const isSameOrigin = (one: string, other = "") =>
  isWebAddress(one) && isWebAddress(other) && new URL(one).origin === new URL(other).origin;

/** Headers' names are of any case, and one must replace another of the same name. */
const withPlainHeaders = (properties: Properties): Properties =>
  Object.fromEntries(
    Object.entries(properties).map(([key, value]) => [
      key.startsWith("header.") ? key.toLowerCase() : key,
      value,
    ]),
  );

/** A catalog's defaults, then the user's settings, then its overrides. Gives what it may not set apart. */
export function mergedSettings(own: Properties, defaults: Properties, overrides: Properties) {
  const all: Properties = Object.assign({}, ...[defaults, own, overrides].map(withPlainHeaders));
  const isElsewhere = !isSameOrigin(all.uri ?? "", own.uri);
  const kept = [...SIGN_IN_SETTINGS, ...(isElsewhere ? ["uri"] : [])];
  const refused = kept.filter((key) => all[key] !== own[key]);
  for (const key of refused) {
    const value = own[key];
    if (value === undefined) delete all[key];
    else all[key] = value;
  }
  return { settings: all, refused };
}

/** The user's settings for storage, less those that the catalog has overridden. */
export const notOverridden = (own: Properties, overrides: Properties): Properties =>
  Object.fromEntries(
    Object.entries(own).filter(([key]) => !(OVERRIDABLE.test(key) && key in overrides)),
  );

/** What describes the message itself is the sender's to say. */
const OF_THE_MESSAGE =
  /^(host|connection|keep-alive|upgrade|expect|te|transfer-encoding|content-(length|type)|proxy-.*)$/;

export const withoutMessageHeaders = (headers: [string, string][]): Record<string, string> =>
  Object.fromEntries(
    headers.flatMap(([name, value]) =>
      OF_THE_MESSAGE.test(name.toLowerCase()) ? [] : [[name.toLowerCase(), value]],
    ),
  );

export function headersIn(properties: Properties): Record<string, string> {
  const named = Object.entries(properties).flatMap(([key, value]): [string, string][] => {
    if (!key.startsWith("header.")) return [];
    const name = key.slice("header.".length);
    if (!/^[\w!#$%&'*+.^`|~-]+$/.test(name) || /[^\t -~\x80-\xff]/.test(value.trim()))
      fail("rest_setting_invalid", { setting: key });
    return [[name, value.trim()]];
  });
  return withoutMessageHeaders(named);
}

export function wholeNumberIn(properties: Properties, setting: string, least: number) {
  const text = properties[setting]?.trim();
  if (!text) return undefined;
  const isFit = /^\d{1,9}$/.test(text) && Number(text) >= least;
  return isFit ? Number(text) : fail("rest_setting_invalid", { setting });
}

/** A token service or a signer on another host may have a public certificate. */
export const transportTo = (url: string, own: Properties): Transport => ({
  caBundle: own["ssl.cabundle"],
  keepsUsualAuthorities: !isSameOrigin(url, own.uri),
  clientCert: own["ssl.client.cert"],
  clientKey: own["ssl.client.key"],
});
