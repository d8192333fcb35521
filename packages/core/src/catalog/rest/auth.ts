import { AwsV4Signer } from "aws4fetch";
import { z } from "zod";
import { fail } from "../../problems/problem.ts";
import { fromUtf8, toHex, toUtf8 } from "../../schema/bytes.ts";
import { credentialsIn } from "../../storage/remote/aws.ts";
import type { Properties } from "../../storage/storage.ts";
import type { CatalogContext } from "../context.ts";
import { transportOf } from "./settings.ts";

const tokenShape = z.object({ access_token: z.string(), expires_in: z.coerce.number().optional() });

/** A token is renewed once this much of its life has passed. */
const RENEW_AT = 0.9;

export interface OutgoingRequest {
  url: string;
  method: string;
  headers: Record<string, string>;
  body?: string;
}

/** Signs requests to one catalog. All that it uses is the user's own configuration. */
export class Authenticator {
  readonly #properties: Properties;
  readonly #context: CatalogContext;
  #token: Promise<{ value: string; renewAt: number }> | undefined;
  /** Every secret in use, to be kept out of messages. */
  readonly secrets = new Set<string>();

  constructor(properties: Properties, context: CatalogContext) {
    this.#properties = properties;
    this.#context = context;
    for (const [key, value] of Object.entries(properties)) {
      if (/token$|secret|credential|password|^header\./i.test(key))
        this.secrets.add(value).add(value.replace(/^.*[: ]/, ""));
    }
  }

  get #client(): { client_id?: string; client_secret: string } | undefined {
    const {
      credential,
      "auth.oauth2.client_id": id,
      "auth.oauth2.client_secret": secret,
    } = this.#properties;
    if (!credential) return secret ? { client_id: id, client_secret: secret } : undefined;
    const colon = credential.indexOf(":");
    return colon < 0
      ? { client_secret: credential }
      : { client_id: credential.slice(0, colon), client_secret: credential.slice(colon + 1) };
  }

  /** Drops a token that the catalog refused. False if there is no way to get another. */
  forgetToken(): boolean {
    this.#token = undefined;
    return this.#client !== undefined;
  }

  async #fetchToken() {
    const { uri, audience, resource, ...rest } = this.#properties;
    const url =
      rest["oauth2-server-uri"] ?? rest["auth.oauth2.token_url"] ?? `${uri}/v1/oauth/tokens`;
    const scope = rest.scope ?? rest["auth.oauth2.scope"] ?? "catalog";
    const form = Object.entries({
      grant_type: "client_credentials",
      ...this.#client,
      scope,
      audience,
      resource,
    });
    const body = new URLSearchParams(form.flatMap(([key, value]) => (value ? [[key, value]] : [])));
    if (!URL.canParse(url)) fail("location_invalid", { location: "oauth2-server-uri" });
    const { status, bytes } = await this.#context.http.retrying(async () => ({
      url,
      method: "POST",
      body,
      limit: "metadataBytes",
      transport: transportOf(this.#properties),
    }));
    try {
      const { access_token: value, expires_in: seconds = Infinity } = tokenShape.parse(
        JSON.parse(fromUtf8(bytes)),
      );
      this.secrets.add(value);
      return { value, renewAt: Date.now() + seconds * 1000 * RENEW_AT };
    } catch {
      return fail("sign_in_failed", { host: new URL(url).origin, status });
    }
  }

  async #authorization(): Promise<string | undefined> {
    const {
      token,
      "auth.basic.username": user,
      "auth.basic.password": password,
    } = this.#properties;
    if (user) return `Basic ${btoa(String.fromCharCode(...toUtf8(`${user}:${password ?? ""}`)))}`;
    if (!this.#client) return token ? `Bearer ${token}` : undefined;
    const held = this.#token;
    const known = await held?.catch(() => undefined);
    if (this.#token === held && !(known && known.renewAt > Date.now()))
      this.#token = this.#fetchToken();
    this.#token ??= this.#fetchToken();
    return `Bearer ${(await this.#token).value}`;
  }

  async #withSignature(request: OutgoingRequest): Promise<OutgoingRequest> {
    const { "rest.signing-name": service = "execute-api", "rest.signing-region": stated } =
      this.#properties;
    const own = credentialsIn(this.#properties, ["rest", "client"]);
    const machine = await this.#context.ambientS3(!own);
    const credentials =
      own ??
      machine.credentials ??
      fail("credentials_missing", { file: request.url, cause: "SigV4" });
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
      region: stated ?? machine.region ?? "us-east-1",
    }).sign();
    return { ...request, headers: Object.fromEntries(signed.headers) };
  }

  /** `tableToken` is one that the catalog gave out for a single table. */
  async authorize(request: OutgoingRequest, tableToken?: string): Promise<OutgoingRequest> {
    if (tableToken) this.secrets.add(tableToken);
    const authorization = tableToken ? `Bearer ${tableToken}` : await this.#authorization();
    const authorized = {
      ...request,
      headers: { ...request.headers, ...(authorization && { authorization }) },
    };
    const { "rest.sigv4-enabled": sigv4, "rest.auth.type": type } = this.#properties;
    return sigv4?.toLowerCase() === "true" || type === "sigv4"
      ? this.#withSignature(authorized)
      : authorized;
  }
}
