import { expect, test } from "vitest";
import { tableFrom } from "../../../test/support.ts";
import { manyManifests } from "./from-manifests.ts";
import { healthFromMetadata } from "./from-metadata.ts";
import { remediesFor } from "./remedies.ts";
import { DAY_MS } from "./settings.ts";

const NOW = 1000 * DAY_MS;
const MIB = 2 ** 20;
const table = await (await tableFrom("CREATE TABLE db.t (id int)")).open();

/** Metadata with a line of snapshots on main, each given as its age in days and its summary. */
function history(commits, { refs = {}, others = [], ...rest } = {}) {
  const snapshot = (id, parentId, days, summary = {}) => ({
    id,
    parentId,
    timestampMs: NOW - days * DAY_MS,
    schemaId: 0,
    summary,
  });
  const line = commits.map(([days, summary], at) =>
    snapshot(`${at}`, at ? `${at - 1}` : null, days, summary),
  );
  const currentSnapshotId = line.at(-1).id;
  const main = { type: "branch", snapshotId: currentSnapshotId, ...refs.main };
  return {
    ...table.metadata,
    snapshots: [...line, ...others.map((each) => snapshot(...each))],
    currentSnapshotId,
    refs: new Map(Object.entries({ ...refs, main })),
    ...rest,
  };
}
const found = (code, metadata) =>
  healthFromMetadata(metadata, NOW).find((each) => each.code === code);
const totals = (files, bytes, more) => [
  [0, { "total-data-files": `${files}`, "total-files-size": `${bytes}`, ...more }],
];

test.each([
  [20, 31 * MIB, {}, {}, true],
  [19, 1, {}, {}, false],
  [20, 32 * MIB, {}, {}, false],
  [20, 2 * MIB, {}, { "write.target-file-size-bytes": `${32 * MIB}` }, false],
  [20, 2 * MIB, {}, { "write.target-file-size-bytes": "large" }, true],
  [30, 1, { "changed-partition-count": "30" }, {}, false],
])(
  "%i files of %i bytes, with %j and %j: small is %s",
  (files, each, more, properties, isFound) => {
    const metadata = history(totals(files, files * each, more), { properties });
    expect(found("small_files", metadata)?.averageBytes).toBe(isFound ? each : undefined);
  },
);

test.each([
  [100, 10, true],
  [101, 10, false],
  [1, 9, false],
])("%i data files with %i delete files: a finding is %s", (files, deletes, isFound) => {
  const metadata = history(
    totals(files, files * 100 * MIB, { "total-delete-files": `${deletes}` }),
  );
  expect(found("delete_files", metadata)?.deleteFiles).toBe(isFound ? deletes : undefined);
});

test("a summary without totals gives no finding", () => {
  expect(healthFromMetadata(history([[0, { "total-delete-files": "99" }]]), NOW)).toEqual([]);
});

test("snapshots count once the table's own retention has let go of them", () => {
  const commits = [...Array(102).fill([6]), [4], [0]];
  const expirable = (options) => found("many_snapshots", history(commits, options))?.expirable;
  const tag = (snapshotId, more) => ({ type: "tag", snapshotId, ...more });
  expect(expirable()).toBe(102);
  expect(expirable({ refs: { a: tag("1"), b: tag("2") } })).toBe(100);
  expect(expirable({ refs: { a: tag("1"), b: tag("2"), c: tag("3") } })).toBeUndefined();
  expect(expirable({ refs: { main: { minSnapshotsToKeep: 3 } } })).toBe(101);
  expect(
    expirable({ properties: { "history.expire.max-snapshot-age-ms": `${7 * DAY_MS}` } }),
  ).toBeUndefined();
  expect(expirable({ properties: { "gc.enabled": "false" } })).toBeUndefined();
  const lapsed = history(commits, { refs: { old: tag("1", { maxRefAgeMs: `${DAY_MS}` }) } });
  expect(found("many_snapshots", lapsed)).toMatchObject({
    expirable: 102,
    expiredRefs: ["old"],
    newestExpirableMs: NOW - 6 * DAY_MS,
  });
});

