import { describe, expect, onTestFinished, test, vi } from "vitest";
import { startMockServer } from "./mock-server.ts";
import { untilTestEnds } from "./remote-support.ts";
import { connected, EVENTS, key, keyOf, onStore, RENAME, SECRET } from "./rest-support.ts";

const isLoad = ({ method, path }) => method === "GET" && path.endsWith("/events");
const delegationOf = ({ headers }) => headers["x-iceberg-access-delegation"];
const failureIn = async ({ api, events }) => (await api.get(`${events.path}/rows`)).body.error;

describe("delegation", () => {
  test.each([
    [/remote-signing/, ["vended-credentials,remote-signing", "vended-credentials"], []],
    [
      /vended/,
      ["vended-credentials,remote-signing", "vended-credentials", undefined],
      ["delegation_refused"],
    ],
  ])("that is refused for %s is asked for with less", async (refused, asked, notices) => {
    const { catalog, table } = await connected();
    const events = await table();
    catalog.intercept = (request) =>
      refused.test(delegationOf(request) ?? "") ? [403, { message: "No" }] : undefined;
    expect((await events.detail()).notices.map(({ code }) => code)).toEqual(notices);
    await events.detail();
    expect(catalog.requests.filter(isLoad).map(delegationOf)).toEqual([...asked, asked.at(-1)]);
    expect((await events.commit(RENAME)).status).toBe(201);
  });

  test("that the user has set is the only one", async () => {
    const properties = { "header.X-Iceberg-Access-Delegation": "remote-signing" };
    const { api, catalog, table } = await connected({ properties });
    const events = await table();
    catalog.intercept = () => [403];
    expect((await api.get(events.path)).body.error.code).toBe("catalog_denied");
    expect(catalog.requests.filter(isLoad).map(delegationOf)).toEqual(["remote-signing"]);
  });
});

test("a table whose scans the catalog wants to plan says so", async () => {
  const { table } = await connected({ loaded: { config: { "scan-planning-mode": "server" } } });
  expect((await (await table()).detail()).notices).toMatchObject([{ code: "planning_is_servers" }]);
});

test("a table is polled by its ETag", async () => {
  const { api, catalog, table } = await connected();
  const [events, statuses] = [await table(), []];
  catalog.intercept = (request, answer) => {
    if (!isLoad(request)) return;
    const [, body] = answer();
    const etag = `"${btoa(body["metadata-location"])}"`;
    statuses.push(request.headers["if-none-match"] === etag ? 304 : 200);
    return statuses.at(-1) === 304 ? [304] : [200, body, { etag }];
  };
  const first = await events.detail();
  expect(await events.detail()).toEqual(first);
  expect(statuses).toEqual([200, 304]);
  expect((await events.commit(RENAME)).body.currentSchemaId).toBe(first.currentSchemaId + 1);
  statuses.length = 0;
  await api.get(`${events.path}?fresh=true`);
  expect(statuses.at(-1)).toBe(200);
});

describe("vended credentials", () => {
  const FILE = `s3://lake/user_events/${EVENTS.metadataFile}`;

  test("that the store calls expired are renewed in the middle of a request", async () => {
    const { catalog, store, events, keys } = await onStore((url) => ({
      config: { "s3.endpoint": url, ...key("OLD") },
    }));
    store.intercept = (request) => {
      if (keyOf(request) !== "OLD" || !request.path.endsWith(".parquet")) return;
      Object.assign(catalog.stateOf("web.raw.events").config, key("NEW"));
      return [400, "<Error><Code>ExpiredToken</Code></Error>"];
    };
    expect((await events.values()).sort()).toEqual(EVENTS.rows);
    expect(keys()).toEqual(new Set(["OLD", "NEW"]));
  });

  test("are renewed once before their end, by the route for that", async () => {
    vi.useFakeTimers({ toFake: ["Date"] });
    onTestFinished(() => vi.useRealTimers());
    const vended = (id) => ({
      "storage-credentials": [
        {
          prefix: "s3://lake",
          config: { ...key(id), "s3.session-token-expires-at-ms": Date.now() + 3_600_000 },
        },
      ],
    });
    const routes = ["", "/{n}/tables", "/{n}/tables/{t}", "/{n}/tables/{t}/credentials"];
    const { api, catalog, store, events } = await onStore(
      (url) => ({ config: { "s3.endpoint": url }, ...vended("OLD") }),
      {},
      { config: { endpoints: routes.map((route) => `GET /v1/{prefix}/namespaces${route}`) } },
    );
    const { storage } = (await api.workspace.open(events.id)).handle;
    catalog.requests.length = store.requests.length = 0;
    catalog.intercept = () => [200, vended("NEW")];
    await storage.read(FILE);
    vi.setSystemTime(Date.now() + 3_500_000);
    await Promise.all([storage.read(FILE), storage.read(FILE)]);
    expect(store.requests.map(keyOf)).toEqual(["OLD", "NEW", "NEW"]);
    expect(catalog.requests.map(({ path }) => path.split("/").at(-1))).toEqual(["credentials"]);
  });
});

