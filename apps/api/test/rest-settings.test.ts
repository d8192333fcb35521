import { rmSync, symlinkSync, writeFileSync } from "node:fs";
import { describe, expect, onTestFinished, test, vi } from "vitest";
import { catalogSettings } from "../src/node/catalog-settings.ts";
import { startMockCatalog } from "./mock-catalog.ts";
import { failureOf, untilTestEnds } from "./remote-support.ts";
import { connected, EVENTS, key, onStore, RENAME, SECRET } from "./rest-support.ts";
import { openApi, scratchFolder } from "./support.ts";

const formOf = ({ body }) => Object.fromEntries(new URLSearchParams(body));
const BLOCK = {
  "auth.type": "oauth2",
  "auth.oauth2.client_id": "id",
  "auth.oauth2.client_secret": SECRET,
};

describe("a token request", () => {
  test("by credential has the headers, the client in its form, and the scope catalog", async () => {
    const properties = { credential: `id:${SECRET}`, "header.Polaris-Realm": "eu" };
    const { catalog, connect } = await connected({ secret: SECRET, properties });
    await connect();
    expect(catalog.requests.map(({ headers }) => headers["polaris-realm"])).toEqual([
      "eu",
      "eu",
      "eu",
    ]);
    expect(formOf(catalog.requests[0])).toEqual({
      grant_type: "client_credentials",
      client_id: "id",
      client_secret: SECRET,
      scope: "catalog",
    });
  });

  test.each([[undefined], ["all"]])(
    "by the auth block is Basic, with the scope %s",
    async (scope) => {
      const properties = { ...BLOCK, ...(scope && { "auth.oauth2.scope": scope }) };
      const { catalog, connect } = await connected({ secret: SECRET, properties });
      await connect();
      expect(catalog.requests[0].headers.authorization).toBe(`Basic ${btoa(`id:${SECRET}`)}`);
      expect(formOf(catalog.requests[0])).toEqual({ grant_type: "client_credentials", scope });
    },
  );

  test("by the auth block takes no header to another host, and keeps the margin", async () => {
    const service = await untilTestEnds(startMockCatalog({ secret: SECRET }));
    const properties = {
      ...BLOCK,
      "auth.oauth2.token_url": `${service.url}/v1/oauth/tokens`,
      "auth.oauth2.refresh_margin": "3600",
      "header.x-api-key": "mine",
    };
    await (await connected({ properties })).connect();
    expect(service.requests.map(({ headers }) => headers["x-api-key"])).toEqual([
      undefined,
      undefined,
    ]);
  });

  test("that is refused gives the service's words and the setting", async () => {
    const { catalog, connect } = await connected({ properties: { credential: `id:${SECRET}` } });
    catalog.intercept = () => [400, { error: "invalid_scope", error_description: `Not ${SECRET}` }];
    expect(await failureOf(connect())).toMatchObject({
      code: "sign_in_failed",
      params: { status: "400: invalid_scope: Not …", setting: "scope" },
    });
  });
});

test.each([
  [{ "auth.type": "noop", token: "t" }, undefined],
  [
    { "auth.type": "basic", "auth.basic.username": "me", "auth.basic.password": "p" },
    "Basic bWU6cA==",
  ],
  [{ "rest.auth.type": "oauth2", token: "t" }, "Bearer t"],
])("%j signs in as %s", async (properties, expected) => {
  const { catalog, connect } = await connected({ properties });
  await connect();
  expect(catalog.requests[0].headers.authorization).toBe(expected);
});

test.each([
  [{ "auth.type": "kerberos", token: "t" }, "auth_unsupported", "auth.type"],
  [{ "auth.type": "custom", "auth.impl": "my.Auth" }, "auth_unsupported", "auth.type"],
  [{ "rest.auth.type": "com.example.Auth" }, "auth_unsupported", "rest.auth.type"],
  [{ "auth.type": "oauth2" }, "rest_setting_missing", "auth.oauth2.client_secret"],
  [{ "auth.type": "basic" }, "rest_setting_missing", "auth.basic.username"],
  [{ "ssl.client.key": "key.pem" }, "rest_setting_missing", "ssl.client.cert"],
  [{ "rest-page-size": "0" }, "rest_setting_invalid", "rest-page-size"],
  [{ "header.x-team": "数据" }, "rest_setting_invalid", "header.x-team"],
])("%j is refused as %s", async (properties, code, setting) => {
  const { connect } = await connected({ properties });
  expect(await failureOf(connect())).toMatchObject({ code, params: { setting } });
});

