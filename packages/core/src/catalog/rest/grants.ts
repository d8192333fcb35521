import { z } from "zod";
import { fail, problem, problemOf } from "../../problems/problem.ts";
import type { Problem } from "../../shapes/problem.ts";
import type { TableEntry } from "../../shapes/table.ts";
import type { HttpReply } from "../../storage/remote/http-client.ts";
import { withCanonicalScheme } from "../../storage/schemes.ts";
import type { Properties } from "../../storage/storage.ts";
import { DELEGATION, type RestClient } from "./client.ts";
import { RENEW_AT } from "./oauth.ts";
import { propertiesShape } from "./settings.ts";

const credentialsShape = z.object({
  "storage-credentials": z
    .array(z.object({ prefix: z.string(), config: propertiesShape }))
    .nullish(),
});
export const headerListsShape = z.record(z.string(), z.array(z.string()));
export const loadedShape = credentialsShape.extend({
  "metadata-location": z.string().nullish(),
  metadata: z.unknown(),
  config: propertiesShape,
  "remote-signing-config": z
    .object({ properties: propertiesShape, headers: headerListsShape.nullish() })
    .nullish(),
});

type Granted = Omit<z.infer<typeof loadedShape>, "metadata" | "metadata-location">;

/** How catalogs say that they will not, or cannot, give access to a table's files. */
const REFUSALS = [400, 403, 406, 412, 422, 500, 501];
/** A refusal may pass, and grants may state no end: after this long both are asked for again. */
const TRUSTED_MS = 300_000;
const EXPIRY = /-expires-at(-ms)?(\.|$)|^expiration-time$/;

function endOf({ config, "storage-credentials": scoped }: Granted): number {
  const ends = [config, ...(scoped ?? []).map((each) => each.config)].flatMap((properties) =>
    Object.entries(properties).flatMap(([key, value]) => (EXPIRY.test(key) ? Number(value) : [])),
  );
  // An end that has passed already says that the clocks differ. The store's refusal then decides.
  return Math.min(...ends.filter((end) => end > Date.now()));
}

/** What to ask for, from the most to the least. Some catalogs refuse a kind that they lack. */
function delegationsOf({ settings, own }: RestClient): string[] {
  const stated = settings[`header.${DELEGATION}`];
  if (stated !== undefined) return [stated];
  const signing = own["s3.access-key-id"] ? [] : ["vended-credentials,remote-signing"];
  return [...signing, "vended-credentials", ""];
}

export function checkLoadable({ endpoints, uri }: RestClient): void {
  if (!endpoints.has("loadTable")) fail("tables_unloadable", { catalog: uri });
}

/** The access that a catalog gives to one table's files, kept fresh for as long as it is used. */
export class TableGrants {
  granted: Granted = { config: {} };
  /** Why there is none, if the catalog refused it. */
  notices: Problem[] = [];
  readonly #client: RestClient;
  readonly #entry: TableEntry;
  #delegation = { value: "", untilMs: 0 };
  #renewAt = Infinity;
  #endMs = Infinity;
  #renewing: Promise<void> | undefined;

  constructor(client: RestClient, entry: TableEntry) {
    this.#client = client;
    this.#entry = entry;
  }

  /** Those that the catalog last took. */
  get headers(): Record<string, string> {
    return { [DELEGATION]: this.#delegation.value };
  }

  #take(granted: Granted): void {
    this.granted = granted;
    this.#endMs = endOf(granted);
    this.#renewAt = Date.now() + (this.#endMs - Date.now()) * RENEW_AT;
  }

  async #ask(etag: string | undefined): Promise<HttpReply> {
    const [client, route] = [this.#client, this.#client.routeOf(this.#entry)];
    if (Date.now() < this.#delegation.untilMs) {
      const reply = await client.get(route, { ...this.headers, "if-none-match": etag ?? "" });
      if (!REFUSALS.includes(reply.status)) return reply;
    }
    let refusal: HttpReply | undefined;
    for (const value of delegationsOf(client)) {
      const reply = await client.get(route, { [DELEGATION]: value });
      if (reply.status === 200) {
        this.#delegation = { value, untilMs: Date.now() + TRUSTED_MS };
        const cause = !value && refusal && client.causeOf(refusal);
        this.notices = cause ? [problem("delegation_refused", { catalog: client.uri, cause })] : [];
      }
      if (!value || !REFUSALS.includes(reply.status)) return reply;
      refusal = reply;
    }
    return refusal ?? client.get(route);
  }

  /** Loads the table, and takes its grants. Undefined if it still has this ETag. */
  async load(etag?: string) {
    checkLoadable(this.#client);
    const reply = await this.#ask(etag);
    if (etag && reply.status === 304) return undefined;
    if (reply.status === 404) fail("table_not_found", { id: this.#entry.id });
    const loaded = await this.#client.parse(loadedShape, reply);
    const { metadata, "metadata-location": stated, ...granted } = loaded;
    this.#take(granted);
    return { metadata, stated, bytes: reply.bytes.length, etag: reply.headers.get("etag") };
  }

  async #renew(): Promise<void> {
    const client = this.#client;
    if (client.endpoints.has("loadCredentials") && this.granted["storage-credentials"]?.length) {
      const reply = await client.get(`${client.routeOf(this.#entry)}/credentials`, this.headers);
      const fresh = reply.status === 200 ? await client.parse(credentialsShape, reply) : {};
      if (fresh["storage-credentials"]?.length) return this.#take({ ...this.granted, ...fresh });
    }
    await this.load();
  }

  /** Reads that are refused together wait for one renewal. */
  renew(): Promise<void> {
    this.#renewing ??= this.#renew().finally(() => {
      this.#renewing = undefined;
    });
    return this.#renewing;
  }

  /** The catalog's settings for a path, with the credentials of the longest prefix. */
  async servedFor(path: string): Promise<Properties> {
    if (Date.now() >= this.#renewAt)
      await this.renew().catch((error) => {
        if (Date.now() >= this.#endMs) throw error;
        // What is held serves until it ends.
        problemOf(error);
        this.#renewAt = this.#endMs;
      });
    const fitting = (this.granted["storage-credentials"] ?? []).filter(({ prefix }) =>
      path.startsWith(withCanonicalScheme(prefix)),
    );
    const [longest] = fitting.sort((a, b) => b.prefix.length - a.prefix.length);
    return { ...this.#client.served, ...this.granted.config, ...longest?.config };
  }
}
