import { z } from "zod";
import { effectsOf, showsCommit } from "../../metadata/effects.ts";
import { parseMetadataPaced } from "../../metadata/parse.ts";
import { fail, hasCode, problemOf } from "../../problems/problem.ts";
import type { TableEntry } from "../../shapes/table.ts";
import { normalPath, relativeTo } from "../../storage/paths.ts";
import { openStorage } from "../../storage/registry.ts";
import { pause } from "../../storage/remote/http-client.ts";
import { schemeOf, traitsOf, withCanonicalScheme } from "../../storage/schemes.ts";
import type { Properties } from "../../storage/storage.ts";
import type { Pointer, TableHandle } from "../catalog.ts";
import { type CatalogContext, catalogTable, flagReason } from "../context.ts";
import { propertiesShape, type RestClient } from "./client.ts";
import { commitRequest } from "./commit.ts";

const loadedShape = z.object({
  "metadata-location": z.string().nullish(),
  metadata: z.unknown(),
  config: propertiesShape,
  "storage-credentials": z
    .array(z.object({ prefix: z.string(), config: propertiesShape }))
    .nullish(),
});

const COMMIT_STATUS_POLLS = 4;

const routeOf = (client: RestClient, { namespace, name }: TableEntry) =>
  `namespaces/${client.encodeNamespace(namespace)}/tables/${encodeURIComponent(name)}`;

async function loadTable(client: RestClient, entry: TableEntry, readsFiles: boolean) {
  const reply = await client.get(routeOf(client, entry), { readsFiles });
  if (reply.status === 404) fail("table_not_found", { id: entry.id });
  const {
    metadata,
    "metadata-location": stated,
    ...grants
  } = await client.parse(loadedShape, reply);
  const parse = () => parseMetadataPaced(metadata, stated ?? entry.name);
  return { stated, grants, parse, bytes: reply.bytes.length };
}

export const peekTable = async (client: RestClient, entry: TableEntry) =>
  (await loadTable(client, entry, false)).parse();

/** Gives a function that loads a table anew. Its storage always has the latest vended credentials. */
export function restTable(
  client: RestClient,
  entry: TableEntry,
  own: Properties,
  context: CatalogContext,
) {
  const { cache, http, allowWrites } = context;
  let granted: Pick<z.infer<typeof loadedShape>, "config" | "storage-credentials"> = { config: {} };

  function servedFor(path: string): Properties {
    const fitting = (granted["storage-credentials"] ?? []).filter(({ prefix }) =>
      path.startsWith(withCanonicalScheme(prefix)),
    );
    const [longest] = fitting.sort((a, b) => b.prefix.length - a.prefix.length);
    return { ...client.served, ...granted.config, ...longest?.config };
  }
  const storage = openStorage(context, { own, servedFor });

  /** A catalog elsewhere has no say over this machine's files, or over which web hosts it asks. */
  function checkPlace(file: string): void {
    const isNear = /^https?:\/\/(localhost|127\.[\d.]+|\[::1\])[:/]/i.test(`${client.uri}/`);
    const isAllowed = context.allowed.some((folder) => relativeTo(folder, file));
    const isReadHere = !schemeOf(file) || traitsOf(file)?.namesHost;
    if (isReadHere && !isNear && !isAllowed) fail("path_outside", { file });
  }

  async function current(): Promise<Pointer> {
    const { stated, grants, parse, bytes } = await loadTable(client, entry, true);
    granted = grants;
    const metadata = await (stated
      ? cache.get(`${client.uri}\n${stated}`, parse, () => bytes * 4)
      : parse());
    const file = normalPath(stated ?? `${metadata.location}/metadata/current.metadata.json`);
    checkPlace(file);
    return { file, metadata, readOnlyReason: flagReason(allowWrites), notices: [] };
  }

  const commit: TableHandle["commit"] = async ({ metadata: base }, staged) => {
    const request = commitRequest(base, staged);
    const identifier = { namespace: entry.namespace, name: entry.name };
    const reply = await client
      .post(routeOf(client, entry), { identifier, ...request }, granted.config.token)
      .catch((error) => {
        if (!hasCode(error, "unreachable")) throw error;
      });
    if (reply?.status === 409) return false;
    if (reply && reply.status < 300) return true;
    if (reply && reply.status < 500 && reply.status !== 408) client.refuse(reply);
    // It may have been applied, or may yet be: so it is looked for, and never sent again.
    const effects = effectsOf(base, staged.updates);
    for (let look = 0; look < COMMIT_STATUS_POLLS; look++) {
      const now = await current().catch((error) => void problemOf(error));
      if (now && showsCommit(now.metadata, effects)) return true;
      await pause(http.options.backoffMs * 2 ** look);
    }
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
