import { describe, expect, test } from "vitest";
import { openApi } from "../../../apps/api/test/support.ts";
import { engineOn, stateOf } from "../../support/engines.ts";
import { CREATES, randomStatements } from "../../support/random-sql.ts";

const [SCRIPTS, STATEMENTS] = [Number(process.env.SCRIPTS ?? 60), 15];

describe.each(["trino", "flink"])("%s and Bergscope run the same scripts", (dialect) => {
  const seen = { accepted: 0, refused: 0 };
  const seeds = Array.from({ length: SCRIPTS }, (_, index) => index + 1);

  test.each(seeds)("seed %i", async (seed) => {
    const create = CREATES[dialect][seed % 2];
    const [api, engine, next] = [
      await openApi(),
      await engineOn(dialect),
      randomStatements(dialect, seed),
    ];
    const table = await api.create(create, dialect);
    const ours = async () => (await api.workspace.open(table.id)).metadata;
    await engine.run(create);
    expect(stateOf(await ours())).toEqual(stateOf(engine.metadata()));

    const log = [];
    for (let count = 0; count < STATEMENTS; count++) {
      const sql = next(await ours());
      const { findings = [] } = await table.preview(sql);
      // There Bergscope does what the statement says, and Trino fails.
      if (findings.some(({ code }) => code === "trino_nested_add_fault")) {
        expect((await engine.attempt(sql)).error).toBeDefined();
        continue;
      }
      const [{ error }, reply] = [await engine.attempt(sql), await table.commit(sql)];
      log.push(sql);
      const story = `${log.join(";\n")}\n${dialect}: ${error?.replace(sql, "")}\nBergscope: ${reply.body.error?.message}`;
      expect(reply.status === 201, story).toBe(error === undefined);
      expect(stateOf(await ours()), story).toEqual(stateOf(engine.metadata()));
      seen[error === undefined ? "accepted" : "refused"]++;
    }
  });

  test("many statements were accepted, and many refused", () => {
    expect(Math.min(seen.accepted, seen.refused)).toBeGreaterThan((SCRIPTS * STATEMENTS) / 4);
  });
});
