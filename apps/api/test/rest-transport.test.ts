import { mkdirSync, writeFileSync } from "node:fs";
import { describe, expect, test } from "vitest";
import { proxyFor } from "../src/node/drivers/proxies.ts";
import { nodeRoutes } from "../src/node/drivers/transport.ts";
import { ca, client, host, otherCa } from "./certificates.ts";
import { startMockCatalog } from "./mock-catalog.ts";
import { startMockProxy } from "./mock-proxy.ts";
import { startServer } from "./process.ts";
import { failureOf, fixtureFacts, QUICK, untilTestEnds } from "./remote-support.ts";
import { openApi, scratchFolder } from "./support.ts";

const EVENTS = fixtureFacts("user_events");
const MUTUAL = { ...host, ca: ca.cert, requestCert: true };

function pemFiles() {
  const folder = scratchFolder();
  mkdirSync(`${folder}/authorities`);
  const texts = {
    ca: ca.cert,
    other: otherCa.cert,
    "authorities/lake": ca.cert,
    cert: client.cert,
    key: client.key,
    both: `${client.cert}\n${client.key}`,
    wrongKey: host.key,
  };
  for (const [name, text] of Object.entries(texts)) writeFileSync(`${folder}/${name}`, text);
  return folder;
}

async function behind(tls) {
  const tables = { "web.events": EVENTS.file };
  const catalog = await untilTestEnds(startMockCatalog({ tables, tls, secret: "s" }));
  const folder = pemFiles();
  /** Gives the rows. A value that starts with a slash is one of `pemFiles`. */
  async function read(settings, env = {}) {
    const placed = (values) => JSON.parse(JSON.stringify(values).replaceAll('"/', `"${folder}/`));
    const api = await openApi([], { ...QUICK, openRoute: nodeRoutes(placed(env)) });
    await api.workspace.addCatalog("c", { uri: catalog.url, credential: "s", ...placed(settings) });
    return (await (await api.tableNamed("events")).values()).sort();
  }
  return { catalog, folder, read };
}

describe("a private authority", () => {
  test.each([
    [{ "ssl.cabundle": "/ca" }, {}],
    [{ "ssl.cabundle": "/authorities" }, {}],
    [{}, { REQUESTS_CA_BUNDLE: "/ca" }],
    [{}, { CURL_CA_BUNDLE: "/ca" }],
    [{}, { REQUESTS_CA_BUNDLE: "/other", NODE_EXTRA_CA_CERTS: "/ca" }],
  ])("is trusted with %j and %j", async (settings, env) => {
    expect(await (await behind(host)).read(settings, env)).toEqual(EVENTS.rows);
  });

  test.each([[{}], [{ "ssl.cabundle": "/other" }]])("gets no request with %j", async (settings) => {
    const { catalog, read } = await behind(host);
    expect(await failureOf(read(settings))).toMatchObject({
      code: "certificate_untrusted",
      params: { setting: "ssl.cabundle" },
    });
    expect(catalog.requests).toEqual([]);
  });
});

describe("a client certificate", () => {
  const trusting = { "ssl.cabundle": "/ca" };

  test.each([
    [{ "ssl.client.cert": "/cert", "ssl.client.key": "/key" }],
    [{ "ssl.client.cert": "/both" }],
  ])("is shown with %j", async (settings) => {
    expect(await (await behind(MUTUAL)).read({ ...trusting, ...settings })).toEqual(EVENTS.rows);
  });

  test.each(["TLSv1.2", "TLSv1.3"])(
    "is asked for when it is missing, under %s",
    async (maxVersion) => {
      const failure = await failureOf((await behind({ ...MUTUAL, maxVersion })).read(trusting));
      expect(failure.code, failure.message).toBe("client_certificate_refused");
    },
  );

  test.each([
    ["ssl.cabundle", { "ssl.cabundle": "/missing" }],
    ["ssl.cabundle", { "ssl.cabundle": "/key" }],
    ["ssl.client.cert", { "ssl.client.cert": "/cert" }],
    ["ssl.client.key", { "ssl.client.cert": "/cert", "ssl.client.key": "/wrongKey" }],
    ["ssl.client.key", { "ssl.client.cert": "/cert", "ssl.client.key": client.key }],
  ])("names %s when its file is of no use (%#)", async (setting, settings) => {
    const failure = await failureOf((await behind(MUTUAL)).read({ ...trusting, ...settings }));
    expect(failure).toMatchObject({ code: "tls_file_invalid", params: { setting } });
    expect(failure.message).not.toContain("PRIVATE");
  });

  test("is refused where no driver is lent", async () => {
    const { catalog } = await behind(MUTUAL);
    const opening = (await openApi()).workspace.addCatalog("c", { uri: catalog.url, ...trusting });
    expect((await failureOf(opening)).code).toBe("transport_unavailable");
  });
});

