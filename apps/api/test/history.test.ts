import { readFileSync, rmSync, truncateSync, writeFileSync } from "node:fs";
import { gzipSync } from "node:zlib";
import { expect, test } from "vitest";
import { editVersion, made, openCounted, versionFile } from "./history-support.ts";
import { FIXTURES } from "./support.ts";

const CREATE = "CREATE TABLE t (id INT, a STRING) USING iceberg";
const INSERT = "INSERT INTO t VALUES (1, 'x');";
const RENAME = "ALTER TABLE t RENAME COLUMN a TO b;";
const shortLog = (length) =>
  `TBLPROPERTIES ('write.metadata.previous-versions-max' = '${length}');`;

const operationsOf = ({ versions }) => versions.map(({ operation }) => operation);
const stagesOf = ({ stages, versions }) =>
  stages.map(({ schemaId, version, latestMs }) => [
    schemaId,
    versions[version]?.number ?? (latestMs === null ? "undated" : "between"),
  ]);

test("150 appends around a rename take a few reads, however deep", {
  timeout: 120_000,
}, async () => {
  const { folder } = await made(
    `${CREATE} ${shortLog(50)} ${INSERT.repeat(75)} ${RENAME} ${INSERT.repeat(75)}`,
  );
  const { get, takeReads } = await openCounted(folder);
  const numbersRead = () => takeReads(/\.json$/).map((name) => Number(/\d+/.exec(name)));

  const near = await get("/history");
  expect(numbersRead()).toEqual([102]);
  expect(near).toMatchObject({ earlier: "more", versions: { length: 51 } });
  const { snapshots } = await get("/snapshots");
  expect(near.stages).toEqual([
    { schemaId: 0, version: null, earliestMs: null, latestMs: snapshots[0].timestampMs },
    {
      schemaId: 1,
      version: null,
      earliestMs: snapshots[74].timestampMs,
      latestMs: snapshots[75].timestampMs,
    },
  ]);

  const whole = await get("/history?depth=9");
  expect(numbersRead().sort((a, b) => a - b)).toEqual([1, 2, 52, 76, 77]);
  expect(whole.earlier).toBe("none");
  expect(stagesOf(whole)).toEqual([
    [0, "v1"],
    [1, "v77"],
  ]);
  const appends = Array(75).fill("append");
  expect(operationsOf(whole)).toEqual(["create", ...appends, "schema", ...appends]);
  expect(whole.versions.map(({ snapshotId }) => snapshotId)).toEqual(
    [null, ...snapshots.slice(0, 75), ...snapshots.slice(74)].map((each) => each?.id ?? null),
  );
});

test("appends that are logged a little after their snapshots, as by Iceberg Java, are not read", async () => {
  const { folder } = await made(`${CREATE}; ${INSERT.repeat(6)}`);
  editVersion(folder, 7, (json) => {
    json["last-updated-ms"] = 7000;
    for (const [key, first] of [
      ["metadata-log", 1000],
      ["snapshots", 1997],
      ["snapshot-log", 1997],
    ]) {
      for (const [at, entry] of json[key].entries()) entry["timestamp-ms"] = first + 1000 * at;
    }
  });
  const { get, takeReads } = await openCounted(folder);
  expect(operationsOf(await get("/history"))).toEqual(["create", ...Array(6).fill("append")]);
  expect(takeReads(/\.json$/)).toEqual(["v1.metadata.json"]);
});

