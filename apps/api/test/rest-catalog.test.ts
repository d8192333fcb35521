import { describe, expect, test } from "vitest";
import { startMockCatalog } from "./mock-catalog.ts";
import { startMockStore } from "./mock-store.ts";
import { failureOf, untilTestEnds } from "./remote-support.ts";
import { connected, EVENTS, key, onStore, RENAME, SECRET } from "./rest-support.ts";
import { FIXTURES, openApi } from "./support.ts";

describe("listing", () => {
  test("is lazy, nested and paged", async () => {
    const names = Array.from(
      { length: 1200 },
      (_, n) => `${n % 2 ? "a.数据 湖" : `ns${n % 6}`}.t${n}`,
    );
    const { api, catalog, connect } = await connected({
      tables: Object.fromEntries(names.map((name) => [name, EVENTS.file])),
      pageSize: 50,
    });
    await connect();
    expect(catalog.requests).toHaveLength(2);
    expect((await api.get("/tables?catalogs=skip")).body).toEqual({
      tables: [],
      problems: [],
      next: null,
    });
    const [{ id }] = (await api.get("/sources")).body.catalogs;
    expect((await api.get(`/sources/${id}/contents?level=a`)).body).toEqual({
      namespaces: [["a", "数据 湖"]],
      tables: [],
      next: null,
    });

    const tables = [];
    for (let cursor = ""; cursor !== null; ) {
      const { body } = await api.get(`/tables?cursor=${cursor}`);
      expect(body.tables.length).toBeLessThanOrEqual(500);
      tables.push(...body.tables);
      cursor = body.next;
    }
    expect(tables.map(({ namespace, name }) => [...namespace, name].join(".")).sort()).toEqual(
      names.sort(),
    );
    const restarted = await openApi();
    await restarted.workspace.addCatalog("renamed", { uri: `${catalog.url}/v1/` });
    expect((await restarted.table(tables.at(-1).id).values()).sort()).toEqual(EVENTS.rows);
  });

  test("goes on past a namespace that is denied", async () => {
    const { api, catalog, connect } = await connected({
      tables: { "hr.pay": EVENTS.file, "web.events": EVENTS.file },
    });
    await connect();
    catalog.intercept = ({ path }) => (path.includes("/hr/") ? [403] : undefined);
    expect((await api.get("/tables")).body).toMatchObject({
      tables: [{ name: "events" }],
      problems: [{ code: "catalog_denied" }],
    });
  });
});

describe("signing in", () => {
  test("a token is renewed when it expires, and when it is revoked", async () => {
    const { catalog, table } = await connected({
      secret: SECRET,
      properties: { credential: `id:${SECRET}` },
    });
    const events = await table();
    expect(catalog.tokens.size).toBe(1);
    const { base } = await events.detail();
    catalog.intercept = ({ method, path }) => {
      if (method !== "POST" || !path.includes("tables")) return;
      catalog.intercept = undefined;
      catalog.tokens.clear();
    };
    expect((await events.commit(RENAME, base)).status).toBe(201);

    const brief = await connected({
      secret: SECRET,
      lifetime: 0,
      properties: { credential: SECRET },
    });
    await brief.connect();
    expect(brief.catalog.tokens.size).toBe(2);
  });

  test.each([
    [{ token: "old-token" }, "token_refused"],
    [{ credential: "id:old-token" }, "sign_in_failed"],
    [{ token: "old-token\n1" }, "unreachable"],
  ])("%j fails as %s, and is not repeated in the message", async (properties, code) => {
    const failure = await failureOf((await connected({ secret: SECRET, properties })).connect());
    expect(failure.code).toBe(code);
    expect(JSON.stringify(failure)).not.toContain("old-token");
  });

  test("a wrong address is explained, and a redirect is not followed", async () => {
    const { api, catalog, connect } = await connected({ properties: { token: "t" } });
    expect(
      (await failureOf(api.workspace.addCatalog("x", { uri: `${catalog.url}/ui` }))).code,
    ).toBe("not_a_catalog");
    const elsewhere = await untilTestEnds(startMockCatalog({}));
    catalog.intercept = ({ path }) => [307, "", { location: `${elsewhere.url}${path}?session=1` }];
    expect(await failureOf(connect())).toMatchObject({
      code: "catalog_redirected",
      params: { location: elsewhere.url, setting: "uri" },
    });
    expect(elsewhere.requests).toEqual([]);
  });

  test("SigV4 signs for the named service and region", async () => {
    const properties = {
      "rest.sigv4-enabled": "true",
      "rest.signing-name": "glue",
      "rest.signing-region": "eu-west-1",
    };
    const ambientS3 = async () => ({
      credentials: { accessKeyId: "KEY", secretAccessKey: SECRET },
    });
    const { catalog, connect } = await connected({ properties, workspace: { ambientS3 } });
    await connect();
    expect(catalog.requests[0].headers.authorization).toMatch(
      /^AWS4-HMAC-SHA256 Credential=KEY\/\d{8}\/eu-west-1\/glue\/aws4_request/,
    );
  });
});

