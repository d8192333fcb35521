import { readFileSync } from "node:fs";
import { describe, expect, test } from "vitest";
import { recordedStateOf } from "./recorded-state.ts";
import { openApi, ROOT } from "./support.ts";

/** Scripts with the metadata that real Spark and Trino ended with. See fixtures/README.md. */
function casesOf(engine) {
  const recorded = JSON.parse(readFileSync(`${ROOT}/fixtures/engines/${engine}.json`, "utf8"));
  return recorded.cases ?? recorded;
}

/** Where Bergscope does not do as the engine did, by a finding that the script must get. */
const DEPARTURES = [
  "partition_id_fault",
  "placeholder_source_dropped",
  "old_spec_in_use",
  "trino_nested_add_fault",
];

describe.each(["spark", "trino"])("as in %s", (engine) => {
  test.each(casesOf(engine))("$name", async ({ create, statements, lastFails, state, rows }) => {
    const table = await (await openApi()).create(create, engine);
    const [accepted, codes] = [[], []];
    for (const sql of statements) {
      codes.push(...((await table.preview(sql)).findings ?? []).map(({ code }) => code));
      accepted.push((await table.commit(sql)).status === 201);
    }
    const { folder, metadataFile } = await table.detail();
    const ours = recordedStateOf(readFileSync(`${folder}/${metadataFile}`, "utf8"));
    const departure = DEPARTURES.find((code) => codes.includes(code));
    if (departure === "old_spec_in_use")
      return expect(accepted).toEqual([true, true, false, false]);
    if (departure === "trino_nested_add_fault")
      return expect([accepted, ours.fields[1].type.fields[2].type.fields[2].name]).toEqual([
        [true],
        "alt",
      ]);
    if (departure) {
      const ids = ours.partitionFields.map(({ fieldId }) => fieldId);
      return expect([accepted.includes(false), new Set(ids).size]).toEqual([false, ids.length]);
    }
    expect(accepted).toEqual(statements.map((_, at) => !lastFails || at < statements.length - 1));
    // Trino commits an empty snapshot with a new table.
    expect(ours).toEqual(engine === "trino" ? { ...state, refs: {} } : state);
    expect(await table.values()).toHaveLength(rows);
  });
});
