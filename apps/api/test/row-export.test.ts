import { once } from "node:events";
import { readdirSync, rmSync } from "node:fs";
import { rowDiffShape } from "@bergscope/core/shapes";
import { expect, onTestFinished, test, vi } from "vitest";
import { fileStorage } from "../src/node/file-storage.ts";
import { locate } from "../src/node/locations.ts";
import { createServer, listen } from "../src/node/server.ts";
import { openApi } from "./support.ts";

async function tableWith(sql) {
  const api = await openApi();
  const table = await api.create(sql);
  const fetched = (rest) => api.app.request(`/api/v1${table.path}/rows/${rest}`);
  // Response.text() would drop the byte order mark.
  const text = async (rest) => Buffer.from(await (await fetched(rest)).arrayBuffer()).toString();
  return { api, table, fetched, text };
}

const THREE_COMMITS = `CREATE TABLE t (k int); INSERT INTO t VALUES (1); INSERT INTO t VALUES (2); INSERT INTO t VALUES (3)`;

test("values stay exact, and nested ones have names", async () => {
  const { text } = await tableWith(`
    CREATE TABLE t (n bigint, d decimal(38, 2), x double, ts timestamp_ntz, s string,
      r struct<\`2\`: int, \`1\`: array<bigint>>, m map<string, int>, i map<int, struct<a: int>>);
    INSERT INTO t VALUES (-9223372036854775807, -123456789012345678901234567890.10, -0.0, TIMESTAMP_NTZ '2026-01-02 03:04:05.000006', '订单',
      named_struct('2', 5, '1', array(7)), map('__proto__', 1), map(3, named_struct('a', NULL))),
      (NULL, NULL, CAST('-Infinity' AS double), NULL, '', NULL, NULL, NULL)`);
  expect((await text("export")).split("\r\n")).toEqual([
    "\uFEFFn,d,x,ts,s,r,m,i",
    '-9223372036854775807,-123456789012345678901234567890.10,-0.0,2026-01-02T03:04:05.000006,订单,"{""2"":5,""1"":[""7""]}","{""__proto__"":1}","[{""key"":3,""value"":{""a"":null}}]"',
    `,,'-Infinity,,"",,,`,
    "",
  ]);
  expect(await text("export?format=jsonl&where=n<0")).toBe(
    '{"n":"-9223372036854775807","d":"-123456789012345678901234567890.10","x":-0.0,"ts":"2026-01-02T03:04:05.000006","s":"订单","r":{"2":5,"1":["7"]},"m":{"__proto__":1},"i":[{"key":3,"value":{"a":null}}]}\n',
  );
});

test("text that a spreadsheet would run stays text, and can be had back", async () => {
  const { table, text } = await tableWith("CREATE TABLE t (`=name` string)");
  const guarded = [
    "=1+1",
    "+1",
    "-5",
    "@SUM(A1)",
    "\t=1",
    "\r=1",
    "  =1",
    "＝1",
    "'=1",
    "'",
    '=a,"b"\n',
  ];
  const values = [...guarded, "a=1", "a;=1", "it's", "", null, "NULL"];
  await table.commit([{ op: "insert", rows: values.map((value) => ({ 1: value })) }]);
  const fields = [
    ...(await text("export")).slice(1).matchAll(/(?:"((?:[^"]|"")*)"|([^",;\r\n]*))\r\n/gy),
  ].map(([, quoted, bare]) => quoted?.replaceAll('""', '"') ?? (bare || null));
  expect(fields.filter((field) => field?.startsWith("'"))).toHaveLength(guarded.length + 1);
  expect(fields.map((field) => field?.replace(/^'/, "") ?? null)).toEqual(["=name", ...values]);
});

test("a diff is paged and exported, under a safe name", async () => {
  const { api, table, fetched, text } = await tableWith(
    "CREATE TABLE `订单 a;b'` (_change int); INSERT INTO `订单 a;b'` VALUES (1), (1)",
  );
  const { currentSnapshotId: id } = await table.detail();
  const { body } = await api.get(`${table.path}/rows/diff?from=${id}&to=-&cursor=`);
  expect(rowDiffShape.parse(body)).toEqual(body);
  expect(body.changes).toEqual(Array(2).fill({ kind: "removed", before: [1], after: null }));
  expect(await text("diff/export?from=-&to=main")).toBe(
    "\uFEFF__change,_change\r\nadded,1\r\nadded,1\r\n",
  );
  expect(await text("diff/export?from=main&to=-&format=jsonl")).toBe(
    '{"kind":"removed","before":{"_change":1},"after":null}\n'.repeat(2),
  );
  expect((await fetched("export")).headers.get("content-disposition")).toBe(
    `attachment; filename="__a_b_-${id}.csv"; filename*=UTF-8''%E8%AE%A2%E5%8D%95_a_b_-${id}.csv`,
  );
});

test("a bad request is a normal failure", async () => {
  const { api, table } = await tableWith(THREE_COMMITS);
  for (const [rest, status, code] of [
    ["export?where=nope=1", 400, "filter_column_unknown"],
    ["export?format=xlsx", 400, "request_invalid"],
    ["export?file=none", 404, "file_not_in_snapshot"],
    ["diff/export?from=-&to=main&where=nope=1", 400, "filter_column_unknown"],
    ["diff?to=main", 400, "request_invalid"],
    ["diff?from=1&to=main", 404, "snapshot_not_found"],
    ["diff?from=nope&to=main", 404, "ref_not_found"],
    ["diff?from=-&to=main&key=9", 400, "diff_key_unknown"],
    ["diff?cursor=nonsense", 400, "cursor_invalid"],
  ])
    expect(await api.get(`${table.path}/rows/${rest}`), rest).toMatchObject({
      status,
      body: { error: { code } },
    });
});

test("an export reads no further than its caller, and keeps to its snapshot", async () => {
  const { table, fetched } = await tableWith(THREE_COMMITS);
  const read = vi.spyOn(fileStorage, "read");
  onTestFinished(() => read.mockRestore());
  const response = await fetched("export?format=jsonl&fresh=true");
  await table.commit("INSERT INTO t VALUES (4)");
  const opened = read.mock.calls.map(([path]) => path).filter((path) => path.endsWith(".parquet"));
  expect(new Set(opened).size).toBe(1);
  expect(await response.text()).toBe('{"k":1}\n{"k":2}\n{"k":3}\n');
});

test("a failure in mid-stream spoils the file and breaks the connection", async () => {
  const { api, table, fetched } = await tableWith(THREE_COMMITS);
  const { files } = (await api.get(`${table.path}/rows`)).body;
  const folder = `${(await table.detail()).folder}/data`;
  rmSync(`${folder}/${readdirSync(folder).find((name) => files[1].path.endsWith(name))}`);
  let received = "";
  await expect(async () => {
    for await (const part of (await fetched("export?fresh=true")).body)
      received += Buffer.from(part);
  }).rejects.toMatchObject({ problem: { code: "file_missing" } });
  expect(received).toMatch(/^\uFEFFk\r\n1\r\n"EXPORT INCOMPLETE: [^"]+$/);

  const server = createServer({ workspace: api.workspace, locate }, folder);
  onTestFinished(() => once(server.close(), "close"));
  const url = `${await listen(server, "127.0.0.1", 0)}/api/v1${table.path}/rows/export`;
  await expect(fetch(url).then((response) => response.text())).rejects.toThrow(
    /terminated|fetch failed/,
  );
  expect(await (await fetch(`${url}?where=k=3&format=jsonl`)).text()).toBe('{"k":3}\n');
  server.closeAllConnections();
});
