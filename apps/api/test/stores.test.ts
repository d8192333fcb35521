import { readFileSync, writeFileSync } from "node:fs";
import { describe, expect, test } from "vitest";
import { openStorage } from "../../../packages/core/src/storage/registry.ts";
import { HttpClient } from "../../../packages/core/src/storage/remote/http-client.ts";
import { startMockCatalog } from "./mock-catalog.ts";
import { startMockServer } from "./mock-server.ts";
import { startMockStore } from "./mock-store.ts";
import { BARE_MACHINE, failureOf, fixtureFacts, QUICK, untilTestEnds } from "./remote-support.ts";
import { FIXTURES, openApi, scratchFolder } from "./support.ts";

const keys = (id) => ({ "s3.access-key-id": id, "s3.secret-access-key": "very-secret" });
const s3Error = (code) => `<Error><Code>${code}</Code></Error>`;

/** A storage whose every store is this one server. */
async function storageOn(handle, { own, ...hooks } = {}, context = {}) {
  const server = await untilTestEnds(startMockServer(handle));
  const places = ["s3.endpoint", "gcs.service.host", "adls.account-host", "hdfs.web-uri"];
  const storage = openStorage(
    {
      http: new HttpClient(QUICK.http),
      ambientS3: async () => ({}),
      ambientStores: BARE_MACHINE,
      ...context,
    },
    { own: { ...Object.fromEntries(places.map((key) => [key, server.url])), ...own }, ...hooks },
  );
  return { storage, server, requests: server.requests };
}

/** Answers each request without a network, to see where it would have gone. */
function recordingHttp(...replies) {
  const sent = [];
  const retrying = async (prepare) => {
    sent.push(await prepare());
    const [status, text = "", headers = {}] = replies.shift() ?? [200];
    return { status, headers: new Headers(headers), bytes: new TextEncoder().encode(text) };
  };
  return { sent, context: { http: { retrying }, ambientS3: async () => ({}) } };
}

describe("S3", () => {
  const moved = (region) => [301, s3Error("PermanentRedirect"), { "x-amz-bucket-region": region }];

  test("follows a bucket to its region, and goes straight there from then on", async () => {
    const { sent, context } = recordingHttp(moved("cn-northwest-1"));
    const storage = openStorage(context, { own: { ...keys("K"), "client.region": "cn-north-1" } });
    for (const name of ["a", "b"]) await storage.read(`s3://lake/${name}`);
    expect(sent.map(({ url }) => url)).toEqual([
      "https://lake.s3.cn-north-1.amazonaws.com.cn/a",
      "https://lake.s3.cn-northwest-1.amazonaws.com.cn/a",
      "https://lake.s3.cn-northwest-1.amazonaws.com.cn/b",
    ]);
    expect(sent[2].headers.authorization).toContain("/cn-northwest-1/s3/");
  });

  test.each([
    ["eu-west-1", { "s3.region": "us-east-2", "s3.resolve-region": "false" }, "wrong_region"],
    ["example.test/", {}, "remote_failed"],
  ])("does not follow to %s with %j", async (region, own, code) => {
    const { sent, context } = recordingHttp(moved(region));
    expect((await failureOf(openStorage(context, { own }).read("s3://lake/a"))).code).toBe(code);
    expect(sent).toHaveLength(1);
  });

  test("takes only the user's proxy, and encrypts what it writes", async () => {
    const { sent, context } = recordingHttp();
    const own = { ...keys("K"), "s3.server-side-encryption": "aws:kms", "s3.sse-kms-key-id": "k" };
    const proxy = { "s3.proxy-uri": "http://proxy" };
    await openStorage(context, { own, servedFor: () => proxy }).replace(
      "s3://lake/a",
      Uint8Array.of(1),
    );
    await openStorage(context, { own: proxy }).read("s3://lake/a");
    expect(sent.map(({ transport }) => transport?.proxy.uri)).toEqual([undefined, "http://proxy"]);
    expect(sent[0].headers.authorization).toContain(
      "x-amz-server-side-encryption;x-amz-server-side-encryption-aws-kms-key-id",
    );
  });

  test("gives up on a silent store after its time-outs", async () => {
    const own = { "s3.connect-timeout": "0.01", "s3.request-timeout": "0.01" };
    const { storage, server } = await storageOn(() => [200], { own });
    server.intercept = () => new Promise(() => {});
    expect((await failureOf(storage.read("s3://lake/a"))).params.cause).toBe("timed out");
  });

  test("sends what the catalog signed, and then asks the machine for no credentials", async () => {
    const asked = [];
    const ambientS3 = async (withCredentials) => void asked.push(withCredentials) ?? {};
    const signRequest = async (_, { url }) => ({
      url: `${url}?signed`,
      headers: { Authorization: "theirs" },
    });
    const { storage, requests } = await storageOn(() => [200, "x"], { signRequest }, { ambientS3 });
    await storage.read("s3://lake/a");
    expect([requests[0].headers.authorization, requests[0].query.has("signed")]).toEqual([
      "theirs",
      true,
    ]);
    expect(asked).toEqual([false]);
  });
});

