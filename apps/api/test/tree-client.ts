import { openApi } from "./support.ts";

/** The tree routes of one table. `ask` gives the whole reply; the others insist on success. */
export function treeClient(api, table) {
  const ask = (route, query = {}) => {
    const given = Object.entries(query).filter(
      ([, value]) => value !== null && value !== undefined,
    );
    return api.get(`${table.path}/tree${route}?${new URLSearchParams(given)}`);
  };
  async function get(route, query) {
    const { status, text, body } = await ask(route, query);
    if (status !== 200) throw new Error(text);
    return body;
  }
  async function all(route, query) {
    const items = [];
    for (let cursor = ""; cursor !== null; ) {
      const page = await get(`/${route}`, { ...query, cursor });
      items.push(...page[route]);
      cursor = page.next;
    }
    return items;
  }
  return {
    ask,
    all,
    tree: (query) => get("", query),
    search: (query) => get("/search", query),
    inspect: ({ path, manifest, offset }, moment) =>
      get("/node", { path, manifest, offset, ...moment }),
  };
}

export async function openTree(folder) {
  const api = await openApi([folder]);
  const table = api.table((await api.get("/tables")).body.tables[0].id);
  return { api, table, ...treeClient(api, table) };
}

export const manifestsOf = (tree) => tree.groups.flatMap((group) => group.manifests);
export const filesOf = (tree) => manifestsOf(tree).flatMap(({ listed }) => listed?.first ?? []);
