import { expect, test } from "vitest";
import { scratchFolder } from "../../../apps/api/test/support.ts";
import { spark } from "../../support/judges.ts";
import { openFolder } from "../../support/tables.ts";

const rows = (from, more = "") =>
  `SELECT id, id % 3, IF(id % ${from + 2} = 0, NULL, id * 1.5), concat('n', id),
    IF(id % 4 = 0, NULL, named_struct('x', CAST(id AS double))) ${more} FROM range(${from * 20}, ${from * 20 + 20})`;

const SCRIPT = `
  INSERT INTO db.t ${rows(0)}; INSERT INTO db.t ${rows(1)}; INSERT INTO db.t ${rows(2)};
  ALTER TABLE db.t SET TBLPROPERTIES ('commit.manifest-merge.enabled' = 'false');
  ALTER TABLE db.t ALTER COLUMN id TYPE bigint;
  ALTER TABLE db.t ADD COLUMN late int;
  INSERT INTO db.t ${rows(3, ", IF(id % 2 = 0, NULL, id)")};
  ALTER TABLE db.t CREATE BRANCH audit;
  INSERT INTO db.t.branch_audit ${rows(4, ", NULL")};
  DELETE FROM db.t WHERE id = 7;
  DELETE FROM db.t WHERE part = 2;
  CALL system.rewrite_manifests('db.t');
  CALL system.rewrite_data_files(table => 'db.t', options => map('rewrite-all', 'true'));
  INSERT INTO db.t ${rows(5, ", 1")}`;

const COLUMNS = { 1: "id", 3: "price", 4: "note", 7: "late" };

test.each([1, 2])(
  "each commit's figures are those of Spark's entries, in format v%i",
  async (version) => {
    const warehouse = scratchFolder();
    const run = (text) => spark("run", { statements: text.split(";") });
    await spark("use", { warehouse });
    await run(`CREATE TABLE db.t (id int, part int, price decimal(9, 2), note string, s struct<x: double>)
    PARTITIONED BY (part) TBLPROPERTIES ('format-version' = '${version}',
    'commit.manifest.min-count-to-merge' = '2'); ${SCRIPT}`);
    const { api, path } = await openFolder(`${warehouse}/db/t`);
    const commitsOf = async (id) => (await api.get(`${path}/columns/${id}/commits`)).body.commits;

    for (const [id, name] of Object.entries(COLUMNS)) {
      const metric = (part) => `readable_metrics.${name}.${part}`;
      const expected = await run(`SELECT snapshot_id, count(*), sum(data_file.record_count),
      sum(${metric("null_value_count")}), sum(${metric("column_size")}),
      min(${metric("lower_bound")}), max(${metric("upper_bound")})
      FROM db.t.all_entries WHERE status = 1 AND data_file.content = 0 GROUP BY 1`);
      const commits = await commitsOf(id);
      const found = commits
        .filter(({ files }) => files > 0)
        .map(({ snapshotId, files, records, nulls, bytes, lower, upper }) =>
          [snapshotId, files, records, nulls, bytes, lower, upper].map(
            (cell) => `${cell ?? "None"}`,
          ),
        );
      expect(found.toSorted(), name).toEqual(expected.toSorted());
      expect([found.length, commits.length]).toEqual([8, 10]);
    }

    // Some versions of Iceberg leave a NULL struct's rows out of its double's counts, so rows are the judge.
    const [first] = await commitsOf(6);
    expect([[`${first.nulls}`]]).toEqual(
      await run(`SELECT count_if(s.x IS NULL) FROM db.t VERSION AS OF ${first.snapshotId}`),
    );
    const { writers } = (await api.get(`${path}/writers`)).body;
    expect(writers[0]).toMatchObject({
      writer: expect.stringMatching(/^Spark \d+\.\d+$/),
      oldSchema: null,
    });
  },
);
