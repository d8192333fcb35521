import { commitChanges, exportChanges, exportDiff } from "@bergscope/core";
import { fieldsById } from "@bergscope/core/pure";
import { describe, expect, test } from "vitest";
import { baseOf } from "../../../packages/core/src/metadata/base.ts";
import { planChanges } from "../../../packages/core/src/plan/plan.ts";
import { engineOnCopy, stateOf } from "../../support/engines.ts";
import { randomOf } from "../../support/random.ts";
import { isExpressible, START } from "../../support/scripts.ts";
import { bergscopeTable } from "../../support/tables.ts";

const [SCRIPTS, CHANGES] = [Number(process.env.SCRIPTS ?? 24), 12];
const COLUMNS = START.replace(/\)$/, ", ts timestamp)");
const LAYOUTS = ["", "PARTITIONED BY (b)", "PARTITIONED BY (month(ts), bucket(4, id))"];
const VERSIONS = { spark: [1, 2, 3, 2], trino: [1, 2], flink: [1, 2, 3, 2] };

/** What each engine must be seen to run. */
const CLAUSES = {
  spark: `ADD COLUMN | DROP COLUMN | RENAME COLUMN | ALTER COLUMN | ADD PARTITION | DROP PARTITION | REPLACE PARTITION | WRITE
    | SET TBLPROPERTIES | format-version | CREATE BRANCH | CREATE TAG | REPLACE BRANCH | fast_forward | rollback_to_snapshot`,
  trino: `ADD COLUMN | DROP COLUMN | RENAME COLUMN | SET DATA TYPE | COMMENT ON | partitioning | sorted_by | extra_properties
    | format_version | rollback_to_snapshot`,
  flink: "ADD | DROP | RENAME | MODIFY | SET ( | format-version | current-snapshot-id",
};

async function startTable(dialect, seed) {
  const versions = VERSIONS[dialect];
  const version = versions[(seed >> 1) % versions.length];
  const table = await bergscopeTable(`${COLUMNS} ${LAYOUTS[seed % 3]}`, version);
  for (const id of [1, 2])
    await table.commit(`INSERT INTO t (id, a, s) VALUES (${id}, 1, (1, 2, NULL))`);
  await table.commit("ALTER TABLE t CREATE BRANCH audit");
  return table;
}

/** The metastore behind Trino parses a column's type from text, with its fields' names unquoted. */
const suitsMetastore = ({ schema }) =>
  [...fieldsById(schema).values()].every(
    ({ parent, field }) => !parent || /^[\p{L}\p{N}_. $]+$/u.test(field.name),
  );

/** Seeded changes of every kind but inserts. With `isWhole`, only such as the engine can make. */
async function mixedChanges(table, seed, dialect, isWhole) {
  const [random, changes] = [randomOf(seed), []];
  let { metadata } = table;
  while (changes.length < CHANGES) {
    const change = random.anyChange(metadata);
    if (["insert", "set-current-snapshot"].includes(change.op)) continue;
    const request = { changes: [...changes, change] };
    const { verdict, result, exportSteps } = await planChanges(table, request);
    if (verdict === "refused" || !exportSteps.at(-1).length) continue;
    if (dialect === "trino" && !suitsMetastore(result.metadata)) continue;
    if (isWhole && !isExpressible(await exportChanges(table, request, dialect))) continue;
    changes.push(change);
    metadata = result.metadata;
  }
  return changes;
}

/** Without the partition fields' ids and placeholders, which depend on how many commits it took. */
function reached(metadata, hasOwnNames) {
  const { partitioning, ...state } = stateOf(metadata);
  return {
    ...state,
    partitioning: partitioning.flatMap(({ name, transform, sourceIds }) =>
      transform === "void" ? [] : { transform, sourceIds, ...(!hasOwnNames && { name }) },
    ),
    refs: metadata.refs,
  };
}

describe.each(["spark", "trino", "flink"])("%s runs exports of mixed changes", (dialect) => {
  let ran = "";
  const seeds = Array.from({ length: SCRIPTS }, (_, index) => index + 1);

  test.each(seeds)("seed %i", async (seed) => {
    const created = await startTable(dialect, seed);
    const table = await created.api.workspace.open(created.id);
    const changes = await mixedChanges(table, seed, dialect, seed % 2);
    const script = await exportChanges(table, { changes }, dialect);
    const engine = await engineOnCopy(dialect, created);
    await expect(engine.runScript(script), script.text).resolves.toBeUndefined();

    async function expectReached(request, hasOwnNames) {
      const { verdict, result } = await planChanges(table, request);
      expect(verdict, script.text).not.toBe("refused");
      expect(reached(engine.metadata(), hasOwnNames), script.text).toEqual(
        reached(result.metadata, hasOwnNames),
      );
    }
    // What is not commented out does in the engine what it does in Bergscope.
    await expectReached({ sql: script.text, sqlDialect: dialect });
    const renames = script.warnings.some(({ code }) => code === "trino_partition_name");
    if (isExpressible(script)) await expectReached({ changes }, renames);
    ran += script.text.replace(/^--.*/gm, "");
  });

  test.each(seeds.filter((seed) => seed % 3 === 1))("as rehearsed, seed %i", async (seed) => {
    const created = await startTable(dialect, seed + (seed >> 1));
    const { workspace } = created.api;
    const [table, copy] = [await workspace.open(created.id), await workspace.rehearse(created.id)];
    const changes = await mixedChanges(copy, seed, dialect, true);
    const after = await commitChanges(copy, baseOf(copy.metadata), { changes });
    const script = exportDiff(after, 0, after.metadata.schema["schema-id"], dialect);
    const engine = await engineOnCopy(dialect, created);
    await expect(engine.runScript(script), script.text).resolves.toBeUndefined();
    const { result } = await planChanges(table, { sql: script.text, sqlDialect: dialect });
    expect(reached(engine.metadata()), script.text).toEqual(reached(result.metadata));
  });

  test("every kind of statement was among them", () => {
    const clauses = CLAUSES[dialect].split("|").map((each) => each.trim());
    expect(clauses.filter((clause) => !ran.includes(clause))).toEqual([]);
  });
});
