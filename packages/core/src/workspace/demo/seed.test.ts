import { expect, test } from "vitest";
import { readCensus } from "../../inspect/columns.ts";
import { healthFromMetadata } from "../../inspect/health/from-metadata.ts";
import { writerOf } from "../../metadata/writer.ts";
import { BergscopeError, problem } from "../../problems/problem.ts";
import { MemoryStorage } from "../../storage/memory.ts";
import { Workspace } from "../workspace.ts";

const DAY_MS = 86_400_000;

function sandboxOn(storage = new MemoryStorage()) {
  const workspace = new Workspace({ storage, sandboxFolder: "/sandbox" });
  const entries = async () => (await workspace.list()).tables;
  const names = async () => (await entries()).map(({ name }) => name);
  const idOf = async (name) => (await entries()).find((entry) => entry.name === name).id;
  return { workspace, names, idOf, open: async (name) => workspace.open(await idOf(name)) };
}

test("the shop tables have weeks of history by two writers, and something to find", async () => {
  const { workspace, open, idOf, names } = sandboxOn();
  expect(await workspace.seedDemoTables()).toEqual([]);
  const now = Date.now();
  const findings = ({ metadata }) => healthFromMetadata(metadata, now).map(({ code }) => code);

  const payments = await open("card_payments");
  const { snapshots, refs, specs, lastUpdatedMs } = payments.metadata;
  expect(new Set(snapshots.map(writerOf))).toEqual(new Set(["Flink 1.20", "Spark 3.5"]));
  expect(now - snapshots[0].timestampMs).toBeGreaterThan(35 * DAY_MS);
  expect(lastUpdatedMs).toBeGreaterThan(now - DAY_MS);
  expect(lastUpdatedMs).toBeLessThan(now);
  expect([...refs.keys()].sort()).toEqual(["corrections", "main", "month_close"]);
  expect(specs).toHaveLength(2);
  expect(findings(payments).sort()).toEqual(["dropped_values", "small_files", "stale_branches"]);
  expect(findings(await open("club_members"))).toContain("dropped_values");

  // Flink has committed since `device` was added, but only Spark's three files have it.
  const { columns } = await readCensus(await open("site_visits"));
  expect(columns.find(({ id }) => id === 7).files).toBe(3);

  await workspace.delete(await idOf("site_visits"));
  await workspace.seedDemoTables();
  expect(await names()).toEqual(["card_payments", "club_members", "orders", "user_events"]);
});

test("a sandbox in use keeps its own table of that name, and opens when it cannot gain any", async () => {
  const storage = new MemoryStorage();
  const { workspace, open, names } = sandboxOn(storage);
  await storage.create("/sandbox/.demo-v1", new Uint8Array());
  await workspace.create("CREATE TABLE demo.club_members (mine int)");

  const full = problem("disk_full", { file: "/sandbox" });
  storage.replace = () => Promise.reject(new BergscopeError(full));
  expect(await workspace.seedDemoTables()).toEqual([full]);
  expect(await names()).toEqual(["club_members"]);

  delete storage.replace;
  expect(await workspace.seedDemoTables()).toEqual([]);
  expect(await names()).toEqual(["card_payments", "club_members", "site_visits"]);
  expect((await open("club_members")).metadata.schema.fields).toMatchObject([{ name: "mine" }]);
});
