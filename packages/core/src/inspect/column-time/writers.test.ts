import { expect, test } from "vitest";
import { rewriteManifests } from "../../../test/rewrite-manifest.ts";
import { onlyTableIn, tableFrom } from "../../../test/support.ts";
import { readWriters } from "./writers.ts";

const START = "CREATE TABLE t (a INT, b STRING); INSERT INTO t VALUES (1, 'x');";

const oldSchemaIn = async (table) => (await readWriters(await table.open()))[0].oldSchema;

/** Its one commit was written under schema 0, and lands after these changes. */
async function lagging(changes, summary = {}) {
  const table = await tableFrom(`${START} ${changes}`);
  await table.editMetadata((json) => {
    json.snapshots[0]["schema-id"] = json["current-schema-id"];
    Object.assign(json.snapshots[0].summary, summary);
  });
  return onlyTableIn(table.storage);
}

const NONE = { dropped: [], narrow: [], missing: [], missingIn: null, fitsSchemaId: 0 };
const ADD = "ALTER TABLE t ADD COLUMN c INT";

test.for([
  ["ALTER TABLE t DROP COLUMN b", { dropped: [2] }],
  ["ALTER TABLE t ALTER COLUMN a TYPE BIGINT", { narrow: [1] }],
  [
    ADD,
    {
      missing: [3],
      missingIn: expect.objectContaining({ path: expect.stringMatching(/parquet$/) }),
    },
  ],
])("files from before %s show it, if committed after", async ([change, signs]) => {
  expect(await oldSchemaIn(await lagging(change))).toEqual({ ...NONE, ...signs });
  expect(await oldSchemaIn(await tableFrom(`${START} ${change}`))).toBeNull();
});

test("a rename, a cherry-pick and a compaction show no old schema", async () => {
  expect(await oldSchemaIn(await lagging("ALTER TABLE t RENAME COLUMN a TO z"))).toBeNull();
  expect(await oldSchemaIn(await lagging(ADD, { "source-snapshot-id": "1" }))).toBeNull();
  expect(await oldSchemaIn(await lagging(ADD, { operation: "replace" }))).toBeNull();
});

test("absent statistics count only until the file's footer says otherwise", async () => {
  const made = await tableFrom(`${START} ${ADD}; INSERT INTO t VALUES (2, 'y', 3)`);
  let path = "";
  const table = await rewriteManifests(made, (manifests) => {
    const file = manifests[0].records[0].f2;
    path = file.f100;
    for (const map of [108, 109, 110, 125, 128]) file[`f${map}`].pop();
    return manifests;
  });
  expect(await oldSchemaIn(table)).toBeNull();

  await table.storage.replace(path, new Uint8Array(8));
  expect(await oldSchemaIn(await onlyTableIn(table.storage))).toEqual({ ...NONE, missing: [3] });
  await table.commit(
    "ALTER TABLE t SET TBLPROPERTIES ('write.metadata.metrics.column.c' = 'none')",
  );
  expect(await oldSchemaIn(await onlyTableIn(table.storage))).toBeNull();
});
