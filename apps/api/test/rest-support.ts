import { startMockCatalog } from "./mock-catalog.ts";
import { startMockStore } from "./mock-store.ts";
import { fixtureFacts, QUICK, untilTestEnds } from "./remote-support.ts";
import { FIXTURES, openApi } from "./support.ts";

export const EVENTS = fixtureFacts("user_events");
export const RENAME = "ALTER TABLE events RENAME COLUMN event_name TO action";
export const SECRET = "very-secret";

/** A mock catalog with `web.raw.events`, and an app that can open it as `prod`. */
export async function connected({ properties, workspace, ...options } = {}) {
  const catalog = await untilTestEnds(
    startMockCatalog({ tables: { "web.raw.events": EVENTS.file }, ...options }),
  );
  const api = await openApi([], { allowWrites: true, ...QUICK, ...workspace });
  const connect = () => api.workspace.addCatalog("prod", { uri: catalog.url, ...properties });
  const posts = () =>
    catalog.requests.filter(({ method, path }) => method === "POST" && path.includes("tables"));
  const table = async () => {
    await connect();
    return api.tableNamed("events");
  };
  return { catalog, api, connect, posts, table };
}

export const key = (id) => ({ "s3.access-key-id": id, "s3.secret-access-key": SECRET });
export const keyOf = ({ headers }) => /Credential=(\w+)/.exec(headers.authorization)?.[1];

/** The same, with the table in a mock bucket. `grantsFor` is given the bucket's endpoint. */
export async function onStore(grantsFor, workspace, options) {
  const store = await untilTestEnds(startMockStore(FIXTURES));
  const loaded = {
    "metadata-location": `s3://lake/user_events/${EVENTS.metadataFile}`,
    ...grantsFor(store.url),
  };
  const made = await connected({ loaded, workspace, ...options });
  const keys = () => new Set(store.requests.map(keyOf));
  return { ...made, store, keys, events: await made.table() };
}
