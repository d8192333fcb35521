import { AwsV4Signer } from "aws4fetch";
import { fail, problemOf } from "../../problems/problem.ts";
import { toHex, toUtf8 } from "../../schema/bytes.ts";
import type { AmbientStores } from "../../storage/remote/ambient.ts";
import { awsIdentity, DEFAULT_REGION } from "../../storage/remote/aws.ts";
import { flagIn } from "../../storage/remote/settings.ts";
import type { Properties } from "../../storage/storage.ts";
import type { CatalogContext } from "../context.ts";
import { basic, blockGrant, credentialGrant, fetchToken, type Grant } from "./oauth.ts";

export interface OutgoingRequest {
  url: string;
  method: string;
  headers: Record<string, string>;
  body?: string;
}

/** A way to sign in, and the key that its refusal points to. */
interface Method {
  setting: string;
  grant?: Grant;
  header?: string;
  takesToken?: boolean;
  /** Gives the header of this machine's identity in a cloud. */
  ambient?(stores: AmbientStores, anew: boolean): Promise<string | undefined>;
}

/** A YAML list has one key for each item. */
function scopesIn(own: Properties, type: string): string[] | undefined {
  const scopes = Object.entries(own).flatMap(([key, value]) =>
    key.startsWith(`auth.${type}.scopes`) ? value.split(/[\s,]+/).filter(Boolean) : [],
  );
  return scopes.length ? scopes : undefined;
}

function byGoogle(own: Properties): Method {
  const setting = "auth.google.credentials_path";
  const scopes = scopesIn(own, "google") ?? ["https://www.googleapis.com/auth/cloud-platform"];
  const other = { scopes, keyFile: own[setting] || undefined };
  const ambient: Method["ambient"] = async (stores, anew) => {
    const headers = await stores.googleHeaders(anew, other).catch((error) => {
      const { cause = "" } = problemOf(error).params;
      if (!other.keyFile) throw error;
      return fail("google_sign_in_failed", { cause: `${cause}`, setting });
    });
    return headers?.authorization;
  };
  return { setting, ambient };
}

const byEntra = (own: Properties): Method => ({
  setting: "auth.entra.scopes",
  async ambient(stores, anew) {
    const token = await stores.azureToken(undefined, anew, scopesIn(own, "entra"));
    return token && `Bearer ${token}`;
  },
});

const byToken = (own: Properties): Method =>
  own.credential
    ? { setting: "credential", grant: credentialGrant(own) }
    : { setting: "token", takesToken: true };

/** By PyIceberg's `auth.type`, and by Iceberg Java's `rest.auth.type`. */
const METHODS = new Map<string, (own: Properties) => Method>([
  ["noop", () => ({ setting: "auth.type" })],
  ["none", () => ({ setting: "rest.auth.type" })],
  ["legacyoauth2", byToken],
  ["sigv4", byToken],
  ["google", byGoogle],
  ["entra", byEntra],
  [
    "basic",
    (own) => {
      const setting = "auth.basic.username";
      const user = own[setting] || fail("rest_setting_missing", { setting });
      return { setting: "auth.basic.password", header: basic(user, own["auth.basic.password"]) };
    },
  ],
  [
    "oauth2",
    (own) =>
      !own["auth.oauth2.client_secret"] && (own.credential || own.token)
        ? byToken(own)
        : { setting: "auth.oauth2.client_secret", grant: blockGrant(own) },
  ],
]);

function methodOf(own: Properties): Method {
  const setting = ["auth.type", "auth.impl", "rest.auth.type"].find((key) => own[key]);
  const type = own[setting ?? ""]?.toLowerCase() ?? "sigv4";
  const method = METHODS.get(type) ?? fail("auth_unsupported", { type, setting: `${setting}` });
  if (type !== "sigv4") return method(own);
  // Where no type says how a token is got, the keys that are there do.
  const block = own["auth.basic.username"]
    ? "basic"
    : !own.credential && own["auth.oauth2.client_secret"] && "oauth2";
  return (METHODS.get(block || "") ?? method)(own);
}

/** Signs requests to one catalog. Who signs in, and where, is up to the user's own settings alone. */
export class Authenticator {
  readonly #own: Properties;
  readonly #context: CatalogContext;
  readonly #method: Method;
  readonly #usesSigV4: boolean;
  #token: ReturnType<typeof fetchToken> | undefined;
  #wasRefused = false;
  /** Every secret in use, to be kept out of messages. */
  readonly secrets = new Set<string>();

