import { describe, expect, test } from "vitest";
import { lastInsertAsDeletes } from "../../../test/equality-deletes.ts";
import { rewriteManifests } from "../../../test/rewrite-manifest.ts";
import { codeOf, onlyTableIn, tableFrom } from "../../../test/support.ts";
import { planErasure } from "./plan.ts";

const CREATE = "CREATE TABLE db.t (id int, secret string);";
const insert = (id, secret = `'s${id}'`) => `INSERT INTO t VALUES (${id}, ${secret});`;
const DROP = "ALTER TABLE t DROP COLUMN secret;";
const LATER = "INSERT INTO t VALUES (9);";

const plan = async (table, options = {}, fieldId = 2) =>
  planErasure(await table.open(), fieldId, { limit: 100, open: 100, ...options });
const countsOf = ({ holders }) =>
  Object.fromEntries(holders.map(({ kind, holding, unknown }) => [kind, [holding, unknown]]));
const codesOf = (problems) => problems.map(({ code }) => code);
const statementsOf = ({ steps }) => steps.flatMap(({ statements }) => statements);

const STATISTICS = ["f108", "f109", "f110", "f125", "f128", "f137"];
const withoutStatistics = (table) =>
  rewriteManifests(table, (manifests) => {
    for (const { f2 } of manifests.flatMap(({ records }) => records))
      for (const key of STATISTICS) f2[key] = null;
    return manifests;
  });

test("names the files, snapshots and refs, and gives the statements in order", async () => {
  const table = await tableFrom(`${CREATE} ${insert(0, "NULL")} ALTER TABLE t CREATE TAG clean;
    ${insert(1)} ALTER TABLE t CREATE TAG \`q'1\`; ALTER TABLE t CREATE BRANCH \`a b\`;
    INSERT INTO t.\`branch_a b\` VALUES (2, 'only here'); ${DROP} ${LATER}`);
  const { snapshots } = (await table.open()).metadata;
  const made = await plan(table, { limit: 1 });
  expect(countsOf(made)).toEqual({ data: [2, 0], manifest: [2, 0] });
  expect(made.holders[0].files).toMatchObject([{ certain: true, snapshotId: snapshots[3].id }]);
  expect(made.snapshotIds).toEqual([3, 2, 1].map((at) => snapshots[at].id));
  expect(made.refs.map(({ name }) => name).sort()).toEqual(["a b", "main", "q'1"]);
  expect(made.checked).toEqual({ snapshots: 4, manifests: 4, files: 4, opened: 1, unopened: 0 });
  const all = "options => map('rewrite-all', 'true'));";
  expect(statementsOf(made)).toEqual([
    `CALL system.rewrite_data_files(table => 'db.t', ${all}`,
    "INSERT INTO db.t SELECT * FROM db.t WHERE false;",
    `CALL system.rewrite_data_files(table => 'db.t', branch => 'a b', ${all}`,
    "INSERT INTO db.t.`branch_a b` SELECT * FROM db.t WHERE false;",
    "ALTER TABLE db.t DROP TAG `q'1`;",
    "CALL system.expire_snapshots(table => 'db.t', older_than => TIMESTAMP '9999-01-01 00:00:00', retain_last => 1);",
    "CALL system.remove_orphan_files(table => 'db.t');",
  ]);
  expect(made.steps[3].costs).toMatchObject([{ params: { lost: 3, total: 4 } }]);
});

test("after a rollback only the snapshot that holds it expires, and aged refs are a cost", async () => {
  const table = await tableFrom(`${CREATE} ${insert(0, "NULL")}
    ALTER TABLE t CREATE TAG brief RETAIN 1 DAYS; ${insert(1)}`);
  const [first, second] = (await table.open()).metadata.snapshots;
  await table.commit(`CALL system.rollback_to_snapshot('db.t', ${first.id})`);
  await table.commit(DROP);
  const nextWeek = Date.now() + 7 * 86_400_000;
  const made = await planErasure(await table.open(), 2, { limit: 9, open: 9 }, nextWeek);
  expect(made.refs).toEqual([]);
  expect(statementsOf(made)[0]).toContain(
    `'1970-01-02 00:00:00', retain_last => 1, snapshot_ids => ARRAY(${second.id})`,
  );
  expect(made.steps[0].costs.map(({ params }) => params)).toEqual([
    { lost: 1, total: 2 },
    { refs: "brief" },
  ]);
});

test("a column that never had a value, or whose name is in use again, is told apart", async () => {
  const table = await tableFrom(`${CREATE} ${insert(1, "NULL")} ${DROP}
    ALTER TABLE t ADD COLUMN secret string; ${insert(2)}`);
  expect(await plan(table)).toMatchObject({ holders: [], steps: [], script: "", isComplete: true });
  expect(await codeOf(() => plan(table, {}, 3))).toBe("field_not_dropped");
  expect(await codeOf(() => plan(table, {}, 4))).toBe("field_id_not_found");
});

