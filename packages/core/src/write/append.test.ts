import fc from "fast-check";
import { expect, test } from "vitest";
import { tableFrom } from "../../test/support.ts";
import { decodeBound } from "../manifests/bounds.ts";
import { liveEntries } from "../manifests/live-files.ts";
import { readManifestList } from "../manifests/manifest-list.ts";
import { currentSnapshot } from "../metadata/snapshots.ts";
import { primitiveOf } from "../schema/types.ts";
import { toCell } from "../schema/values.ts";
import { childrenOf } from "../schema/walk.ts";

const int64 = fc.bigInt(-(2n ** 63n), 2n ** 63n - 1n);
const VALUES = {
  boolean: fc.boolean(),
  int: fc.integer(),
  long: int64,
  float: fc.float(),
  double: fc.double(),
  "decimal(9, 2)": fc.bigInt(-999_999_999n, 999_999_999n),
  "decimal(38, 0)": fc.bigInt(1n - 10n ** 38n, 10n ** 38n - 1n),
  date: fc.integer(),
  time: fc.bigInt(0n, 86_399_999_999n),
  timestamptz: int64,
  timestamp_ns: int64,
  string: fc.string({ unit: "binary" }),
  uuid: fc.uint8Array({ minLength: 16, maxLength: 16 }),
  binary: fc.uint8Array(),
};

const { type: sqlType } = fc.letrec((tie) => {
  const member = fc
    .tuple(tie("type"), fc.constantFrom("", " NOT NULL"))
    .map((parts) => parts.join(""));
  const primitive = fc.constantFrom(...Object.keys(VALUES));
  return {
    type: fc.oneof(
      { maxDepth: 3 },
      primitive,
      member.map((element) => `array<${element}>`),
      member.map((value) => `map<int, ${value}>`),
      fc.tuple(member, member).map(([a, b]) => `struct<__proto__: ${a}, \`a.b\`: ${b}>`),
    ),
  };
});

function cells({ type, required }) {
  const [first, second] = childrenOf(type).map(cells);
  const pairs = () =>
    fc.uniqueArray(fc.tuple(first, second), { selector: ([key]) => key, maxLength: 3 });
  const present =
    {
      list: () => fc.array(first, { maxLength: 3 }),
      map: () =>
        pairs().map((all) => ({
          keys: all.map(([key]) => key),
          values: all.map(([, value]) => value),
        })),
      struct: () =>
        fc
          .tuple(first, second)
          .map((all) => Object.fromEntries(type.fields.map(({ id }, at) => [id, all[at]]))),
    }[type.type]?.() ?? VALUES[type].map((value) => toCell(primitiveOf(type), value));
  return required ? present : fc.option(present, { freq: 4 });
}

test("rows of any nested type read back as they were inserted", { timeout: 60_000 }, async () => {
  const readsBack = async (type, generate) => {
    const table = await tableFrom(
      `CREATE TABLE t (c ${type}) TBLPROPERTIES ('format-version' = '3')`,
    );
    const [field] = (await table.open()).metadata.schema.fields;
    const column = generate(() => fc.array(cells(field), { minLength: 1, maxLength: 12 }));
    await table.commit([{ op: "insert", rows: column.map((cell) => ({ 1: cell })) }]);
    expect(await table.values()).toEqual(column.map((cell) => [cell]));
  };
  await fc.assert(fc.asyncProperty(sqlType, fc.gen(), readsBack), { seed: 4, numRuns: 200 });
});

test.each([1, 2, 3])(
  "format v%i: one file per partition, with statistics and totals",
  async (version) => {
    const table = await tableFrom(`CREATE TABLE t (ts timestamp, 城市 string, x double)
    PARTITIONED BY (days(ts), 城市) TBLPROPERTIES ('format-version' = '${version}');
    INSERT INTO t VALUES ('2025-01-01 01:00', '../a', 2), ('2025-01-01 23:00', '../a', 'NaN'), ('2025-01-02', NULL, NULL);
    INSERT INTO t VALUES ('2025-01-03', 'b', 1)`);
    const { metadata, files } = await table.open();
    const snapshot = currentSnapshot(metadata);
    expect(snapshot.summary).toMatchObject({
      "added-records": "1",
      "total-records": "4",
      "total-data-files": "3",
    });
    const manifests = await readManifestList(files, snapshot);
    expect(manifests.map((each) => each.sequenceNumber)).toEqual(version === 1 ? [0, 0] : [2, 1]);
    expect(manifests.map((each) => each.firstRowId)).toEqual(
      version === 3 ? [3n, 0n] : [null, null],
    );
    const entries = await liveEntries(files, manifests[1]);
    expect(
      entries.map(({ partition }) => [...partition.values()].map(({ value }) => value)),
    ).toEqual([
      [20089, "../a"],
      [20090, null],
    ]);
    expect(entries[0].path).not.toContain("..");
    const { lower, upper, ...counts } = entries[0].details().statistics.get(3);
    expect(counts).toMatchObject({ values: 2, nulls: 0, nans: 1 });
    expect([lower, upper].map((bound) => decodeBound("double", bound))).toEqual([2, 2]);
  },
);

test("an omitted column takes the write default, and an older row the initial one", async () => {
  const table =
    await tableFrom(`CREATE TABLE t (a int) TBLPROPERTIES ('format-version' = '3'); INSERT INTO t VALUES (1);
    ALTER TABLE t ADD COLUMN b string DEFAULT 'initial'; ALTER TABLE t ALTER b SET DEFAULT 'write';
    INSERT INTO t (a) VALUES (2); INSERT INTO t VALUES (3, DEFAULT), (4, NULL)`);
  expect(await table.values()).toEqual([
    [1, "initial"],
    [2, "write"],
    [3, "write"],
    [4, null],
  ]);
});