  constructor(own: Properties, context: CatalogContext) {
    this.#own = own;
    this.#context = context;
    this.#method = methodOf(own);
    this.#usesSigV4 =
      flagIn(own, "rest.sigv4-enabled") ||
      [own["rest.auth.type"], own["auth.type"]].some((type) => type?.toLowerCase() === "sigv4");
    const { header, grant } = this.#method;
    const stated = Object.entries(own).flatMap(([key, value]) =>
      /token$|secret|credential|password|^header\./i.test(key) ? value : [],
    );
    for (const value of [...stated, header ?? "", grant?.headers.authorization ?? ""]) {
      const last = value.replace(/^.*[: ]/, "");
      this.secrets.add(value).add(last).add(encodeURIComponent(last));
    }
  }

  /** The key to look at when the catalog does not know the caller. */
  get setting(): string {
    return this.#usesSigV4 ? "rest.sigv4-enabled" : this.#method.setting;
  }

  /** Drops a token that the catalog refused. False if there is no way to get another. */
  forgetToken(): boolean {
    this.#token = undefined;
    this.#wasRefused = true;
    return Boolean(this.#method.grant ?? this.#method.ambient);
  }

  async #ambientHeader(ambient: NonNullable<Method["ambient"]>): Promise<string> {
    const setting = this.#own["auth.type"] ? "auth.type" : "rest.auth.type";
    const stores = this.#context.ambientStores ?? fail("transport_unavailable", { setting });
    const anew = this.#wasRefused;
    this.#wasRefused = false;
    // That there were no credentials before is not relied on: the user may have signed in since.
    const header =
      (await ambient(stores, anew)) ??
      (await ambient(stores, true)) ??
      fail("cloud_identity_missing", { type: `${this.#own[setting]}`, setting });
    this.secrets.add(header.replace(/^.* /, ""));
    return header;
  }

  async #authorization(token: string | undefined): Promise<string | undefined> {
    const { grant, header, takesToken, ambient } = this.#method;
    if (ambient) return this.#ambientHeader(ambient);
    if (takesToken && token) this.secrets.add(token);
    if (!grant) return takesToken && token ? `Bearer ${token}` : header;
    const held = this.#token;
    const known = await held?.catch(() => undefined);
    if (this.#token === held && !(known && known.renewAt > Date.now())) this.#token = undefined;
    this.#token ??= fetchToken(this.#context.http, this.#own, grant, this.secrets);
    return `Bearer ${(await this.#token).value}`;
  }

  async #withSignature(request: OutgoingRequest, settings: Properties): Promise<OutgoingRequest> {
    const { "rest.signing-name": service = "execute-api", "rest.signing-region": stated } =
      settings;
    const identity = await awsIdentity(this.#own, "rest", this.#context.ambientS3);
    const credentials =
      identity.credentials ??
      fail("credentials_missing", {
        file: request.url,
        cause: "SigV4",
        setting: "client.profile-name",
      });
    for (const secret of Object.values(credentials))
      if (typeof secret === "string") this.secrets.add(secret);
    const digest = await crypto.subtle.digest("SHA-256", toUtf8(request.body ?? "").slice());
    const { authorization, ...rest } = request.headers;
    // As Iceberg Java does, a bearer token makes room for the signature.
    const headers = {
      ...rest,
      ...(authorization && { "original-authorization": authorization }),
      "x-amz-content-sha256": toHex(new Uint8Array(digest)),
    };
    const signed = await new AwsV4Signer({
      ...request,
      headers,
      ...credentials,
      service,
      region: stated || identity.region || DEFAULT_REGION,
    }).sign();
    return { ...request, headers: Object.fromEntries(signed.headers) };
  }

  /** `settings` include what the catalog served. `tableToken` is one that it gave out for one table. */
  async authorize(request: OutgoingRequest, settings: Properties, tableToken?: string) {
    if (tableToken) this.secrets.add(tableToken);
    const authorization = tableToken
      ? `Bearer ${tableToken}`
      : await this.#authorization(settings.token);
    const authorized = {
      ...request,
      headers: { ...request.headers, ...(authorization && { authorization }) },
    };
    return this.#usesSigV4 ? this.#withSignature(authorized, settings) : authorized;
  }
}
