import { effectsOf, showsCommit } from "../../metadata/effects.ts";
import type { TableMetadata } from "../../metadata/model.ts";
import { parseMetadataPaced } from "../../metadata/parse.ts";
import { fail, hasCode, problem } from "../../problems/problem.ts";
import type { TableEntry } from "../../shapes/table.ts";
import { normalPath, relativeTo } from "../../storage/paths.ts";
import { openStorage } from "../../storage/registry.ts";
import { schemeOf, traitsOf } from "../../storage/schemes.ts";
import type { Pointer, TableHandle, TableName } from "../catalog.ts";
import { lookForCommit } from "../commit-outcome.ts";
import { type CatalogContext, catalogTable, flagReason } from "../context.ts";
import { DELEGATION, type RestClient } from "./client.ts";
import { commitRequest } from "./commit.ts";
import { checkLoadable, loadedShape, TableGrants } from "./grants.ts";
import { notOverridden } from "./settings.ts";
import { remoteSigner } from "./signer.ts";

/** The catalog is spared making credentials for the table's storage, unless the settings ask for them. */
function loadUndelegated(client: RestClient, name: TableName, query = "") {
  checkLoadable(client);
  const delegation = client.settings[`header.${DELEGATION}`] ?? "";
  return client.get(client.routeOf(name) + query, { [DELEGATION]: delegation });
}

export async function peekTable(client: RestClient, entry: TableEntry) {
  const reply = await loadUndelegated(client, entry);
  if (reply.status === 404) fail("table_not_found", { id: entry.id });
  const loaded = await client.parse(loadedShape, reply);
  return parseMetadataPaced(loaded.metadata, loaded["metadata-location"] ?? entry.name);
}

/** By GET, since the reply to a HEAD has no words for a refusal. */
export async function hasTable(client: RestClient, name: TableName): Promise<boolean> {
  return client.isThere(await loadUndelegated(client, name, "?snapshots=refs"));
}

/** Gives a function that loads a table anew. Its storage always has the latest vended credentials. */
export function restTable(client: RestClient, entry: TableEntry, context: CatalogContext) {
  const { cache, http, allowWrites } = context;
  const grants = new TableGrants(client, entry);
  const storage = openStorage(context, {
    get own() {
      return notOverridden(client.own, { ...client.overrides, ...grants.granted.config });
    },
    servedFor: (path) => grants.servedFor(path),
    ...remoteSigner(client, entry, grants),
  });
  const readOnlyReason = client.endpoints.has("updateTable")
    ? flagReason(allowWrites)
    : problem("read_only_endpoints", { catalog: client.uri });
  const keyOf = (stated: string) => `${client.uri}\n${stated}`;
  let last: { stated: string; etag: string } | undefined;

  /** A catalog elsewhere has no say over this machine's files, or over which web hosts it asks. */
  function checkPlace(file: string): void {
    const isNear = /^https?:\/\/(localhost|127\.[\d.]+|\[::1\])[:/]/i.test(`${client.uri}/`);
    const isAllowed = context.allowed.some((folder) => relativeTo(folder, file));
    const isReadHere = !schemeOf(file) || traitsOf(file)?.namesHost;
    if (isReadHere && !isNear && !isAllowed) fail("path_outside", { file });
  }

  /** A version that is still cached is asked for by its ETag, so that polling moves no metadata. */
  async function version(): Promise<{ stated?: string | null; metadata: TableMetadata }> {
    const before = last;
    const held = before && cache.peek<TableMetadata>(keyOf(before.stated));
    const loaded = await grants.load(held && before.etag);
    if (!loaded) return held ? { stated: before.stated, metadata: held } : version();
    const { stated, bytes, etag } = loaded;
    const parse = () => parseMetadataPaced(loaded.metadata, stated ?? entry.name);
    last = stated && etag ? { stated, etag } : undefined;
    const metadata = await (stated ? cache.get(keyOf(stated), parse, () => bytes * 4) : parse());
    return { stated, metadata };
  }

  async function current(): Promise<Pointer> {
    const { stated, metadata } = await version();
    const file = normalPath(stated ?? `${metadata.location}/metadata/current.metadata.json`);
    checkPlace(file);
    const planning = { ...client.served, ...grants.granted.config }["scan-planning-mode"];
    const planned =
      planning === "server" ? [problem("planning_is_servers", { catalog: client.uri })] : [];
    return { file, metadata, readOnlyReason, notices: [...grants.notices, ...planned] };
  }

  const commit: TableHandle["commit"] = async ({ metadata: base }, staged) => {
    const request = commitRequest(base, staged);
    const identifier = { namespace: entry.namespace, name: entry.name };
    const reply = await client
      .post(client.routeOf(entry), {
        body: { identifier, ...request },
        tableToken: grants.granted.config.token,
        headers: grants.headers,
      })
      .catch((error) => {
        if (!hasCode(error, "unreachable")) throw error;
      });
    if (reply?.status === 409) return false;
    if (reply && reply.status < 300) return true;
    if (reply && reply.status < 500 && reply.status !== 408) client.refuse(reply);
    const effects = effectsOf(base, staged.updates);
    const outcomeIn = ({ metadata }: Pointer) => showsCommit(metadata, effects) || undefined;
    if (await lookForCommit(http, current, outcomeIn)) return true;
    return fail("commit_unknown", {
      catalog: client.uri,
      cause: reply ? `HTTP ${reply.status}` : "no reply",
    });
  };

  return async (): Promise<TableHandle> => {
    // The load that finds the table also serves the first question about its version.
    let fresh: Pointer | undefined = await current();
    return {
      ...catalogTable(entry, fresh, storage, context),
      async current() {
        const known = fresh;
        fresh = undefined;
        return known ?? current();
      },
      commitsRemotely: true,
      commit,
    };
  };
}
