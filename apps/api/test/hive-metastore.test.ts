import { once } from "node:events";
import { writeFileSync } from "node:fs";
import { createServer } from "node:net";
import thrift from "thrift";
import { expect, onTestFinished, test } from "vitest";
import { metastoreDrivers } from "../src/node/drivers/metastores.ts";
import { decodeMessage } from "../src/node/drivers/thrift.ts";
import { startServer } from "./process.ts";
import { failureOf, fixtureFacts } from "./remote-support.ts";
import { FIXTURES, openApi, scratchFolder } from "./support.ts";

const { file, rows } = fixtureFacts("user_events");
const ICEBERG = { table_type: "ICEBERG", metadata_location: `file:${file}` };
const PLAIN = Array.from({ length: 250 }, (_, n) => [`plain_${n}`, { comment: "宽".repeat(400) }]);
const TABLES = new Map([
  ...PLAIN,
  ["events", ICEBERG],
  ["over_folder", { table_type: "ICEBERG" }],
  ["zebras", ICEBERG],
]);

const { Type } = thrift.Thrift;
const KINDS = { String: Type.STRING, Array: Type.LIST, Map: Type.MAP, Object: Type.STRUCT };
const kindOf = (value = "") => KINDS[value.constructor.name];
const int = (bytes, value) => Buffer.from(value.toString(16).padStart(bytes * 2, "0"), "hex");

/** Thrift's binary protocol, written apart from the client's. */
function bytesOf(value) {
  const parts = {
    String: () => [int(4, Buffer.byteLength(value)), Buffer.from(value)],
    Array: () => [int(1, kindOf(value[0])), int(4, value.length), ...value.map(bytesOf)],
    Map: () => [int(2, 0x0b0b), int(4, value.size), ...[...value].flat().map(bytesOf)],
    Object: () => [
      ...Object.entries(value).flatMap(([id, field]) => [
        int(1, kindOf(field)),
        int(2, Number(id)),
        bytesOf(field),
      ]),
      int(1, 0),
    ],
  };
  return Buffer.concat(parts[value.constructor.name]());
}

const tableOf = (name) => ({ 1: name, 9: new Map(Object.entries(TABLES.get(name))) });
const DENIED = { 1: { 1: "Permission denied: user=me, access=READ" } };
const ANSWERS = {
  set_ugi: () => ({ 0: [] }),
  get_all_databases: () => ({ 0: ["closed", "db"] }),
  get_all_tables: ({ 1: database }) => (database === "db" ? { 0: [...TABLES.keys()] } : DENIED),
  get_table_objects_by_name_req: ({ 1: request }) => ({ 0: { 1: request[2].map(tableOf) } }),
  get_table_req: ({ 1: { 2: name } }) =>
    TABLES.has(name) ? { 0: { 1: tableOf(name) } } : { 2: { 1: "table not found" } },
};

