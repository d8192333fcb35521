import { z } from "zod";
import { parseJson, printJson } from "../../formats/json.ts";
import { parseJsonInSteps } from "../../formats/large-json.ts";
import { fail } from "../../problems/problem.ts";
import { paced } from "../../problems/steps.ts";
import { fromUtf8 } from "../../schema/bytes.ts";
import type { HttpReply } from "../../storage/remote/http-client.ts";
import { explainFirstFailure } from "../../storage/remote/transport.ts";
import type { Properties } from "../../storage/storage.ts";
import type { CatalogContext } from "../context.ts";
import { Authenticator } from "./auth.ts";
import { transportOf } from "./settings.ts";

export const propertiesShape = z
  .record(z.string(), z.coerce.string())
  .nullish()
  .transform((given) => given ?? {});
const configShape = z.object({
  defaults: propertiesShape,
  overrides: propertiesShape,
  endpoints: z.array(z.string()).nullish().catch(undefined),
});
const errorShape = z.object({ error: z.object({ message: z.string() }) });

interface RequestParts {
  body?: unknown;
  tableToken?: string;
  /** With false, the catalog is spared making credentials for the table's storage. */
  readsFiles?: boolean;
}

const isSignedOut = ({ status }: HttpReply) => status === 401 || status === 419;

function jsonOf({ bytes }: HttpReply): unknown {
  try {
    return parseJson(fromUtf8(bytes));
  } catch {
    return undefined;
  }
}

/** Speaks Iceberg's REST protocol to one catalog, and only ever to the host that the user named. */
export class RestClient {
  readonly uri: string;
  /** What the catalog's configuration adds to the user's. */
  served: Properties = {};
  /** The routes that the catalog says it has, if it says. */
  endpoints: string[] = [];
  readonly #own: Properties;
  readonly #http: CatalogContext["http"];
  readonly #auth: Authenticator;
  #prefix = "";
  #separator = "%1F";

  constructor(own: Properties, context: CatalogContext) {
    this.uri = (own.uri ?? "").replace(/(\/v1)?\/*$/, "");
    this.#own = own;
    this.#http = context.http;
    this.#auth = new Authenticator({ ...own, uri: this.uri }, context);
  }

  async connect(): Promise<void> {
    const { warehouse } = this.#own;
    const reply = await this.get(
      `config${warehouse ? `?warehouse=${encodeURIComponent(warehouse)}` : ""}`,
    ).catch(explainFirstFailure);
    const config = configShape.safeParse(jsonOf(reply));
    if (
      reply.status >= 400 &&
      (reply.status !== 404 || errorShape.safeParse(jsonOf(reply)).success)
    )
      this.refuse(reply);
    if (reply.status !== 200 || !config.success)
      return fail("not_a_catalog", { location: this.uri });
    const { defaults, overrides, endpoints } = config.data;
    this.endpoints = endpoints ?? [];
    this.served = { ...defaults, ...overrides };
    const { prefix, "namespace-separator": separator } = {
      ...defaults,
      ...this.#own,
      ...overrides,
    };
    this.#prefix = prefix ? `${prefix.replace(/^\/|\/$/g, "")}/` : "";
    this.#separator = separator ?? this.#separator;
  }

  encodeNamespace(namespace: string[]): string {
    return namespace.map(encodeURIComponent).join(this.#separator);
  }

  #request(method: string, route: string, { body, tableToken, readsFiles = true }: RequestParts) {
    const own = Object.entries(this.#own).flatMap(([key, value]) =>
      key.startsWith("header.") ? [[key.slice("header.".length).toLowerCase(), value]] : [],
    );
    const headers = {
      accept: "application/json",
      ...(readsFiles && { "x-iceberg-access-delegation": "vended-credentials" }),
      ...(body !== undefined && { "content-type": "application/json" }),
      ...Object.fromEntries(own),
    };
    const url = `${this.uri}/v1/${this.#prefix}${route}`;
    const request = { url, method, headers, body: body === undefined ? body : printJson(body) };
    return async () => ({
      ...(await this.#auth.authorize(request, tableToken)),
      limit: "metadataBytes" as const,
      transport: transportOf(this.#own),
    });
  }

  async get(route: string, parts: Pick<RequestParts, "readsFiles"> = {}): Promise<HttpReply> {
    const send = () => this.#http.retrying(this.#request("GET", route, parts));
    const reply = await send();
    return isSignedOut(reply) && this.#auth.forgetToken() ? send() : reply;
  }

  /** Sent again only after a refusal to sign in, which means that nothing was applied. */
  async post(route: string, body: unknown, tableToken?: string): Promise<HttpReply> {
    const reply = await this.#http.once(this.#request("POST", route, { body, tableToken }));
    return isSignedOut(reply) && this.#auth.forgetToken()
      ? this.#http.once(this.#request("POST", route, { body }))
      : reply;
  }

  /** The body of a successful reply. */
  async parse<T>(shape: z.ZodType<T>, reply: HttpReply): Promise<T> {
    if (reply.status !== 200) this.refuse(reply);
    const body = shape.safeParse(await paced(parseJsonInSteps(reply.bytes)).catch(() => undefined));
    return body.success ? body.data : fail("not_a_catalog", { location: this.uri });
  }

  refuse(reply: HttpReply): never {
    const said = errorShape.safeParse(jsonOf(reply)).data?.error.message ?? "";
    const secrets = [...this.#auth.secrets].filter(Boolean).sort((a, b) => b.length - a.length);
    const redacted = secrets
      .reduce((text, secret) => text.replaceAll(secret, "…"), said)
      .slice(0, 300);
    const params = {
      catalog: this.uri,
      cause: `HTTP ${reply.status}${redacted && `: ${redacted}`}`,
    };
    if (isSignedOut(reply)) return fail("token_refused", params);
    return fail(reply.status === 403 ? "catalog_denied" : "catalog_failed", params);
  }
}
