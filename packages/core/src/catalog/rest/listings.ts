import { z } from "zod";
import { viewFromJson } from "../../metadata/view.ts";
import { fail } from "../../problems/problem.ts";
import type { HttpReply } from "../../storage/remote/http-client.ts";
import { flagIn } from "../../storage/remote/settings.ts";
import type { ViewHandle } from "../catalog.ts";
import { isBelow } from "../known-names.ts";
import { shownCatalog } from "../names.ts";
import type { RestClient } from "./client.ts";
import { wholeNumberIn } from "./settings.ts";

const PAGE_SIZE = 500;
/** The protocol has the first spelling, and some catalogs the second. */
const paging = { "next-page-token": z.string().nullish(), nextPageToken: z.string().nullish() };
const namespacesShape = z.object({
  namespaces: z.array(z.array(z.string())).default([]),
  ...paging,
});
const namesShape = z.object({
  identifiers: z.array(z.object({ name: z.string() })).default([]),
  ...paging,
});
const viewShape = z.object({ "metadata-location": z.string().nullish(), metadata: z.unknown() });

/** How catalogs answer a route that they lack. */
const NO_SUCH_ROUTE = [400, 404, 405, 406, 501];

export interface Page<Item> {
  items: Item[];
  token?: string;
}

const NONE: Page<never> = { items: [] };

export async function allPages<Item>(read: (token: string) => Promise<Page<Item>>) {
  const items: Item[] = [];
  for (let token: string | undefined = ""; token !== undefined; ) {
    const page: Page<Item> = await read(token);
    for (const item of page.items) items.push(item);
    token = page.token;
  }
  return items;
}

/** One page at a time of what lies directly in a namespace. An empty token asks for the first. */
export function restListings(name: string, client: RestClient) {
  const { endpoints, settings } = client;
  const size = wholeNumberIn(settings, "rest-page-size", 1) ?? PAGE_SIZE;
  const paged = (token: string) => `pageToken=${encodeURIComponent(token)}&pageSize=${size}`;
  const placeOf = (namespace: string[]) => [shownCatalog(name), ...namespace].join(".");
  const unoffered = (namespace: string[]) =>
    fail("listing_unoffered", { place: placeOf(namespace) });

  function tokenAfter(last: string, page: Pick<z.infer<typeof namesShape>, keyof typeof paging>) {
    const token = page["next-page-token"] || page.nextPageToken || undefined;
    return token === last ? fail("listing_endless", { catalog: client.uri }) : token;
  }

  async function namesIn(reply: HttpReply, token: string): Promise<Page<string>> {
    const page = await client.parse(namesShape, reply);
    return { items: page.identifiers.map((each) => each.name), token: tokenAfter(token, page) };
  }

  async function askForTables(namespace: string[], token: string): Promise<HttpReply> {
    if (!endpoints.has("listTables")) unoffered(namespace);
    return client.get(`namespaces/${client.encodeNamespace(namespace)}/tables?${paged(token)}`);
  }

  return {
    async namespaces(parent: string[], token: string): Promise<Page<string[]>> {
      if (!endpoints.has("listNamespaces")) return parent.length ? NONE : unoffered(parent);
      const under = parent.length ? `parent=${client.encodeNamespace(parent)}&` : "";
      const reply = await client.get(`namespaces?${under}${paged(token)}`);
      // Catalogs with one level, Glue among them, refuse a parent or ignore it.
      if (parent.length && !token && [400, 406, 501].includes(reply.status)) return NONE;
      if (reply.status === 403)
        fail("namespaces_unlisted", { place: placeOf(parent), cause: client.causeOf(reply) });
      const page = await client.parse(namespacesShape, reply);
      const items = page.namespaces.filter((levels) => isBelow(parent, levels));
      return { items, token: tokenAfter(token, page) };
    },

    tables: async (namespace: string[], token: string) =>
      namesIn(await askForTables(namespace, token), token),

    /** By listing its tables, since that is what it is opened for. */
    async hasNamespace(namespace: string[]): Promise<boolean> {
      const reply = await askForTables(namespace, "");
      return client.isThere(reply);
    },

    async views(namespace: string[], token: string): Promise<Page<ViewHandle>> {
      const hasViews = endpoints.areStated
        ? endpoints.has("listViews")
        : flagIn(settings, "view-endpoints-supported");
      if (hasViews === false) return NONE;
      const route = `namespaces/${client.encodeNamespace(namespace)}/views`;
      const reply = await client.get(`${route}?${paged(token)}`);
      if (!hasViews && !token && NO_SUCH_ROUTE.includes(reply.status)) return NONE;
      const page = await namesIn(reply, token);
      const items = page.items.map(
        (view): ViewHandle => ({
          name: { catalog: name, namespace, name: view },
          async load() {
            const reply = await client.get(`${route}/${encodeURIComponent(view)}`);
            const loaded = await client.parse(viewShape, reply);
            return viewFromJson(loaded.metadata, loaded["metadata-location"] ?? view);
          },
        }),
      );
      return { ...page, items };
    },
  };
}
