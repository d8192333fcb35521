/** Situations that other Iceberg tools have got wrong. */
import { gzipSync } from "fflate";
import { describe, expect, test } from "vitest";
import { exportChanges, readRows } from "../src/index.ts";
import { decodeBound } from "../src/manifests/bounds.ts";
import { liveFilesIn } from "../src/manifests/live-files.ts";
import { readManifestList } from "../src/manifests/manifest-list.ts";
import { currentSnapshot } from "../src/metadata/snapshots.ts";
import { fromUtf8 } from "../src/schema/bytes.ts";
import { lastInsertAsDeletes } from "./equality-deletes.ts";
import { codeOf, fixtureTable, tableFrom } from "./support.ts";

const V3 = "TBLPROPERTIES ('format-version' = '3')";
const codes = ({ findings }) => findings.map(({ verdict, code }) => `${verdict} ${code}`);
const alter = (...clauses) => clauses.map((clause) => `ALTER TABLE t ${clause};`).join("\n");

async function firstFile(table) {
  const { metadata, files } = await table.open();
  const manifests = await readManifestList(files, currentSnapshot(metadata));
  return (await liveFilesIn(files, manifests.slice(-1)).next()).value;
}

/** Makes another schema current without Bergscope's checks, as another engine may. */
const forceSchema = (table, fieldsOf) =>
  table.editMetadata((json) => {
    const id = json.schemas.length;
    json.schemas.push({
      type: "struct",
      "schema-id": id,
      fields: fieldsOf(json.schemas.at(-1).fields),
    });
    json["current-schema-id"] = id;
  });

describe("names", () => {
  test("a dropped name that is added again is a new column", async () => {
    const table = await tableFrom(
      "CREATE TABLE t (a int, note string); INSERT INTO t VALUES (1, 'old')",
    );
    const { schema } = await table.commit(alter("DROP COLUMN note", "ADD COLUMN note string"));
    expect([schema.fields[1].id, await table.values()]).toEqual([3, [[1, null]]]);
  });

  async function imported() {
    const table = await fixtureTable("imported_v1");
    const { before } = await table.preview([]);
    const file = before.files.findIndex(({ origins }) => origins[2]?.kind === "mapped");
    const cellsOf = ({ rows, columns }, id) =>
      rows
        .filter((row) => row.file === file)
        .map((row) => row.values[columns.findIndex((column) => column.id === id)]);
    const field = before.schema.fields.find(({ id }) => id === 2);
    expect(cellsOf(before, 2).filter((cell) => cell !== null).length).toBeGreaterThan(0);
    return {
      table,
      field,
      cellsOf,
      old: cellsOf(before, 2),
      storedName: before.files[file].origins[2].storedName,
    };
  }

  test("in files without ids its old values do return, with a warning", async () => {
    const { table, field, cellsOf, old, storedName } = await imported();
    const preview = await table.preview([
      { op: "drop", fieldId: 2 },
      { op: "add", name: storedName, type: field.type },
    ]);
    expect(codes(preview)).toContain("breaking mapped_name_reused");
    expect(cellsOf(preview.after, preview.lastColumnId)).toEqual(old);
  });

  test("in files without ids a renamed column keeps its values", async () => {
    const { table, cellsOf, old } = await imported();
    expect(
      cellsOf((await table.preview([{ op: "rename", fieldId: 2, name: "renamed" }])).after, 2),
    ).toEqual(old);
  });

  test("values and bounds follow the ids through a swap", async () => {
    const table = await tableFrom("CREATE TABLE t (a int, b int); INSERT INTO t VALUES (1, 2)");
    await table.commit(
      alter("RENAME COLUMN a TO x", "RENAME COLUMN b TO a", "RENAME COLUMN x TO b"),
    );
    const [result] = (await table.preview("SELECT a, b FROM t")).results;
    expect(result.rows[0].values).toEqual([2, 1]);
    expect(
      decodeBound(
        "int",
        (await firstFile(table)).details().statistics.get(result.columns[0].id).lower,
      ),
    ).toBe(2);
  });

  test("awkward names read normally and are quoted in SQL", async () => {
    const table =
      await tableFrom(`CREATE TABLE t (\`unit price\` int, \`a.b\` int, \`$x\` int, 지역 string)
      PARTITIONED BY (지역, \`a.b\`); INSERT INTO t VALUES (1, 2, 3, '서울')`);
    expect(await table.values()).toEqual([[1, 2, 3, "서울"]]);
    expect([...(await firstFile(table)).partition.values()].map(({ value }) => value)).toEqual([
      "서울",
      2,
    ]);
    const changes = [1, 2, 3].map((fieldId) => ({ op: "widen", fieldId, type: "long" }));
    const { text } = await exportChanges(await table.open(), { changes }, "spark");
    expect(text.match(/`.*`/g)).toEqual(["`unit price`", "`a.b`", "`$x`"]);
  });

  test("tag and Tag are two columns, but no edit makes such a pair", async () => {
    const table = await tableFrom(
      "CREATE TABLE t (tag int, other int, n int); INSERT INTO t VALUES (1, 2, 3)",
    );
    await forceSchema(table, ([tag, other, n]) => [tag, { ...other, name: "Tag" }, n]);
    expect((await table.preview("SELECT Tag, tag FROM t")).results[0].rows[0].values).toEqual([
      2, 1,
    ]);
    expect(
      codes(
        await table.preview(
          alter("RENAME COLUMN n TO TAG", "DROP COLUMN TAG", "RENAME COLUMN Tag TO m"),
        ),
      ),
    ).toEqual(["refused name_case_clash", "refused column_ambiguous", "breaking renamed"]);
  });
});

