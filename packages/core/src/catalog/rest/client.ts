import { z } from "zod";
import { printJson } from "../../formats/json.ts";
import { parseJsonInSteps } from "../../formats/large-json.ts";
import { fail, problem } from "../../problems/problem.ts";
import { paced } from "../../problems/steps.ts";
import type { Problem } from "../../shapes/problem.ts";
import type { HttpReply } from "../../storage/remote/http-client.ts";
import { explainFirstFailure } from "../../storage/remote/transport.ts";
import type { Properties } from "../../storage/storage.ts";
import type { TableName } from "../catalog.ts";
import type { CatalogContext } from "../context.ts";
import { Authenticator } from "./auth.ts";
import { Endpoints } from "./endpoints.ts";
import { icebergErrorShape, isSignedOut, jsonOf, refuseRedirect, statusOf } from "./replies.ts";
import { bareUri, headersIn, mergedSettings, propertiesShape, transportTo } from "./settings.ts";

export const DELEGATION = "x-iceberg-access-delegation";

const configShape = z.object({
  defaults: propertiesShape,
  overrides: propertiesShape,
  endpoints: z.array(z.string()).nullish().catch(undefined),
});

export interface RequestParts {
  body?: unknown;
  tableToken?: string;
  /** Over those of the settings. An empty one is not sent. */
  headers?: Record<string, string>;
}

/** Speaks Iceberg's REST protocol to one catalog, and only ever to hosts that the user named. */
export class RestClient {
  /** As the user gave it. */
  readonly uri: string;
  readonly own: Properties;
  /** What the catalog's configuration says, and the part of it that goes before the user's. */
  served: Properties = {};
  overrides: Properties = {};
  /** The user's settings and the catalog's, in the protocol's order. */
  settings: Properties;
  endpoints = new Endpoints();
  notices: Problem[] = [];
  readonly #http: CatalogContext["http"];
  readonly #auth: Authenticator;
  #prefix = "";

  constructor(own: Properties, context: CatalogContext) {
    this.uri = bareUri(own.uri);
    if (own["ssl.client.key"] && !own["ssl.client.cert"])
      fail("rest_setting_missing", { setting: "ssl.client.cert" });
    this.own = own;
    this.settings = mergedSettings(own, {}, {}).settings;
    this.#http = context.http;
    this.#auth = new Authenticator(own, context);
  }

  async connect(): Promise<void> {
    const { warehouse } = this.own;
    const reply = await this.get(
      `config${warehouse ? `?warehouse=${encodeURIComponent(warehouse)}` : ""}`,
    ).catch(explainFirstFailure);
    const config = configShape.safeParse(jsonOf(reply));
    const isCatalogs = reply.status !== 404 || icebergErrorShape.safeParse(jsonOf(reply)).success;
    if (reply.status >= 300 && isCatalogs)
      this.refuse(reply, [400, 404].includes(reply.status) ? "warehouse" : undefined);
    if (reply.status !== 200 || !config.success)
      return fail("not_a_catalog", { location: this.uri, setting: "uri" });
    const { defaults, overrides, endpoints } = config.data;
    const { settings, refused } = mergedSettings(this.own, defaults, overrides);
    this.endpoints = new Endpoints(endpoints ?? []);
    this.served = { ...defaults, ...overrides };
    this.overrides = overrides;
    this.settings = settings;
    this.#prefix = settings.prefix ? `${settings.prefix.replace(/^\/|\/$/g, "")}/` : "";
    const params = { catalog: this.uri, settings: refused.join("`, `") };
    this.notices = refused.length ? [problem("served_settings_refused", params)] : [];
  }

  encodeNamespace(namespace: string[]): string {
    return namespace.map(encodeURIComponent).join(this.settings["namespace-separator"] || "%1F");
  }

  routeOf({ namespace, name }: TableName): string {
    return `namespaces/${this.encodeNamespace(namespace)}/tables/${encodeURIComponent(name)}`;
  }

  urlOf(route: string): string {
    return `${bareUri(this.settings.uri)}/v1/${this.#prefix}${route}`;
  }

  #request(method: string, url: string, { body, tableToken, headers: given }: RequestParts) {
    const all = {
      accept: "application/json",
      [DELEGATION]: "vended-credentials",
      ...headersIn(this.settings),
      ...given,
      ...(body !== undefined && { "content-type": "application/json" }),
    };
    const headers = Object.fromEntries(Object.entries(all).filter(([, value]) => value));
    const request = { url, method, headers, body: body === undefined ? body : printJson(body) };
    return async () => ({
      ...(await this.#auth.authorize(request, this.settings, tableToken)),
      limit: "metadataBytes" as const,
      transport: transportTo(url, this.own),
    });
  }

  /** For a request that changes nothing. The caller answers for where `url` leads. */
  async ask(method: string, url: string, parts: RequestParts): Promise<HttpReply> {
    const send = () => this.#http.retrying(this.#request(method, url, parts));
    const reply = await send();
    return isSignedOut(reply) && !parts.tableToken && this.#auth.forgetToken() ? send() : reply;
  }

  get(route: string, headers?: RequestParts["headers"]): Promise<HttpReply> {
    return this.ask("GET", this.urlOf(route), { headers });
  }

  /** Sent again only after a refusal to sign in, which means that nothing was applied. */
  async post(route: string, parts: RequestParts): Promise<HttpReply> {
    const send = (sent: RequestParts) =>
      this.#http.once(this.#request("POST", this.urlOf(route), sent));
    const reply = await send(parts);
    return isSignedOut(reply) && this.#auth.forgetToken()
      ? send({ ...parts, tableToken: undefined })
      : reply;
  }

  /** The body of a successful reply. */
  async parse<T>(shape: z.ZodType<T>, reply: HttpReply): Promise<T> {
    if (reply.status !== 200) this.refuse(reply);
    const body = shape.safeParse(await paced(parseJsonInSteps(reply.bytes)).catch(() => undefined));
    return body.success ? body.data : fail("not_a_catalog", { location: this.uri });
  }

  /** Whether what was asked for exists. A catalog with one level calls a nested name a bad request. */
  isThere(reply: HttpReply): boolean {
    if (![200, 400, 404].includes(reply.status)) this.refuse(reply);
    return reply.status === 200;
  }

  causeOf(reply: HttpReply): string {
    return `HTTP ${statusOf(reply, this.#auth.secrets)}`;
  }

  refuse(reply: HttpReply, setting?: string): never {
    refuseRedirect(reply, this.urlOf(""), "uri");
    const params = { catalog: this.uri, cause: this.causeOf(reply), ...(setting && { setting }) };
    if (isSignedOut(reply))
      return fail("token_refused", { ...params, setting: this.#auth.setting });
    return fail(reply.status === 403 ? "catalog_denied" : "catalog_failed", params);
  }
}