test("of a wide table's old files only the ends are read, and the history is the same", async () => {
  const { folder, get } = await made(
    `${CREATE}; ${INSERT} ${RENAME} ${INSERT} ALTER TABLE t DROP COLUMN b`,
  );
  const { schemas, versions } = await get("/history");
  expect(schemas).toHaveLength(3);
  const doc = '"},{"type":"schemas":[\\'.repeat(16);
  const fields = Array.from({ length: 5001 }, (_, at) => ({
    id: at + 9,
    name: `c${at}`,
    required: false,
    type: "int",
    doc,
  }));
  for (const number of [1, 2, 3, 4, 5]) {
    editVersion(folder, number, (json) => {
      // Only a skim gets past a field that is no field.
      json.schemas.unshift({
        type: "struct",
        "schema-id": 9,
        fields: number === 4 ? fields.with(2500, 7) : fields,
      });
      // This puts the first tail that is tried after the schemas.
      if (number === 2) json.properties.note = "x".repeat(300_000);
    });
  }
  writeFileSync(versionFile(folder, 4), gzipSync(readFileSync(versionFile(folder, 4))));
  const opened = await openCounted(folder);
  const skimmed = await opened.get("/history?schemas=none");
  expect(skimmed).not.toHaveProperty("schemas");
  const plain = ({ operations, ...version }) => version;
  expect(skimmed.versions.map(plain)).toEqual(versions.map(plain));
  expect(skimmed.versions[1].operations).toEqual(["append", "properties"]);

  const [version, { file }] = ["v3.metadata.json", versions[2]];
  const { metadata } = await opened.get(`/tree?version=${version}`);
  expect(metadata.differences).toMatchObject([{ kind: "renamed", from: "a", to: "b" }]);
  expect((await opened.get(`/tree/node?version=${version}&path=${file}`)).facts.schemas).toBe(3);

  truncateSync(versionFile(folder, 1), 1_200_000);
  expect((await opened.get("/history")).versions[0].problem.code).toBe("metadata_invalid");
});

test("a schema id that comes back is a stage of its own", async () => {
  const { get } = await made(
    `${CREATE}; ALTER TABLE t ADD COLUMN c INT; ALTER TABLE t DROP COLUMN c; ALTER TABLE t ADD COLUMN c INT`,
  );
  const history = await get("/history");
  expect(stagesOf(history)).toEqual([
    [0, "v1"],
    [1, "v2"],
    [0, "v3"],
    [2, "v4"],
  ]);
  expect(history.fields.slice(2)).toMatchObject([
    { id: 3, dropped: true, namesakeId: null },
    { id: 4, dropped: false, namesakeId: 3 },
  ]);
});

test.for([
  [`${RENAME} ${INSERT}`, "the snapshot's"],
  [`${INSERT} ${RENAME}`, "not the snapshot's"],
])("a commit of rows and a schema change (%s) is found, its schema being %s", async ([sql]) => {
  const { table, get } = await made(`${CREATE}; ${INSERT.repeat(3)}`);
  for (const each of [sql, INSERT, INSERT]) await table.commit(each);
  const history = await get("/history");
  expect(stagesOf(history)).toEqual([
    [0, "v1"],
    [1, "v5"],
  ]);
  expect(history.versions[4].operations).toEqual(["append", "schema"]);
});

test("a missing or damaged old file is marked, and the rest is told", async () => {
  const { folder } = await made(
    `${CREATE}; ${INSERT} ${RENAME} ${INSERT} ALTER TABLE t ADD COLUMN c INT; ALTER TABLE t ADD COLUMN d INT`,
  );
  rmSync(versionFile(folder, 3));
  writeFileSync(versionFile(folder, 5), "{");
  const history = await (await openCounted(folder)).get("/history");
  expect(history.versions[2]).toMatchObject({
    retained: false,
    problem: null,
    operation: "unknown",
  });
  expect(history.versions[4]).toMatchObject({
    retained: true,
    schemaId: null,
    problem: { code: "metadata_invalid", params: { file: versionFile(folder, 5) } },
  });
  expect(stagesOf(history)).toEqual([
    [0, "v1"],
    [1, "between"],
    [2, "undated"],
    [3, "between"],
  ]);
});

test("with old files deleted and a schema expired, the history says where it is cut off", async () => {
  const { folder } = await made(
    `${CREATE} ${shortLog(1)} ${INSERT} ${RENAME} ALTER TABLE t ADD COLUMN c INT; ALTER TABLE t ADD COLUMN d INT`,
  );
  for (const number of [1, 2, 3]) rmSync(versionFile(folder, number));
  editVersion(folder, 5, (json) => json.schemas.shift());
  const history = await (await openCounted(folder)).get("/history?depth=9");
  expect(history).toMatchObject({ earlier: "lost", expiredSchemaIds: [0] });
  expect(stagesOf(history)).toEqual([
    [1, "undated"],
    [2, "between"],
    [3, "v5"],
  ]);
});

test("a rehearsal copy has no log, and still shows every schema", async () => {
  const { api, table } = await made(
    `${CREATE}; ${INSERT} ${RENAME} ALTER TABLE t RENAME COLUMN b TO c; ${INSERT}`,
  );
  const copy = (await api.post(`${table.path}/rehearsals`)).body;
  const history = (await api.get(`/tables/${copy.id}/history`)).body;
  expect(operationsOf(history)).toEqual(["copy"]);
  expect(stagesOf(history)).toEqual([
    [0, "between"],
    [1, "undated"],
    [2, "between"],
  ]);
});