describe("partitions and sort orders", () => {
  test("the old name of an identity source stays taken", async () => {
    const table = await tableFrom("CREATE TABLE t (a int) PARTITIONED BY (a)");
    const preview = await table.preview(alter("RENAME COLUMN a TO b", "ADD COLUMN a int"));
    expect(codes(preview)).toEqual(["breaking renamed", "refused partition_name"]);
  });

  test("a source of an older spec stays while manifests use it, yet a table without it opens", async () => {
    const unpartitioned = async (rows) => {
      const table = await tableFrom(`CREATE TABLE t (a int, p int) PARTITIONED BY (p); ${rows}`);
      await table.editMetadata((json) => {
        json["partition-specs"].push({ "spec-id": 1, fields: [] });
        json["default-spec-id"] = 1;
      });
      return table;
    };
    const drop = alter("DROP COLUMN p");
    expect(codes(await (await unpartitioned("")).preview(drop))).toEqual([
      "breaking dropped",
      "safe old_spec_source",
    ]);
    const table = await unpartitioned("INSERT INTO t VALUES (1, 2)");
    expect(codes(await table.preview(drop))).toEqual(["refused old_spec_in_use"]);
    await forceSchema(table, ([a]) => [a]);
    await table.commit("INSERT INTO t VALUES (3)");
    expect(await table.values()).toEqual([[1], [3]]);
  });

  test("a column of an older sort order may be dropped, one of the current may not", async () => {
    const table = await tableFrom("CREATE TABLE t (a int, b int, c int)");
    await table.editMetadata((json) => {
      const by = (id) => ({
        transform: "identity",
        "source-id": id,
        direction: "asc",
        "null-order": "nulls-first",
      });
      json["sort-orders"] = [1, 2].map((id) => ({ "order-id": id, fields: [by(id)] }));
      json["default-sort-order-id"] = 2;
    });
    expect(codes(await table.preview(alter("DROP COLUMN a", "DROP COLUMN b")))).toEqual([
      "breaking dropped",
      "refused sort_source",
    ]);
  });

  test("bounds and partition values of 4 bytes decode after widening", async () => {
    const table =
      await tableFrom(`CREATE TABLE t (i int, f float) PARTITIONED BY (i); INSERT INTO t VALUES (-7, 1.5);
      ${alter("ALTER i TYPE bigint, f TYPE double")}`);
    const file = await firstFile(table);
    const bounds = [
      ["long", 1],
      ["double", 2],
    ].map(([type, id]) => decodeBound(type, file.details().statistics.get(id).upper));
    expect([bounds, file.partition.get(1000).value, await table.values()]).toEqual([
      [-7n, 1.5],
      -7,
      [["-7", 1.5]],
    ]);
  });
});

