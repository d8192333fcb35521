import { Readable } from "node:stream";
import { describe, expect, test } from "vitest";
import { startMockStore } from "./mock-store.ts";
import { failureOf, fixtureFacts, QUICK, untilTestEnds } from "./remote-support.ts";
import { FIXTURES, openApi } from "./support.ts";

const credentials = { accessKeyId: "KEY", secretAccessKey: "very-secret", sessionToken: "session" };

async function onStore({ root = FIXTURES, http, ...settings } = {}) {
  const store = await untilTestEnds(startMockStore(root));
  const ambientS3 = async () => ({ endpoint: store.url, credentials, ...settings });
  const api = await openApi([], { allowWrites: true, ambientS3, http: { ...QUICK.http, ...http } });
  const open = (location) => api.post("/sources", { location });
  return { store, api, open };
}

test("a warehouse in a bucket is found by paged listings, read by range, and not written", async () => {
  const { store, api, open } = await onStore();
  expect((await open("s3a://lake/")).body.tables).toHaveLength(10);
  const table = await api.tableNamed("history_and_partitions");
  expect((await table.values()).sort()).toEqual(fixtureFacts("history_and_partitions").rows);
  expect(
    store.requests.filter(({ path, headers }) => path.endsWith(".parquet") && !headers.range),
  ).toEqual([]);
  expect(await table.detail()).toMatchObject({ source: "s3", writable: false });
  expect((await table.commit([{ op: "add", name: "n", type: "int" }])).status).toBe(403);
});

test("a table on a web server is found by its hint, and gets no credentials", async () => {
  const made = await openApi();
  const original = await made.create("CREATE TABLE t (a int); INSERT INTO t VALUES (1)");
  const { store, api, open } = await onStore({ root: made.sandboxFolder });
  store.intercept = ({ path }) => (path.endsWith("version-hint.text") ? [200, "1"] : undefined);
  const { tables } = (await open(`${store.url}/lake/sandbox/t`)).body;
  expect(await api.table(tables[0].id).values()).toEqual(await original.values());
  expect(store.requests.filter(({ headers }) => headers.authorization)).toEqual([]);
});

test("an address that was pasted with %20 is not encoded again", async () => {
  const made = await openApi();
  await made.create("CREATE TABLE `my 表` (a int); INSERT INTO `my 表` VALUES (1)");
  const { store, api, open } = await onStore({ root: made.sandboxFolder });
  const [{ id, name }] = (await open(encodeURI(`${store.url}/lake/sandbox/my 表`))).body.tables;
  expect([name, await api.table(id).values()]).toEqual(["my 表", [[1]]]);
});

describe("a store in trouble", () => {
  test("that cuts its ranges short is asked for the rest, and one that sends none is named", async () => {
    const { store, api, open } = await onStore();
    await open("s3://lake/user_events");
    const table = await api.tableNamed("user_events");
    const cutTo = (length) => (_, answer) => {
      const [status, bytes, headers] = answer();
      return [
        status,
        status === 206 && bytes.length > 99 ? bytes.subarray(0, length) : bytes,
        headers,
      ];
    };
    store.intercept = cutTo(0);
    expect((await api.get(`${table.path}/rows`)).body.error.code).toBe("reply_short");
    store.intercept = cutTo(99);
    expect((await table.values()).sort()).toEqual(fixtureFacts("user_events").rows);
  });

  test("whose chunked reply never ends is refused at the limit", async () => {
    const { store, open } = await onStore();
    const chunk = new Uint8Array(1 << 20);
    store.intercept = () => [
      200,
      new Readable({
        read() {
          this.push(chunk);
        },
      }),
    ];
    const { error } = (await open(`${store.url}/lake/t/metadata/v1.metadata.json`)).body;
    expect(error).toMatchObject({ code: "limit_exceeded", params: { limit: "metadataBytes" } });
  }, 30_000);

  test("is asked again after throttling, a cut line and silence", async () => {
    const { store, api, open } = await onStore({ http: { timeoutMs: 1500 } });
    const troubles = [
      [503, "<Error><Code>SlowDown</Code></Error>"],
      "drop",
      undefined,
      [429],
      new Promise(() => {}),
    ];
    store.intercept = () => troubles.shift();
    expect((await open("s3://lake/user_events")).status).toBe(201);
    expect((await (await api.tableNamed("user_events")).values()).sort()).toEqual(
      fixtureFacts("user_events").rows,
    );
    expect(troubles).toEqual([]);
  }, 30_000);

  test("has only so many requests at once", async () => {
    const { store, api, open } = await onStore({ http: { concurrency: 2 } });
    await open("s3://lake/user_events");
    let [running, most] = [0, 0];
    store.intercept = async () => {
      most = Math.max(most, ++running);
      await new Promise((resolve) => setTimeout(resolve, 20));
      running--;
    };
    expect((await (await api.tableNamed("user_events")).preview([])).before.files).toHaveLength(3);
    expect(most).toBeLessThanOrEqual(2);
  });

  const error = (code) =>
    `<Error><Code>${code}</Code><Message>session very-secret</Message></Error>`;
  test.each([
    [[403, error("SignatureDoesNotMatch")], {}, "access_denied"],
    [[403, error("AccessDenied")], { credentials: undefined }, "credentials_missing"],
    [[400, error("ExpiredToken")], {}, "credentials_expired"],
    [[301, error("PermanentRedirect"), { "x-amz-bucket-region": "eu-west-1" }], {}, "wrong_region"],
    [[503, error("SlowDown")], {}, "remote_failed"],
    ["drop", {}, "unreachable"],
  ])("that answers %j is explained", async (reply, settings, code) => {
    const { store, api } = await onStore(settings);
    store.intercept = () => reply;
    const failure = await failureOf(api.workspace.addSource("s3://lake/user_events"));
    expect(failure.code).toBe(code);
    expect(JSON.stringify(failure)).not.toMatch(/session|very-secret/);
  });
});

test.each([
  ["viewfs://cluster/t", "scheme_unsupported"],
  ["abfss://container:password@account.dfs.core.windows.net/t", "location_has_secret"],
  ["gs://password@lake/t", "location_has_secret"],
  ["https://user:password@127.0.0.1/t", "location_has_secret"],
  ["https://127.0.0.1/t?signature=password", "location_has_secret"],
  ["s3://lake/a/../b", "location_invalid"],
])("%s is refused as %s", async (location, code) => {
  const { store, open } = await onStore();
  const { body, text } = await open(location);
  expect([body.error.code, store.requests]).toEqual([code, []]);
  expect(text).not.toMatch(/[:=]password/);
});
