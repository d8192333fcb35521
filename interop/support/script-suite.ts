import { expect, test } from "vitest";
import {
  SETTINGS_SCRIPTS,
  SETTINGS_START,
  settingsReached,
} from "../../packages/core/test/settings-scripts.ts";
import { comparable } from "./schemas.ts";
import {
  diffScript,
  EDITS,
  ENGINES,
  isExpressible,
  outline,
  pendingScript,
  randomChanges,
  startTable,
} from "./scripts.ts";
import { bergscopeTable } from "./tables.ts";

/** The tests that every engine which runs scripts must pass. */
export function runsExportedScripts(dialect, versions, sequences) {
  const run = ENGINES[dialect];

  async function expectSameSchema(table, edit) {
    const pending = await pendingScript(table, edit, dialect);
    expect(isExpressible(pending), pending.text).toBe(true);
    const reached = await run(table, pending);
    expect(comparable(reached.schema), pending.text).toEqual(comparable(pending.schema));

    const diff = await diffScript(table, edit, dialect);
    expect(isExpressible(diff), diff.text).toBe(true);
    expect(outline((await run(table, diff)).schema), diff.text).toEqual(outline(diff.schema));
  }

  test.each(Object.keys(EDITS))("%s, as pending changes and as a diff", async (name) => {
    await expectSameSchema(await startTable(2), EDITS[name]);
  });

  const seeds = Array.from({ length: sequences }, (_, index) => index + 1);
  test.each(seeds)("random changes of seed %i, pending and as a diff", async (seed) => {
    const table = await startTable(versions[seed % versions.length]);
    await expectSameSchema(table, await randomChanges(table, seed, dialect));
  });

  const settings = Object.keys(SETTINGS_SCRIPTS).filter(
    (name) => dialect === "spark" || name !== "publishing a branch",
  );
  test.each(settings)("%s", async (name) => {
    const table = await bergscopeTable(SETTINGS_START.columns, name === "an upgrade" ? 1 : 2);
    await table.commit(SETTINGS_START.insert);
    const script = await pendingScript(table, SETTINGS_SCRIPTS[name], dialect);
    expect(isExpressible(script), script.text).toBe(true);
    const reached = await run(table, script, 2);
    await table.commit(SETTINGS_SCRIPTS[name]);
    const { metadata } = await table.api.workspace.open(table.id);
    expect(settingsReached(reached), script.text).toEqual(settingsReached(metadata));
  });

  test("a rollback", async () => {
    const table = await startTable(2);
    const insert = "INSERT INTO t (id, s) VALUES (1, (1, 2, NULL))";
    await table.commit(insert);
    const { currentSnapshotId: snapshotId } = await table.detail();
    await table.commit(insert);
    const script = await pendingScript(table, [{ op: "rollback", snapshotId }], dialect);
    expect((await run(table, script, 3)).currentSnapshotId).toBe(snapshotId);
  });
}

/** The exporter says that the engine cannot make a change, and the engine's own way to it fails. */
export async function expectInexpressible(dialect, version, edit, attemptOf) {
  const table = await startTable(version);
  const script = await pendingScript(table, edit, dialect);
  expect(isExpressible(script), script.text).toBe(false);
  const outcome = await ENGINES[dialect](table, attemptOf(script)).catch((error) => ({ error }));
  if (outcome.error) return outcome.error.message;
  expect(comparable(outcome.schema)).not.toEqual(comparable(script.schema));
  return "another schema";
}