describe("storage", () => {
  test("takes the vended credentials of the longest prefix, for a rehearsal copy too", async () => {
    const { api, events, keys } = await onStore((url) => ({
      config: { "s3.endpoint": url, ...key("GENERAL") },
      "storage-credentials": [
        { prefix: "s3://lake/user_events", config: key("TABLE") },
        { prefix: "s3://lake", config: key("BUCKET") },
      ],
    }));
    const { body: copy, text } = await api.post(`${events.path}/rehearsals`);
    expect((await api.table(copy.id).values()).sort()).toEqual(EVENTS.rows);
    expect(keys()).toEqual(new Set(["TABLE"]));
    expect(text + (await api.get(events.path)).text).not.toContain(SECRET);
  });

  test("sends the machine's credentials to no endpoint that only the catalog names", async () => {
    const own = await untilTestEnds(startMockStore(FIXTURES));
    const ambientS3 = async () => ({
      endpoint: own.url,
      credentials: { accessKeyId: "MINE", secretAccessKey: SECRET },
    });
    const { api, events, store } = await onStore((url) => ({ config: { "s3.endpoint": url } }), {
      ambientS3,
    });
    expect((await api.get(`${events.path}/rows`)).body.error).toMatchObject({
      code: "endpoint_untrusted",
      params: { endpoint: store.url, setting: "s3.endpoint" },
    });
    expect([...store.requests, ...own.requests]).toEqual([]);
  });
});

describe("a commit", () => {
  const typesOf = ({ body }) =>
    JSON.parse(body).requirements.map(({ type }) => type.replace("assert-", ""));

  test("asserts what it relied on, and the main branch only if that was the data", async () => {
    const { table, posts } = await connected();
    const events = await table();
    const [first] = EVENTS.snapshotIds;
    for (const edit of [
      RENAME,
      [{ op: "restore", schemaId: 2 }],
      "ALTER TABLE events ALTER user_id SET NOT NULL",
      [{ op: "rollback", snapshotId: first }],
    ]) {
      expect((await events.commit(edit)).status).toBe(201);
    }
    const always = ["table-uuid", "current-schema-id"];
    expect(posts().map(typesOf)).toEqual([
      [...always, "last-assigned-field-id"],
      always,
      [...always, "last-assigned-field-id", "ref-snapshot-id"],
      [...always, "ref-snapshot-id"],
    ]);
    expect(JSON.parse(posts()[1].body).updates).toEqual([
      { action: "set-current-schema", "schema-id": 2 },
    ]);
    expect((await events.detail()).currentSnapshotId).toBe(first);
    expect((await events.commit("INSERT INTO events (user_id) VALUES (1)")).body.error.code).toBe(
      "insert_needs_engine",
    );
  });

  test("is checked again after a 409", async () => {
    const { catalog, table, posts } = await connected();
    const events = await table();
    catalog.intercept = ({ method }) =>
      method === "POST" && posts().length === 1 ? [409] : undefined;
    expect([(await events.commit(RENAME)).status, posts().length]).toEqual([201, 2]);

    catalog.intercept = ({ method }) => {
      const held = catalog.stateOf("web.raw.events");
      if (method !== "POST") return;
      held.metadata["current-schema-id"] = 0;
      held["metadata-location"] += ".other";
    };
    expect((await events.commit("ALTER TABLE events DROP COLUMN ip_address")).body.error.code).toBe(
      "schema_moved",
    );
  });

  test.each([["drop"], [[502]]])(
    "whose reply is %j is found, and not sent again",
    async (reply) => {
      const { catalog, table, posts } = await connected();
      const events = await table();
      catalog.intercept = ({ method }, answer) =>
        method === "POST" && answer() ? reply : undefined;
      expect(await events.commit(RENAME)).toMatchObject({
        status: 201,
        body: { currentSchemaId: 3 },
      });
      expect(posts()).toHaveLength(1);
    },
  );

  test.each([
    [503, "commit_unknown"],
    [403, "catalog_denied"],
    [400, "catalog_failed"],
  ])("that gets %i unapplied is %s", async (status, code) => {
    const { catalog, table, posts } = await connected();
    const events = await table();
    catalog.intercept = ({ method }) => (method === "POST" ? [status] : undefined);
    expect([(await events.commit(RENAME)).body.error.code, posts().length]).toEqual([code, 1]);
  });

  test("needs --allow-writes", async () => {
    const { table, posts } = await connected({ workspace: { allowWrites: false } });
    expect([(await (await table()).commit(RENAME)).status, posts().length]).toEqual([403, 0]);
  });
});