describe("equality deletes", () => {
  const SCRIPT =
    "CREATE TABLE t (k int, v string) PARTITIONED BY (truncate(1, v)); INSERT INTO t VALUES (1, 'a'), (2, 'ab'), (NULL, 'ac'), (1, 'b');";
  const KEYS = "INSERT INTO t VALUES (1, 'a'), (NULL, 'a')";

  test("still apply when their key has been dropped", async () => {
    const table = await lastInsertAsDeletes(await tableFrom(SCRIPT + KEYS), [1]);
    expect(codes(await table.preview(alter("DROP COLUMN k")))).toEqual(["refused equality_key"]);
    await table.commit("INSERT INTO t VALUES (1, 'after')");
    await forceSchema(table, ([, v]) => [v]);
    expect(await table.values()).toEqual([["ab"], ["b"], ["after"]]);
  });

  test("match a key that has been widened", async () => {
    const table = await lastInsertAsDeletes(
      await tableFrom(`${SCRIPT} ${alter("ALTER k TYPE bigint")} ${KEYS}`),
      [1],
    );
    expect(await table.values()).toEqual([
      ["2", "ab"],
      ["1", "b"],
    ]);
    expect(await table.values({ schemaId: 0 })).toEqual([
      [2, "ab"],
      [1, "b"],
    ]);
  });
});

describe("nested fields", () => {
  test("are matched by id in structs, list elements and map values", async () => {
    const table =
      await tableFrom(`CREATE TABLE t (s struct<a: int>, l array<struct<a: int>>, m map<int, struct<a: int>>);
      INSERT INTO t VALUES (struct(1), array(struct(2)), map(0, struct(3)))`);
    await table.commit(
      ["s", "l", "m"]
        .map((name) => alter(`RENAME COLUMN ${name}.a TO b`, `ADD COLUMN ${name}.a int FIRST`))
        .join(""),
    );
    expect(await table.values()).toEqual([
      [{ 4: 1, 10: null }, [{ 6: 2, 11: null }], { keys: [0], values: [{ 9: 3, 12: null }] }],
    ]);
  });

  test("a struct that lost all its stored children is null only where it was", async () => {
    const table =
      await tableFrom(`CREATE TABLE t (s struct<a: int>); INSERT INTO t VALUES (struct(1)), (NULL);
      ${alter("ADD COLUMN s.b int", "DROP COLUMN s.a")}`);
    expect(await table.values()).toEqual([[{ 3: null }], [null]]);
  });

  test("show their initial default in old rows", async () => {
    const table =
      await tableFrom(`CREATE TABLE t (l array<struct<a: int>>) ${V3}; INSERT INTO t VALUES (array(struct(1), NULL));
      ${alter("ADD COLUMN l.b string DEFAULT 'x'")}`);
    expect(await table.values()).toEqual([[[{ 3: 1, 4: "x" }, null]]]);
  });

  test("count towards the highest id, which is never reused", async () => {
    const table = await tableFrom(
      `CREATE TABLE t (a int, m map<int, array<int>>); ${alter("DROP COLUMN m")}`,
    );
    expect((await table.commit(alter("ADD COLUMN b int"))).schema.fields[1].id).toBe(6);
  });
});