test("metadata files are a finding when the log is full and nothing deletes them", () => {
  const versions = (length, properties = {}) =>
    found("metadata_files_kept", history([[0]], { metadataLog: Array(length), properties }))
      ?.versions;
  expect([versions(99), versions(100)]).toEqual([undefined, 100]);
  expect(versions(5, { "write.metadata.previous-versions-max": "5" })).toBe(5);
  expect(versions(100, { "write.metadata.delete-after-commit.enabled": "TRUE" })).toBeUndefined();
});

test("a branch is stale after 30 days, unless it is level with main or has an end set", () => {
  const branch = (snapshotId, more) => ({ type: "branch", snapshotId, ...more });
  const metadata = history([[90], [40]], {
    others: [
      ["a", "0", 80],
      ["b", "a", 30],
      ["young", "0", 29],
      ["cut", "gone", 50],
    ],
    refs: {
      forked: branch("b"),
      behind: branch("0"),
      hidden: branch("cut"),
      young: branch("young"),
      level: branch("1"),
      meant: branch("a", { maxRefAgeMs: `${81 * DAY_MS}` }),
      tag: { type: "tag", snapshotId: "a" },
    },
  });
  expect(
    found("stale_branches", metadata).branches.map(({ name, ahead }) => [name, ahead]),
  ).toEqual([
    ["behind", 0],
    ["hidden", null],
    ["forked", 2],
  ]);
});

test("a dropped column counts if files were written with it, and comes before other findings", async () => {
  const made = await tableFrom(`
    CREATE TABLE t (id int, s struct<a: int, b: int>, n struct<c: int, d: int>);
    INSERT INTO t VALUES (1, NULL, NULL);
    ALTER TABLE t ADD COLUMN never int`);
  const metadata = await made.commit("ALTER TABLE t DROP COLUMNS (s, n.d, never)");
  const findings = healthFromMetadata({ ...metadata, metadataLog: Array(100) }, Date.now());
  expect(findings.map(({ code }) => code)).toEqual(["dropped_values", "metadata_files_kept"]);
  expect(findings[0].columns.map(({ path, commits }) => [path, commits])).toEqual([
    [["s"], 1],
    [["n", "d"], 1],
  ]);
});

test("manifests are too many only if merging would halve them", () => {
  const some = (count, length, specId = 0) =>
    Array(count).fill({ length, specId, content: "data" });
  const judge = (...lists) => manyManifests(table.metadata, lists.flat());
  expect(judge(some(100, 1))).toBeUndefined();
  expect(judge(some(200, 5 * MIB))).toBeUndefined();
  expect(judge(some(200, 4 * MIB))).toMatchObject({ needed: 100 });
  expect(judge(some(99, 1), some(1, 1, 1), some(2, 1, 2))).toMatchObject({
    manifests: 102,
    needed: 3,
    specIds: [0, 2],
  });
});

test("a remedy names its catalog if that has a name, and keeps every name as text", () => {
  const findings = [
    { code: "many_snapshots" },
    { code: "stale_branches", branches: [{ name: "a`; b" }] },
  ];
  const remedies = (entry, location = "/w") =>
    remediesFor({ handle: { entry }, metadata: { ...table.metadata, location } }, findings);
  const entry = { source: "rest", catalog: "prod-eu", namespace: ["a.b"], name: "it's" };
  expect(remedies(entry)).toEqual({
    many_snapshots: "CALL `prod-eu`.system.expire_snapshots(table => '`prod-eu`.`a.b`.`it\\'s`');",
    stale_branches: "ALTER TABLE `prod-eu`.`a.b`.`it's` DROP BRANCH `a``; b`;",
  });
  const unnamed = { ...entry, catalog: "http://localhost:8181", name: "t" };
  expect(remedies(unnamed, "/w\nDROP TABLE t").many_snapshots.split("\n")).toEqual([
    "-- Run this in the catalog of the table at /w",
    "-- DROP TABLE t",
    "CALL system.expire_snapshots(table => '`a.b`.t');",
  ]);
});