test("SigV4 takes client.region and client.profile-name", async () => {
  const ambientS3 = async (_, { profile }) => ({
    region: "us-west-2",
    credentials: { accessKeyId: profile?.name ?? "DEFAULT", secretAccessKey: SECRET },
  });
  const { catalog, connect } = await connected({
    properties: {
      "rest.sigv4-enabled": "True",
      "client.region": "cn-north-1",
      "client.profile-name": "LAKE",
    },
    config: { overrides: { "client.profile-name": "ADMIN" } },
    workspace: { ambientS3 },
  });
  await connect();
  const signed = expect.stringMatching(/Credential=LAKE\/\d{8}\/cn-north-1\/execute-api\//);
  expect(catalog.requests.map(({ headers }) => headers.authorization)).toEqual([signed, signed]);
});

describe("what a catalog serves", () => {
  test("goes before the user's settings as a default, and after them as an override", async () => {
    const { catalog, table, posts } = await connected({
      properties: { "header.x-b": "own", "header.X-C": "own", "rest-page-size": "7" },
      config: {
        defaults: {
          "header.X-A": "default",
          "header.X-B": "default",
          "header.Content-Type": "application/x-amz-json-1.1",
          "rest-page-size": "200",
          token: "served",
        },
        overrides: { "header.x-c": "override" },
      },
    });
    await (await table()).commit(RENAME);
    expect(posts()[0].headers).toMatchObject({
      "x-a": "default",
      "x-b": "own",
      "x-c": "override",
      "content-type": "application/json",
      authorization: "Bearer served",
    });
    expect(catalog.requests[1].query.get("pageSize")).toBe("7");
  });

  test("overrides the region of the storage, and not the user's endpoint", async () => {
    const own = { ...key("MINE"), "s3.region": "us-west-2" };
    const config = {
      overrides: { "s3.region": "eu-north-1", "s3.endpoint": "http://127.0.0.1:1" },
    };
    const { store, events } = await onStore(
      (url) => void Object.assign(own, { "s3.endpoint": url }),
      {},
      { properties: own, config },
    );
    expect((await events.values()).sort()).toEqual(EVENTS.rows);
    expect(store.requests[0].headers.authorization).toMatch(/=MINE\/\d+\/eu-north-1\//);
  });

  test("may move the address on its own host", async () => {
    const { api, catalog } = await connected();
    catalog.intercept = ({ path }) =>
      path === "/main/v1/config"
        ? [200, { overrides: { uri: catalog.url, prefix: "lake" } }]
        : undefined;
    await api.workspace.addCatalog("prod", { uri: `${catalog.url}/main` });
    expect((await (await api.tableNamed("events")).values()).sort()).toEqual(EVENTS.rows);
  });

  test("sends no secret elsewhere, and the user is told", async () => {
    const other = await untilTestEnds(startMockCatalog({}));
    const overrides = { uri: other.url, "oauth2-server-uri": other.url, audience: "payroll" };
    const { api, catalog } = await connected({
      secret: SECRET,
      lifetime: 0,
      config: { overrides },
    });
    const properties = { uri: catalog.url, credential: SECRET };
    const { problems } = await api.workspace.openSource({ name: "prod", properties });
    expect(problems).toMatchObject([
      {
        code: "served_settings_refused",
        params: { settings: "audience`, `oauth2-server-uri`, `uri" },
      },
    ]);
    expect((await (await api.tableNamed("events")).values()).sort()).toEqual(EVENTS.rows);
    expect(other.requests).toEqual([]);
    expect(catalog.requests.map(({ body }) => body).join()).not.toContain("payroll");
  });
});

test.each([
  [{ message: "Account is locked" }, "HTTP 400: Account is locked"],
  [{ Message: "Account is locked" }, "HTTP 400: Account is locked"],
  [{ errors: [{ code: 1, message: "Locked" }] }, "HTTP 400: Locked"],
  [{ detail: `No ${SECRET} here` }, "HTTP 400: No … here"],
  ["upstream\nis down", "HTTP 400: upstream is down"],
  ["<html><title>Bad gateway</title><body>…</body></html>", "HTTP 400: Bad gateway"],
  [{ other: "shape" }, "HTTP 400"],
])("the error body %j is given as %s", async (body, cause) => {
  const { catalog, connect } = await connected({ properties: { token: SECRET } });
  catalog.intercept = () => [400, body];
  expect((await failureOf(connect())).params.cause).toBe(cause);
});

describe("the settings file", () => {
  function configure(text) {
    const home = scratchFolder();
    writeFileSync(`${home}/.pyiceberg.yaml`, text);
    vi.stubEnv("PYICEBERG_HOME", home);
    onTestFinished(() => vi.unstubAllEnvs());
  }

  test("gives an address the token of its own warehouse, and guesses none", async () => {
    const uri = "http://127.0.0.1:1";
    configure(`catalog:
      a: { uri: "${uri}", warehouse: a, token: for-a }
      b: { uri: "${uri}/", warehouse: b, token: for-b }`);
    expect(await catalogSettings.resolve(`${uri}?warehouse=b`)).toEqual({
      name: "b",
      properties: { uri, warehouse: "b", token: "for-b" },
    });
    for (const address of [uri, `${uri}?warehouse=c`])
      expect(await failureOf(catalogSettings.resolve(address))).toMatchObject({
        code: "catalog_ambiguous",
        params: { known: "a, b" },
      });
    expect((await catalogSettings.resolve(uri, true)).properties).toEqual({ uri });
  });

  test("is read in any letter case, and an empty variable leaves its value", async () => {
    configure("\uFEFFCatalog:\r\n  Prod:\r\n    URI: http://127.0.0.1:1\r\n    Token: t\r\n");
    vi.stubEnv("PYICEBERG_CATALOG__PROD__TOKEN", "");
    expect((await catalogSettings.resolve("prod")).properties).toEqual({
      uri: "http://127.0.0.1:1",
      token: "t",
    });
  });

  test.skipIf(process.platform === "win32")("that cannot be read is not passed over", async () => {
    configure("");
    const file = `${process.env.PYICEBERG_HOME}/.pyiceberg.yaml`;
    rmSync(file);
    symlinkSync(file, file);
    expect((await failureOf(catalogSettings.resolve("prod"))).code).toBe("settings_unreadable");
  });

  test("keeps apart two catalogs that differ only in their tokens", async () => {
    const { api, catalog, table, posts } = await connected({ properties: { token: "t" } });
    const { id: unnamed } = await table();
    configure(`catalog:
      a: { uri: "${catalog.url}", token: for-a }
      b: { uri: "${catalog.url}", token: for-b }`);
    const [a, b] = await Promise.all(["a", "b"].map((name) => catalogSettings.resolve(name)));
    const both = await openApi([], { allowWrites: true });
    await both.workspace.openSources([a, b]);
    for (const name of ["a", "b"]) {
      const { tables } = await both.workspace.lookUp(`${name}.web.raw.events`);
      await both.table(tables[0].id).commit(`ALTER TABLE events ADD COLUMN ${name} int`);
    }
    expect(posts().map(({ headers }) => headers.authorization)).toEqual([
      "Bearer for-a",
      "Bearer for-b",
    ]);

    // A link that does not say which is meant opens only while there is no choice.
    expect((await both.get(`/tables/${unnamed}`)).status).toBe(404);
    const one = await openApi();
    await one.workspace.openSources([b]);
    expect((await one.table(unnamed).values()).length).toBe(EVENTS.rows.length);
    expect((await api.get(`/tables/${unnamed}`)).status).toBe(200);
  });
});