test("OSS takes the bucket in its host, and its own header for a new file", async () => {
  const { sent, context } = recordingHttp([409, s3Error("FileAlreadyExists")]);
  const storage = openStorage(context, { own: { ...keys("K"), "s3.region": "cn-hangzhou" } });
  expect(await storage.create("oss://lake/a", Uint8Array.of(1))).toBe(false);
  expect(sent[0].url).toBe("https://lake.oss-cn-hangzhou.aliyuncs.com/a");
  expect(sent[0].headers).toHaveProperty("x-oss-forbid-overwrite", "true");
  expect(sent[0].headers).not.toHaveProperty("if-none-match");
});

const AZURE = "abfss://lake@a.dfs.core.windows.net";

describe.each([
  ["s3://lake", keys, [400, s3Error("ExpiredToken")]],
  ["gs://lake", (id) => ({ "gcs.oauth2.token": id, "gcs.oauth2.token-expires-at": "1" }), [401]],
  [AZURE, (id) => ({ "adls.sas-token.a": `se=2020-01-01&sig=${id}` }), [403]],
])("vended credentials for %s", (root, vend, refusal) => {
  const takesNew = ({ headers, query }) =>
    `${headers.authorization}${query}`.includes("NEW_ONE") ? [200, "x"] : refusal;

  test.each([
    ["are renewed when they have expired", "NEW_ONE", undefined],
    ["are renewed only once", "OLD_ONE", "credentials_expired"],
  ])("%s", async (_, next, code) => {
    const ids = ["OLD_ONE"];
    const hooks = { servedFor: async () => vend(ids.at(-1)), renew: async () => ids.push(next) };
    const { storage } = await storageOn(takesNew, hooks);
    const failure = await failureOf(storage.read(`${root}/a`));
    expect([failure?.code, ids.length]).toEqual([code, 2]);
    expect(JSON.stringify([failure])).not.toContain("OLD_ONE");
  });
});

const azurePage = (name, next) =>
  `\ufeff<EnumerationResults><Blobs><Blob><Name>t/${name}</Name></Blob></Blobs><NextMarker>${next}</NextMarker></EnumerationResults>`;
const gcsPage = (name, nextPageToken) =>
  JSON.stringify({ kind: "storage#objects", items: [{ name: `t/${name}` }], nextPageToken });
const s3Page = (name, next) =>
  `<ListBucketResult><Contents><Key>t/${name}</Key></Contents><NextContinuationToken>${next}</NextContinuationToken></ListBucketResult>`;

describe.each([
  ["s3://lake", s3Page, "continuation-token"],
  ["gs://lake", gcsPage, "pageToken"],
  [AZURE, azurePage, "marker"],
])("a listing of %s", (root, page, token) => {
  test("is read to its last page", async () => {
    const { storage } = await storageOn(({ query }) => [
      200,
      query.get(token) === "1+/" ? page("007 ", "") : page("a", "1+/"),
    ]);
    expect((await storage.list(`${root}/t`)).map(({ name }) => name)).toEqual(["a", "007 "]);
  });

  test.each([
    ["is cut short", page("a", "").slice(0, -9)],
    ["is a web page", "<html></html>"],
    ["never ends", page("a", "same")],
  ])("that %s is refused", async (_, body) => {
    const { storage } = await storageOn(() => [200, body]);
    expect((await failureOf(storage.list(`${root}/t`))).code).toBe("store_reply_invalid");
  });
});

test("a reply that is too large is named without its SAS", async () => {
  const own = { "adls.sas-token": "sig=very-secret" };
  const { storage } = await storageOn(() => [200, "", { "content-length": 2 ** 40 }], { own });
  const failure = await failureOf(storage.read(`${AZURE}/a`));
  expect(failure.code).toBe("limit_exceeded");
  expect(JSON.stringify(failure)).not.toContain("very-secret");
});

test.each([
  ["wants Kerberos", [401, "", { "www-authenticate": "Negotiate" }], "hdfs_kerberos"],
  ["is an RPC port", [404, "It looks like an HTTP request"], "store_reply_invalid"],
  ["is silent", "drop", "webhdfs_unreachable"],
])("an HDFS that %s is explained", async (_, reply, code) => {
  const { storage } = await storageOn(() => reply);
  expect((await failureOf(storage.list("hdfs://lake/t"))).code).toBe(code);
});

test("a table with files in a second bucket says how to allow it", async () => {
  const { file, rows } = fixtureFacts("user_events");
  const text = readFileSync(file, "utf8");
  const split = `${scratchFolder()}/v1.metadata.json`;
  const second = text.replace(
    /("manifest-list": ?")[^"]*(\/metadata\/)/g,
    "$1s3://second/user_events$2",
  );
  writeFileSync(split, second);
  const store = await untilTestEnds(startMockStore(FIXTURES));
  const loaded = { "metadata-location": "s3://lake/user_events/metadata/v1.metadata.json" };
  const catalog = await untilTestEnds(startMockCatalog({ tables: { "db.events": split }, loaded }));
  async function rowsWith(allowedLocations) {
    const api = await openApi([], { allowedLocations });
    await api.workspace.addCatalog("prod", { uri: catalog.url, "s3.endpoint": store.url });
    const table = await api.tableNamed("events");
    return (
      (await api.get(`${table.path}/rows`)).body.error?.message ?? (await table.values()).sort()
    );
  }
  expect(await rowsWith([])).toContain("`--allow-location s3://second`");
  expect(await rowsWith(["s3://second"])).toEqual(rows);
});
