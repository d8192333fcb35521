import { isDeepStrictEqual } from "node:util";
import { expect, test } from "vitest";
import { java, pyiceberg } from "../support/judges.ts";
import { bergscopeTable, javaTable, sorted, sqlType } from "../support/tables.ts";
import { valuesFor } from "../support/values.ts";

const TRANSFORMS = {
  identity: /^(?!fixed)/,
  "bucket[7]": /^(?!boolean|float|double)/,
  "truncate[2]": /^(int|long|decimal|string|binary)/,
  year: /^(date|timestamp)/,
  month: /^(date|timestamp)/,
  day: /^(date|timestamp)/,
  hour: /^timestamp/,
};

const CASES = Object.entries(valuesFor(3)).flatMap(([type, cells]) =>
  ["nothing", ...Object.keys(TRANSFORMS).filter((each) => TRANSFORMS[each].test(type))].map(
    (transform) => ({ type, transform, cells: [...cells, null] }),
  ),
);

function clauseOf(transform) {
  if (transform === "nothing") return "";
  const [, name, width] = /^(\w+)(?:\[(\d+)\])?$/.exec(transform);
  return `PARTITIONED BY (${name === "identity" ? "c" : `${name}(${width ? `${width}, ` : ""}c)`})`;
}

/** Where a judge misses rows even in a table that Java wrote. It may miss no others in Bergscope's. */
const BLIND_SPOTS = {
  java: /_ns by identity|^uuid by nothing/,
  pyiceberg: /_ns by|^float by|^(double|uuid) by identity/,
};

/** The cells whose row a filter on that very value does not find. */
async function missedBy(judge, { folder }, cells) {
  const missed = [];
  for (const [id, cell] of cells.entries()) {
    const { result } = await judge.attempt("read", { folder, where: { column: "c", cell } });
    if (!result?.rows.some((row) => isDeepStrictEqual(row, [id, cell]))) missed.push(cell);
  }
  return missed;
}

/** A filtered scan skips files by their partition values and bounds, so wrong ones lose rows. */
test.each(CASES)("filters find each $type in a table partitioned by $transform", async (each) => {
  const { type, transform, cells } = each;
  const version = type.endsWith("_ns") ? 3 : 1 + (CASES.indexOf(each) % 3);
  const table = await bergscopeTable(
    `(id int, c ${sqlType(type)}) ${clauseOf(transform)}`,
    version,
  );
  const rows = cells.map((cell, id) => ({ 1: id, 2: cell }));
  await table.insert(rows);
  expect(sorted(await table.values())).toEqual(sorted(rows.map(Object.values)));
  for (const [name, judge] of Object.entries({ java, pyiceberg })) {
    const missed = await missedBy(judge, table, cells);
    if (!BLIND_SPOTS[name].test(`${type} by ${transform}`)) {
      expect(missed, name).toEqual([]);
      continue;
    }
    const partition = transform === "nothing" ? [] : [{ op: "partition", fieldId: 2, transform }];
    const fields = [
      { name: "id", type: "int" },
      { name: "c", type },
    ];
    const twin = await javaTable(fields, version, partition);
    await java("append", { folder: twin.folder, rows });
    expect(missed, name).not.toEqual([]);
    expect(await missedBy(judge, twin, cells), name).toEqual(expect.arrayContaining(missed));
  }
});

test("Bergscope appends under a format v1 spec with a void field, whose source was dropped", async () => {
  const fields = ["a", "b", "c"].map((name) => ({ name, type: "string" }));
  const table = await javaTable(fields, 1, [
    { op: "partition", fieldId: 1, transform: "bucket[4]" },
    { op: "unpartition" },
    { op: "partition", fieldId: 2, transform: "identity", name: "città 1" },
  ]);
  await table.commit("INSERT INTO t VALUES ('a', 'b', 'c')");
  await table.commit("ALTER TABLE t DROP COLUMN a; INSERT INTO t VALUES ('b', 'd'), ('x', 'e')");
  const where = { column: "b", cell: "b" };
  for (const judge of [java, pyiceberg]) {
    const { rows } = await judge("read", { folder: table.folder, where });
    expect(sorted(rows)).toEqual(['["b","c"]', '["b","d"]']);
  }
});