describe("remote signing", () => {
  function sign({ body }) {
    const { uri } = JSON.parse(body);
    const headers = { Authorization: [`Signed ${new URL(uri).pathname}`], Host: ["ignored"] };
    return [200, { uri, headers }, { "cache-control": "private" }];
  }
  const isSigning = ({ method, path }) => method === "POST" && path.includes("sign");

  /** The bucket takes only what was signed. */
  async function signedBy(config, { properties, grants } = {}) {
    const made = await onStore(
      (url) => ({
        config: { "s3.endpoint": url, "client.region": "eu-west-1", ...config },
        ...grants,
      }),
      {},
      { properties: { token: SECRET, ...properties } },
    );
    made.catalog.intercept = (request) => (isSigning(request) ? sign(request) : undefined);
    made.store.intercept = ({ path, headers }) =>
      headers.authorization === `Signed ${path}` ? undefined : [403];
    return { ...made, signings: () => made.catalog.requests.filter(isSigning) };
  }
  const ENABLED = { "s3.remote-signing-enabled": "true" };

  test.each([
    [{ "s3.signer": "S3V4RestSigner" }, "/v1/aws/s3/sign", SECRET],
    [{ ...ENABLED, "signer.endpoint": "v1/sign/7", token: "of-table" }, "/v1/sign/7", "of-table"],
  ])("with %j goes to %s", async (config, path, token) => {
    const { events, store, signings } = await signedBy(config);
    expect((await events.values()).sort()).toEqual(EVENTS.rows);
    const [first] = signings();
    expect([first.path, first.headers.authorization]).toEqual([path, `Bearer ${token}`]);
    expect(JSON.parse(first.body)).toMatchObject({ region: "eu-west-1", headers: {} });
    expect(JSON.stringify(store.requests)).not.toContain(token);
  });

  test("passes on a remote-signing-config, and keeps a signature that it may keep", async () => {
    const given = { properties: { grant: "7" }, headers: { "X-Grant": ["a", "b"] } };
    const { api, events, signings } = await signedBy(ENABLED, {
      grants: { "remote-signing-config": given },
    });
    const { storage } = (await api.workspace.open(events.id)).handle;
    for (const start of [0, 10])
      await storage.read("s3://lake/user_events/expected.json", { start, end: start + 10 });
    const [only, ...others] = signings().filter(({ body }) => body.includes("expected.json"));
    expect([only.path, only.headers["x-grant"], JSON.parse(only.body).properties, others]).toEqual([
      "/v1/lake/namespaces/web%1Fraw/tables/events/sign",
      "a, b",
      given.properties,
      [],
    ]);
  });

  test("on another host gets the token only once the user names that host", async () => {
    const signer = await untilTestEnds(startMockServer(sign));
    for (const served of [
      { "s3.signer.uri": signer.url },
      { "s3.signer.endpoint": `${signer.url}/s` },
    ])
      expect(await failureIn(await signedBy({ ...ENABLED, ...served }))).toMatchObject({
        code: "signer_untrusted",
        params: { signer: signer.url, setting: "s3.signer.uri" },
      });
    expect(signer.requests).toEqual([]);
    const named = { "s3.signer.uri": signer.url };
    const { events } = await signedBy({ ...ENABLED, ...named }, { properties: named });
    expect((await events.values()).sort()).toEqual(EVENTS.rows);
    expect(signer.requests[0].headers.authorization).toBe(`Bearer ${SECRET}`);
  });

  test("loads the table again when its grant has run out", async () => {
    const { catalog, events } = await signedBy({ ...ENABLED, "s3.signer.endpoint": "sign/old" });
    catalog.intercept = (request) => {
      if (request.path !== "/sign/old") return isSigning(request) ? sign(request) : undefined;
      catalog.stateOf("web.raw.events").config["s3.signer.endpoint"] = "sign/new";
      return [403];
    };
    expect((await events.values()).sort()).toEqual(EVENTS.rows);
  });

  test("that is refused, or of an unknown kind, is explained", async () => {
    const made = await signedBy(ENABLED);
    made.catalog.intercept = (request) =>
      isSigning(request) ? [403, { message: "Not yours" }] : undefined;
    expect(await failureIn(made)).toMatchObject({
      code: "signing_refused",
      params: { cause: "HTTP 403: Not yours" },
    });
    expect((await failureIn(await signedBy({ "s3.signer": "Other" }))).code).toBe(
      "signer_unsupported",
    );
  });

  test("can be switched off for keys of the user's own", async () => {
    const properties = { "s3.remote-signing-enabled": "false", ...key("MINE") };
    const { store, events, keys, signings } = await signedBy(ENABLED, { properties });
    store.intercept = undefined;
    expect((await events.values()).sort()).toEqual(EVENTS.rows);
    expect([keys(), signings()]).toEqual([new Set(["MINE"]), []]);
  });
});