async function listen(onData) {
  const server = createServer((socket) => {
    socket.on("error", () => {}).on("data", (bytes) => onData(socket, bytes));
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  onTestFinished(() => server.close());
  return `thrift://127.0.0.1:${server.address().port}`;
}

async function startMetastore() {
  const calls = [];
  const uri = await listen((socket, bytes) => {
    const { method, fields } = decodeMessage(bytes);
    calls.push({ method, fields });
    const reply = [
      int(4, 0x80010002),
      bytesOf(method),
      int(4, 0),
      bytesOf(ANSWERS[method](fields)),
    ];
    socket.write(Buffer.concat(reply));
  });
  return { uri, calls };
}

async function opened(properties, options = {}) {
  const api = await openApi([], { metastoreDrivers, ...options });
  await api.workspace.addCatalog("lake", properties);
  return api;
}

test("a table is found by its name, and by its id after a restart, with no listing", async () => {
  const { uri, calls } = await startMetastore();
  const [{ id }] = (await (await opened({ uri })).get("/lookup?name=db.Events")).body.tables;
  const table = (await opened({ uri }, { allowWrites: true })).table(id);
  expect(await table.values()).toHaveLength(rows.length);
  expect((await table.detail()).readOnlyReason.code).toBe("read_only_metastore");
  expect(new Set(calls.map(({ method }) => method))).toEqual(
    new Set(["get_all_databases", "get_table_req"]),
  );
});

test("a database is listed in batches, and what is left out is counted", async () => {
  const { uri, calls } = await startMetastore();
  const { workspace } = await opened({ uri });
  const pages = [];
  for (let cursor = ""; cursor !== null; cursor = pages.at(-1).next)
    pages.push(await workspace.contents(workspace.catalogs[0].id, ["db"], cursor));
  expect(pages.flatMap(({ tables }) => tables.map(({ name }) => name))).toEqual([
    "events",
    "zebras",
  ]);
  expect(pages.flatMap(({ notices = [] }) => notices)).toMatchObject([
    { code: "tables_not_iceberg", params: { database: "db", count: 250 } },
    { code: "tables_without_pointer", params: { count: 1 } },
  ]);
  const batches = calls.filter(({ method }) => method.includes("objects"));
  expect(batches.map(({ fields }) => fields[1][2].length)).toEqual([100, 100, 53]);
});

test("a review does not take a table of another format to be absent", async () => {
  const { workspace } = await opened({ uri: (await startMetastore()).uri });
  const sql = `DROP TABLE IF EXISTS lake.db.plain_1; CREATE TABLE db.over_folder (a int);
    DROP TABLE IF EXISTS db.none; ALTER TABLE db.events ADD COLUMN added int`;
  const { statements } = await workspace.review([{ sql }]);
  expect(statements.map(({ verdict }) => verdict)).toEqual([
    "unjudged",
    "unjudged",
    "safe",
    "safe",
  ]);
  expect(JSON.stringify(statements[0].findings)).toContain("not an Iceberg table");
});

test("a database that may not be read is named, and hides no other", async () => {
  const { tables, problems } = (
    await (await opened(await startMetastore().then(({ uri }) => ({ uri })))).get("/tables")
  ).body;
  expect(tables.map(({ name }) => name)).toEqual(["events", "zebras"]);
  expect(problems).toMatchObject([{ code: "database_unlisted", params: { database: "closed" } }]);
});

test("the next server answers for one that is down, and is told the ugi first", async () => {
  const [down, { uri, calls }] = [
    await listen((socket) => socket.destroy()),
    await startMetastore(),
  ];
  await opened({ uri: `${down},${uri}`, ugi: "me:staff" });
  expect(calls[0]).toEqual({ method: "set_ugi", fields: { 1: "me", 2: ["staff"] } });
  expect((await failureOf(opened({ uri: down }))).code).toBe("unreachable");
});

test.each([
  ["\x04\0\0\0\x13Invalid status -128", "kerberos_unsupported"],
  ["HTTP/1.1 400 Bad Request\r\n\r\n", "not_a_metastore"],
  ["\x80\x01\0\x03\0\0\0\0\0\0\0\0\x0b\0\x01\0\0\0\x13Invalid method name\0", "not_a_metastore"],
  ["\x80\x01\0\x02\0\0\0\0\0\0\0\0\x0f\0\0\x01\x7f\xff\xff\xff", "not_a_metastore"],
  ["\x80\x01\0\x02\0\0\0\0\0\0\0\0\x0f\0\0\x0b\x7f\xff\xff\xff", "unreachable"],
])("the reply %j is %s", async (reply, code) => {
  const uri = await listen((socket) => socket.end(Buffer.from(reply, "latin1")));
  expect((await failureOf(opened({ uri }))).code).toBe(code);
});

test("a server that closes on a call is asked whether it wants SASL", async () => {
  const uri = await listen((socket, [status]) => socket.end(status === 1 ? "\x03\0\0\0\0" : ""));
  expect((await failureOf(opened({ uri }))).code).toBe("kerberos_unsupported");
});

test("Kerberos is refused before anything is sent", async () => {
  const { uri, calls } = await startMetastore();
  const setting = "hive.kerberos-authentication";
  const { code, params } = await failureOf(opened({ uri, [setting]: "True" }));
  expect([code, params.setting, calls]).toEqual(["kerberos_unsupported", setting, []]);
  expect((await failureOf(opened({ uri }, { metastoreDrivers: {} }))).code).toBe("driver_missing");
});

test("a metastore on another machine leads to this one's files only where that is allowed", async () => {
  const { uri } = await startMetastore();
  const servers = [{ host: "127.0.0.1", port: Number(new URL(uri).port) }];
  const connectHive = (address) => metastoreDrivers.connectHive({ ...address, servers });
  async function codeWith(allowedLocations) {
    const options = { metastoreDrivers: { connectHive }, allowedLocations };
    const api = await opened({ uri: "thrift://elsewhere.invalid" }, options);
    return (await (await api.tableNamed("events")).detail()).error?.code;
  }
  expect([await codeWith([]), await codeWith([FIXTURES])]).toEqual(["path_outside", undefined]);
});

test("an address takes the settings of the one catalog that has it, and never picks among two", async () => {
  const [one, shared] = [await startMetastore(), await startMetastore()];
  const home = scratchFolder();
  const entry = (name, { uri }) => `  ${name}:\n    uri: ${uri}\n    ugi: ${name}:staff\n`;
  const entries = [entry("a", one), entry("b", shared), entry("c", shared)];
  writeFileSync(`${home}/.pyiceberg.yaml`, `catalog:\n${entries.join("")}`);
  const env = { PYICEBERG_HOME: home };
  const server = await startServer(["--catalog", one.uri, "--data-dir", home], { env });
  expect(one.calls[0].fields[1]).toBe("a");
  const { error } = (await server.post("/sources", { catalog: shared.uri })).body;
  expect([error.code, error.params.known, shared.calls]).toEqual(["catalog_ambiguous", "b, c", []]);
  for (const catalog of ["b", "c"]) await server.post("/sources", { catalog });
  const { catalogs } = (await server.get("/sources")).body;
  expect(catalogs.map(({ name }) => name)).toEqual([one.uri, "b", "c"]);
});
