import { fail } from "../../problems/problem.ts";
import type { AmbientStores } from "./ambient.ts";
import { bearer, checkedEndpoint, endpointIn, flagIn, type StoreProperties } from "./settings.ts";

export const GCS_SETTINGS = [
  "gcs.oauth2.token",
  "gcs.oauth2.token-expires-at",
  "gcs.service.host",
  "gcs.no-auth",
  "gcs.project-id",
  "gcs.requester-pays",
  "gcs.user-project",
];

const GOOGLE = "https://storage.googleapis.com";

export interface GcsAccess {
  endpoint: string;
  /** Without them, requests are anonymous. */
  signIn?: Record<string, string>;
  hasExpired?: boolean;
  /** The project that pays for requests. */
  userProject?: string;
}

/** Whoever sees a token can use it, so only a vended one goes where only the catalog points. */
export async function gcsSettingsOf(
  { own, served }: StoreProperties,
  ambient: AmbientStores | undefined,
  anew: boolean,
): Promise<GcsAccess> {
  const all = { ...served, ...own };
  const emulator = ambient?.variables.STORAGE_EMULATOR_HOST;
  const usual = emulator ? checkedEndpoint(emulator, "STORAGE_EMULATOR_HOST", "http") : GOOGLE;
  const endpoint = endpointIn(all, "gcs.service.host") ?? usual;
  const payer = flagIn(all, "gcs.requester-pays")
    ? all["gcs.project-id"] || fail("store_setting_missing", { setting: "gcs.project-id" })
    : undefined;
  const place = { endpoint, userProject: all["gcs.user-project"] || payer };

  const setting = "gcs.oauth2.token";
  const source = served[setting] ? served : own;
  // These two are gcsfs's words for no credentials and for the machine's.
  const token = source[setting] === "google_default" ? undefined : source[setting];
  const isEmulator = endpoint === usual && usual !== GOOGLE;
  if (token === "anon" || flagIn(all, "gcs.no-auth") || (!token && isEmulator)) return place;
  const signIn = token ? bearer(token, setting) : await ambient?.googleHeaders(anew);
  const isTrusted = own["gcs.service.host"] || endpoint === usual || (token && source === served);
  if (signIn && !isTrusted) fail("endpoint_untrusted", { endpoint, setting: "gcs.service.host" });
  const hasExpired = !!token && Number(source[`${setting}-expires-at`] || Infinity) < Date.now();
  return { ...place, signIn, hasExpired };
}
