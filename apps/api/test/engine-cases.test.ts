import { existsSync, readFileSync } from "node:fs";
import { pathToFileURL } from "node:url";
import { describe, expect, test } from "vitest";
import { openApi, ROOT } from "./support.ts";

/** Scripts with the metadata that real Spark ended with. See fixtures/README.md. */
const FOLDER = process.env.BERGSCOPE_ENGINE_CASES ?? `${ROOT}/../shared/engines`;
const isThere = existsSync(`${FOLDER}/spark.json`);
const recorded = isThere ? JSON.parse(readFileSync(`${FOLDER}/spark.json`, "utf8")) : [];
const cases = recorded.cases ?? recorded;

/** Where Bergscope does not do as Spark did, by a finding that the script must get. */
const DEPARTURES = ["partition_id_fault", "placeholder_source_dropped", "old_spec_in_use"];

describe.skipIf(!isThere)("as in Spark", () => {
  test.each(cases)("$name", async ({ create, statements, lastFails, state, rows }) => {
    const { stateOf } = await import(pathToFileURL(`${FOLDER}/state.mjs`).href);
    const table = await (await openApi()).create(create);
    const [accepted, codes] = [[], []];
    for (const sql of statements) {
      codes.push(...((await table.preview(sql)).findings ?? []).map(({ code }) => code));
      accepted.push((await table.commit(sql)).status === 201);
    }
    const { folder, metadataFile } = await table.detail();
    const ours = stateOf(readFileSync(`${folder}/${metadataFile}`, "utf8"));
    const departure = DEPARTURES.find((code) => codes.includes(code));
    if (departure === "old_spec_in_use")
      return expect(accepted).toEqual([true, true, false, false]);
    if (departure) {
      const ids = ours.partitionFields.map(({ fieldId }) => fieldId);
      return expect([accepted.includes(false), new Set(ids).size]).toEqual([false, ids.length]);
    }
    expect(accepted).toEqual(statements.map((_, at) => !lastFails || at < statements.length - 1));
    expect(ours).toEqual(state);
    expect(await table.values()).toHaveLength(rows);
  });
});