describe("a proxy", () => {
  test("forwards plain HTTP, unless NO_PROXY has the host", async () => {
    const [{ catalog, read }, proxy] = [await behind(), await untilTestEnds(startMockProxy())];
    expect(await read({}, { HTTP_PROXY: proxy.url, NO_PROXY: "127.0.0.0/8" })).toEqual(EVENTS.rows);
    expect(proxy.seen).toEqual([]);
    catalog.requests.length = 0;
    expect(await read({}, { HTTP_PROXY: proxy.url })).toEqual(EVENTS.rows);
    expect(proxy.seen[0]).toBe(`POST ${catalog.url}/v1/oauth/tokens`);
    expect(proxy.seen).toHaveLength(catalog.requests.length);
  });

  test.each([
    ["http_proxy", undefined],
    ["https_proxy", host],
  ])("in %s that refuses is named without its password", async (setting, tls) => {
    const proxy = await untilTestEnds(startMockProxy({ login: "me:right" }));
    const env = { [setting]: proxy.url.replace("//", "//me:mistyped@") };
    expect(await failureOf((await behind(tls)).read({}, env))).toMatchObject({
      code: "unreachable",
      params: { setting, cause: `HTTP 407; ${setting}=${proxy.url}` },
    });
  });

  test("tunnels mutual TLS for the built command", async () => {
    const { catalog, folder } = await behind(MUTUAL);
    const proxy = await untilTestEnds(startMockProxy({ login: "me:p@ss" }));
    const ssl = `{ cabundle: "${folder}/ca", client: { cert: "${folder}/both" } }`;
    const settings = `catalog: { lake: { uri: "${catalog.url}", credential: s, ssl: ${ssl} } }`;
    writeFileSync(`${folder}/.pyiceberg.yaml`, settings);
    const env = { PYICEBERG_HOME: folder, HTTPS_PROXY: proxy.url.replace("//", "//me:p%40ss@") };
    const server = await startServer(["--catalog", "lake", "--data-dir", folder], { env });
    expect((await (await server.tableNamed("events")).values()).sort()).toEqual(EVENTS.rows);
    expect(new Set(proxy.seen)).toEqual(new Set([`CONNECT ${new URL(catalog.url).host}`]));
  });

  test.each([
    ["https://a.corp.example", "corp.example", false],
    ["https://corp.example", "x, .corp.example", false],
    ["https://mycorp.example", "corp.example", true],
    ["https://corp.example:8181", "corp.example:8181", false],
    ["https://corp.example:8182", "corp.example:8181", true],
    ["https://10.1.2.3", "10.0.0.0/8", false],
    ["https://11.1.2.3", "10.0.0.0/8,10.0.0.0/-1,10.0.0.0/", true],
    ["https://[::1]", "::1", false],
    ["https://corp.example", "*", false],
  ])("for %s with NO_PROXY=%s is chosen: %s", (url, NO_PROXY, isUsed) => {
    expect(proxyFor(new URL(url), undefined, { ALL_PROXY: "proxy:3128", NO_PROXY })).toEqual(
      isUsed ? { uri: "http://proxy:3128", setting: "ALL_PROXY" } : undefined,
    );
  });

  test("of another kind is refused", async () => {
    const failure = await failureOf((await behind()).read({}, { ALL_PROXY: "ftp://127.0.0.1:1" }));
    expect(failure).toMatchObject({ code: "proxy_invalid", params: { setting: "ALL_PROXY" } });
  });
});