test("after a reset, the old versions' names tell of the new commits", async () => {
  const { api, table, get } = await made(`${CREATE};`);
  for (const sql of [RENAME, INSERT]) await table.commit(sql);
  expect(operationsOf(await get("/history"))).toEqual(["create", "schema", "append"]);
  await api.post(`${table.path}/reset`);
  for (const sql of [INSERT, RENAME]) await table.commit(sql);
  expect(operationsOf(await get("/history"))).toEqual(["create", "append", "schema"]);
});

test("a new sort order is found in a run of appends", { timeout: 60_000 }, async () => {
  const { folder } = await made(`${CREATE}; ${INSERT.repeat(12)}`);
  const field = {
    transform: "identity",
    "source-id": 2,
    direction: "desc",
    "null-order": "nulls-last",
  };
  for (let number = 9; number <= 13; number++) {
    editVersion(folder, number, (json) => {
      json["sort-orders"].push({ "order-id": 1, fields: [field] });
      json["default-sort-order-id"] = 1;
    });
  }
  const { get, takeReads } = await openCounted(folder);
  const { events } = await get("/history");
  expect(events).toMatchObject([{ kind: "sort", version: 8, from: "", to: "a desc nulls-last" }]);
  expect(takeReads(/\.json$/).length).toBeLessThan(7);
});

test("tags, partition specs and a rollback of another writer's table", async () => {
  const { get } = await openCounted(`${FIXTURES}/history_and_partitions`);
  const history = await get("/history");
  expect(operationsOf(history).join(" ")).toBe(
    "create append spec append refs schema spec append overwrite append append rollback",
  );
  const [, , third] = history.events;
  expect(history.events.map(({ kind, version }) => [kind, version])).toEqual([
    ["spec", 2],
    ["spec", 6],
    ["rollback", 11],
  ]);
  expect(third.to).toBe((await get("")).currentSnapshotId);
  expect(history.versions[0].number).toBe("00000");
});

test.for(["-1", "x", "201"])("depth=%s is refused", async (depth) => {
  const { get } = await openCounted(`${FIXTURES}/empty_table`);
  expect((await get(`/history?depth=${depth}`)).error.code).toBe("request_invalid");
});

test("a version lists each snapshot that it added, also where the snapshot log has only the last", async () => {
  const { folder, table } = await made(`${CREATE}; ${INSERT}`);
  await table.commit(INSERT.repeat(2));
  await table.commit(INSERT);
  await table.commit(INSERT);
  editVersion(folder, 5, (json) => {
    json["last-updated-ms"] = 5000;
    for (const [at, entry] of json["metadata-log"].entries())
      entry["timestamp-ms"] = 1000 * (at + 1);
    for (const [at, time] of [1999, 2998, 2999, 3999, 4999].entries()) {
      json.snapshots[at]["timestamp-ms"] = time;
    }
    json["snapshot-log"] = json.snapshots.toSpliced(1, 1).map((each) => ({
      "snapshot-id": each["snapshot-id"],
      "timestamp-ms": each["timestamp-ms"],
    }));
  });
  const added = async () => {
    const { versions } = await (await openCounted(folder)).get("/history");
    return versions.map(({ snapshots }) => snapshots.map(({ branches }) => `${branches}`));
  };
  const expected = [[], ["main"], ["main", "main"], ["main"], ["main"]];
  expect(await added()).toEqual(expected);
  rmSync(versionFile(folder, 3));
  expect(await added()).toEqual(expected);
});

test("a commit to a branch names the branch", async () => {
  const { folder } = await made(`${CREATE}; ${INSERT.repeat(2)}`);
  editVersion(folder, 3, (json) => {
    const [first] = json.snapshots;
    json.refs.audit = { ...json.refs.main };
    json.refs.main["snapshot-id"] = json["current-snapshot-id"] = first["snapshot-id"];
    json["snapshot-log"].pop();
  });
  const { versions } = await (await openCounted(folder)).get("/history");
  expect(versions.map(({ snapshots }) => snapshots)).toMatchObject([
    [],
    [{ operation: "append", branches: ["main"] }],
    [{ operation: "append", branches: ["audit"] }],
  ]);
});