describe("a file without statistics", () => {
  test("is opened, or else counted as unknown", async () => {
    const table = await withoutStatistics(
      await tableFrom(`${CREATE} ${insert(1)} ${insert(2)} ${DROP} ${LATER}`),
    );
    expect(countsOf(await plan(table))).toEqual({ data: [2, 0] });
    const unopened = await plan(table, { open: 1 });
    expect(countsOf(unopened)).toEqual({ data: [1, 1] });
    expect(unopened.warnings).toMatchObject([{ code: "erase_unopened", params: { files: 1 } }]);
  });

  test("is found though it was committed after the drop, and its writer is pointed out", async () => {
    const table = await withoutStatistics(await tableFrom(`${CREATE} ${insert(1)} ${DROP}`));
    await table.editMetadata((json) => {
      json.snapshots[0]["schema-id"] = 1;
    });
    const made = await plan(table);
    expect([countsOf(made), codesOf(made.warnings)]).toEqual([
      { data: [1, 0] },
      ["erase_still_written"],
    ]);
  });

  test("is found once every schema with the field has been removed", async () => {
    const table = await withoutStatistics(await tableFrom(`${CREATE} ${insert(1)} ${DROP}`));
    await table.editMetadata((json) => {
      json.schemas.shift();
      json.snapshots[0]["schema-id"] = undefined;
    });
    const made = await plan(table);
    expect([made.path, countsOf(made)]).toEqual([null, { data: [1, 0] }]);
    expect(codesOf(made.limits)).toContain("erase_forgotten");
  });
});

test("delete files hold it as a key, beside the key, or in a deleted row", async () => {
  const script = `${CREATE} ${insert(0, "NULL")} ${insert(1)} ${DROP}`;
  for (const key of [1, 2]) {
    const made = await plan(await lastInsertAsDeletes(await tableFrom(script), [key]));
    expect(countsOf(made)).toEqual({ "equality-deletes": [1, 0], manifest: [1, 0] });
    expect(made.steps[0].statements.map((sql) => sql.split(" ")[0])).toEqual([
      "INSERT",
      "CALL",
      "INSERT",
    ]);
  }
  const positions = await rewriteManifests(
    await lastInsertAsDeletes(await tableFrom(script), []),
    (manifests) => {
      manifests[0].records[0].f2.f134 = 1;
      return manifests;
    },
  );
  expect(countsOf(await plan(await withoutStatistics(positions)))).toMatchObject({
    "position-deletes": [1, 0],
  });
});

test("a dropped struct is found by its members", async () => {
  const table =
    await tableFrom(`CREATE TABLE db.t (id int, secret struct<a: int, b: array<string>>);
    ${insert(1, "(1, array('x'))")} ${DROP}`);
  expect(countsOf(await plan(table))).toEqual({ data: [1, 0], manifest: [1, 0] });
});

test("a default is in schemas, in manifests' headers and in earlier metadata files", async () => {
  const table = await tableFrom(`CREATE TABLE db.t (id int) TBLPROPERTIES ('format-version' = '3',
    'write.metadata.previous-versions-max' = '7');
    ALTER TABLE t ADD COLUMN secret string DEFAULT 's'; ${insert(1, "NULL")} ${DROP}`);
  const made = await plan(table);
  expect(countsOf(made)).toEqual({ data: [0, 1], manifest: [1, 0], metadata: [1, 3] });
  expect(made.script).toContain("clean_expired_metadata => true");
  expect(made.steps.at(-2).statements.slice(-2)).toEqual([
    "ALTER TABLE db.t SET TBLPROPERTIES ('write.metadata.previous-versions-max' = '7');",
    "ALTER TABLE db.t UNSET TBLPROPERTIES ('write.metadata.delete-after-commit.enabled');",
  ]);
});

test("what cannot be read is named, and the plan says that it is incomplete", async () => {
  const table = await tableFrom(`${CREATE} ${insert(1)} ${insert(2)} ${DROP} ${LATER}`);
  const manifest = (await plan(table)).holders[1].files[0].path;
  const list = (await table.open()).metadata.snapshots[0].manifestList;
  await table.storage.remove(list);
  await table.storage.replace(manifest, new Uint8Array(99));
  await table.editMetadata((json) => Object.assign(json, { statistics: [{}] }));
  const damaged = await onlyTableIn(table.storage);
  const made = await plan(damaged);
  const { file } = (await damaged.open()).pointer;
  expect(made.unreadable.map(({ params }) => params.file)).toEqual([list, manifest, file]);
  expect([made.isComplete, countsOf(made).data]).toEqual([false, [1, 0]]);
  expect(made.script).toMatch(/^-- This plan is incomplete/m);
});

test("a table that shares its files gets no statements", async () => {
  const table = await tableFrom(`${CREATE} ${insert(1)} ${DROP}
    ALTER TABLE t SET TBLPROPERTIES ('gc.enabled' = 'FALSE')`);
  const { holders, steps, warnings } = await plan(table);
  expect([holders.length, steps, codesOf(warnings)]).toEqual([2, [], ["erase_shared_files"]]);
});

test("a name stays a name, in statements and in comments", async () => {
  const table = await tableFrom(`${CREATE} ${insert(1)} ${DROP}`);
  const name = "x\nDROP TABLE y; \u0024{env:HOME}";
  await table.editMetadata((json) => {
    json.refs[name] = { ...json.refs.main, type: "tag" };
  });
  const { script } = await plan(table);
  expect(script).toContain("\nSET spark.sql.variable.substitute = false;\n");
  expect(script).toContain("-- Drop the tag `x\n-- DROP TABLE y;");
  expect(script).toContain(`DROP TAG \`${name}\`;`);
});

test("it counts as it reads, and stops when it is cancelled", async () => {
  const table = await tableFrom(`${CREATE} ${[1, 2, 3].map((id) => insert(id)).join("")} ${DROP}`);
  const [stop, seen] = [new AbortController(), []];
  function onProgress({ stage, read, total }) {
    if (seen.push(`${stage} ${read}/${total}`) === 3) stop.abort();
  }
  expect(await codeOf(() => plan(table, { onProgress, signal: stop.signal }))).toBe(
    "request_cancelled",
  );
  expect(seen).toEqual(["lists 0/3", "manifests 0/3", "manifests 1/3"]);
});
