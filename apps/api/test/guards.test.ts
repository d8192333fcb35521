import { mkdirSync, renameSync, symlinkSync, writeFileSync } from "node:fs";
import { describe, expect, test } from "vitest";
import { startMockCatalog } from "./mock-catalog.ts";
import { startMockStore } from "./mock-store.ts";
import { runCommand, startServer } from "./process.ts";
import { fixtureFacts, untilTestEnds } from "./remote-support.ts";
import { copyOfFixture, editMetadata, FIXTURES, openApi, scratchFolder } from "./support.ts";

describe("a table's paths", () => {
  const codeOf = async (api, table) => (await api.get(`${table.path}/rows`)).body.error?.code;

  test("do not follow a link out of its source, unless that place is allowed", async () => {
    const [folder, outside] = [copyOfFixture("user_events"), scratchFolder()];
    renameSync(`${folder}/data`, `${outside}/data`);
    symlinkSync(`${outside}/data`, `${folder}/data`, "junction");
    const read = async (options) => {
      const api = await openApi([folder], options);
      return codeOf(api, await api.tableNamed("user_events"));
    };
    expect([await read(), await read({ allowedLocations: [outside] })]).toEqual([
      "path_outside",
      undefined,
    ]);
  });

  test("lead to no other folder, scheme or host", async () => {
    const store = await untilTestEnds(startMockStore(FIXTURES));
    const api = await openApi([], { ambientS3: async () => ({ endpoint: store.url }) });
    const table = await api.create("CREATE TABLE t (a int); INSERT INTO t VALUES (1)");
    const { folder } = await table.detail();
    for (const path of [
      `${folder}/../x.avro`,
      `${FIXTURES}/x.avro`,
      "s3://lake/x.avro",
      `${store.url}/metadata/x.avro`,
    ]) {
      await editMetadata(table, ({ snapshots }) =>
        Object.assign(snapshots[0], { "manifest-list": path }),
      );
      expect(await codeOf(api, table)).toBe("path_outside");
    }
    expect(store.requests).toEqual([]);
  });
});

describe("the command", { timeout: 60_000 }, () => {
  test("with an access token serves only who has it, and only the sources it was given", async () => {
    const server = await startServer(["--data-dir", scratchFolder()], {
      env: { BERGSCOPE_TOKEN: "open-sesame" },
    });
    const ask = (path, headers, init) =>
      fetch(server.url + path, { headers, redirect: "manual", ...init });
    for (const path of ["/", "/api/v1/tables", "/?token=wrong"])
      expect((await ask(path)).status).toBe(401);
    const cookie = (await ask("/?token=open-sesame")).headers.get("set-cookie");
    expect(cookie).toContain("HttpOnly");
    expect((await ask("/api/v1/tables", { cookie: cookie.split(";")[0] })).status).toBe(200);
    const headers = { authorization: "Bearer open-sesame", "content-type": "application/json" };
    const opening = await ask("/api/v1/sources", headers, {
      method: "POST",
      body: JSON.stringify({ location: FIXTURES }),
    });
    expect((await opening.json()).error.code).toBe("sources_fixed");
  });

  test("takes catalogs from PyIceberg's settings, and keeps their secrets to them", async () => {
    const tables = { "db.events": fixtureFacts("user_events").file };
    const [catalog, other] = await Promise.all(
      [{ tables, secret: "very-secret" }, {}].map((each) => untilTestEnds(startMockCatalog(each))),
    );
    const home = scratchFolder();
    writeFileSync(
      `${home}/.pyiceberg.yaml`,
      `catalog:\n  my-prod:\n    uri: ${catalog.url}\n    warehouse: 007\n    header:\n      X-Team: data\n  old:\n    type: dynamodb\n`,
    );
    const env = { PYICEBERG_HOME: home, PYICEBERG_CATALOG__MY_PROD__CREDENTIAL: "id:very-secret" };
    const server = await startServer(["--catalog", "my-prod", "--data-dir", home], { env });
    expect(await (await server.tableNamed("events")).values()).toHaveLength(
      fixtureFacts("user_events").rows.length,
    );
    const config = catalog.requests.find(({ path }) => path === "/v1/config");
    expect([config.query.get("warehouse"), config.headers["x-team"]]).toEqual(["007", "data"]);
    expect((await server.get("/sources")).body).toMatchObject({
      configured: ["my-prod", "old"],
      catalogs: [{ name: "my-prod" }],
    });

    expect((await server.post("/sources", { catalog: other.url })).status).toBe(201);
    await server.post("/sources", {
      catalog: catalog.url,
      properties: { "oauth2-server-uri": `${other.url}/v1/oauth/tokens` },
    });
    expect(JSON.stringify(other.requests)).not.toMatch(/very-secret|authorization/);
    expect((await server.post("/sources", { catalog: "old" })).body.error.code).toBe(
      "catalog_unsupported",
    );
    expect((await server.post("/sources", { catalog: "none" })).body.error.message).toContain(
      "my-prod, old",
    );
  });

  test("does not quote a broken settings file", async () => {
    const home = scratchFolder();
    writeFileSync(`${home}/.pyiceberg.yaml`, 'catalog:\n  a:\n    token: "very-secret\n');
    const { stderr } = await runCommand(["--catalog", "a", "--data-dir", home], {
      env: { PYICEBERG_HOME: home },
    }).ended;
    expect(stderr).toMatch(
      /^`.*\.pyiceberg\.yaml` is not valid YAML at line \d\. Correct it and try again\.\n$/,
    );
  });

  test("reads S3 with an AWS profile", async () => {
    const [store, home] = [await untilTestEnds(startMockStore(FIXTURES)), scratchFolder()];
    mkdirSync(`${home}/data`);
    const profile = {
      region: "eu-west-1",
      endpoint_url: store.url,
      aws_access_key_id: "PROFILE",
      aws_secret_access_key: "s",
    };
    writeFileSync(
      `${home}/config`,
      `[profile lake]\n${Object.entries(profile)
        .map((pair) => pair.join(" = "))
        .join("\n")}\n`,
    );
    const env = { AWS_CONFIG_FILE: `${home}/config`, AWS_PROFILE: "lake" };
    await startServer(["s3://lake/user_events", "--data-dir", `${home}/data`], { env });
    expect(store.requests[0].headers.authorization).toMatch(
      /Credential=PROFILE\/\d+\/eu-west-1\/s3/,
    );
  });
});