describe("metadata", () => {
  test.each([".gz.metadata.json", ".metadata.json.gz", ".gzip.metadata.json", ".metadata.json"])(
    "gzip opens as v2%s",
    async (suffix) => {
      const table = await tableFrom("CREATE TABLE t (a int); INSERT INTO t VALUES (1)");
      const { file } = (await table.open()).pointer;
      const packed = gzipSync(await table.storage.read(file));
      await table.storage.remove(file);
      await table.storage.create(file.replace(".metadata.json", suffix), packed);
      expect(await table.values()).toEqual([[1]]);
    },
  );

  test("a current snapshot of -1 is a schema and no rows", async () => {
    const table = await (await tableFrom("CREATE TABLE t (a int)")).open();
    expect(table.metadata.document["current-snapshot-id"]).toBe(-1);
    expect(await readRows(table, { limit: 1 })).toMatchObject({
      columns: [{ id: 1, name: "a" }],
      rows: [],
      next: null,
    });
  });

  test("a snapshot id of 19 digits is exact when read, asked for and saved", async () => {
    const table = await tableFrom(
      "CREATE TABLE t (a int); INSERT INTO t VALUES (1); INSERT INTO t VALUES (2)",
    );
    const id = "9223372036854775807";
    await table.editMetadata(({ snapshots: [first, second] }) => {
      first["snapshot-id"] = BigInt(id);
      second["parent-snapshot-id"] = BigInt(id);
    });
    expect(await codeOf(() => table.values({ snapshotId: "9223372036854775806" }))).toBe(
      "snapshot_not_found",
    );
    expect(
      (await table.commit(`CALL system.rollback_to_snapshot('t', ${id})`)).currentSnapshotId,
    ).toBe(id);
    expect(fromUtf8(await table.storage.read((await table.open()).pointer.file))).toContain(
      `"current-snapshot-id":${id}`,
    );
  });

  const EVOLVED = `CREATE TABLE t (a int); INSERT INTO t VALUES (1); ${alter("ADD COLUMN b int")} INSERT INTO t VALUES (2, 2)`;

  test("a rollback past a schema change keeps the schema, and offers the old one", async () => {
    const table = await tableFrom(EVOLVED);
    const [{ id: snapshotId }] = (await table.open()).metadata.snapshots;
    const { findings, after } = await table.preview([{ op: "rollback", snapshotId }]);
    expect(after.rows.map((row) => row.values)).toEqual([[1, null]]);
    expect(findings[1]).toMatchObject({ code: "rollback_keeps_schema", params: { schemaId: 0 } });
  });

  test("a branch reads with the current schema, a tag with its snapshot's", async () => {
    const table = await tableFrom(EVOLVED);
    await table.editMetadata(({ refs, snapshots }) => {
      for (const type of ["branch", "tag"])
        refs[type] = { type, "snapshot-id": snapshots[0]["snapshot-id"] };
    });
    expect([await table.values({ ref: "branch" }), await table.values({ ref: "tag" })]).toEqual([
      [[1, null]],
      [[1]],
    ]);
  });

  test("a move after a column that was just dropped is refused, and loses nothing", async () => {
    const table = await tableFrom("CREATE TABLE t (a int, b int, c int)");
    const changes = [
      { op: "drop", fieldId: 2 },
      { op: "move", fieldId: 3, position: { after: 2 } },
    ];
    expect(await codeOf(() => table.commit(changes))).toBe("field_not_found");
    expect((await table.open()).metadata.schema.fields).toHaveLength(3);
  });

  test("a field that no retained schema knows is ignored", async () => {
    const table = await tableFrom(`CREATE TABLE t (gone int, a int); INSERT INTO t VALUES (1, 2);
      ${alter("DROP COLUMN gone")} INSERT INTO t VALUES (3)`);
    await table.editMetadata((json) => {
      for (const key of ["schemas", "snapshots", "snapshot-log"]) json[key].shift();
      json["metadata-log"] = [];
    });
    const { before } = await table.preview([]);
    expect(before.rows.map((row) => row.values)).toEqual([[2], [3]]);
    expect(before.files.map((file) => file.schemaId)).toEqual([null, 1]);
  });
});
