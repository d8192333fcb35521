import { expect, test } from "vitest";
import { engineOnCopy } from "../../support/engines.ts";
import { pendingScript } from "../../support/scripts.ts";
import { bergscopeTable } from "../../support/tables.ts";

/** A field's hash decides whether Trino goes wrong, so each is tried under many names. */
const COLUMNS = Array.from(
  "abcdefghijklmnopqrst",
  (letter, at) => letter.repeat(1 + (at % 3)) + at,
);

test.each([
  ["loses a time field when another is added", "day(#)", ["day(#)", "id"]],
  ["fails on a time field when another is dropped", "day(#), id", ["day(#)"]],
])("Trino at times %s, but never in an export", async (_, from, to) => {
  const outcomes = [];
  for (const column of COLUMNS) {
    const definition = `(id int, # timestamp) PARTITIONED BY (${from})`.replaceAll("#", column);
    const table = await bergscopeTable(definition, 2);
    const list = to.map((term) => `'${term.replace("#", column)}'`);
    const sql = `ALTER TABLE t SET PROPERTIES partitioning = ARRAY[${list}]`;
    const { findings, steps } = await table.api.table(table.id, "trino").preview(sql);
    expect(findings.map(({ code }) => code)).toContain("trino_time_field_fault");
    const wanted = to.map((term) => term.replace("day(#)", `${column}_day`)).join();
    async function namesAfter(run) {
      const engine = await engineOnCopy("trino", table);
      await run(engine);
      const { specs, defaultSpecId } = engine.metadata();
      return specs
        .find(({ id }) => id === defaultSpecId)
        .fields.map(({ name }) => name)
        .join();
    }
    const script = await pendingScript(
      table,
      steps.map(({ change }) => change),
      "trino",
    );
    expect(await namesAfter((engine) => engine.runScript(script)), script.text).toBe(wanted);
    const reached = await namesAfter((engine) => engine.attempt(sql));
    outcomes.push(reached === wanted ? "right" : reached.replace(column, "#"));
  }
  expect(outcomes).toContain(to.length > 1 ? "id" : "#_day,id");
});
