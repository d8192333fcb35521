import { hasCode, problemOf } from "../../problems/problem.ts";
import type { Problem } from "../../shapes/problem.ts";
import { createTables } from "../create.ts";
import { clash, type Sandbox } from "../sandbox.ts";
import { buildTable } from "./build.ts";
import { SHOP_TABLES } from "./shop-tables.ts";
import { SMALL_TABLES } from "./small-tables.ts";

/** Each says that its tables were made once, so that a deleted one stays deleted. */
const MARKERS = { small: ".demo-v1", shop: ".demo-v2" };
const EMPTY = new Uint8Array();

async function seedSmallTables(sandbox: Sandbox, marker: string): Promise<void> {
  for (const script of SMALL_TABLES) {
    // Another server may be starting on the same folder.
    await createTables(sandbox, script).catch((error) => {
      if (!hasCode(error, "table_exists")) throw error;
    });
  }
  await sandbox.storage.create(marker, EMPTY);
}

async function seedShopTables(sandbox: Sandbox, marker: string, now: number): Promise<void> {
  const built = await Promise.all(SHOP_TABLES.map((table) => buildTable(sandbox, table, now)));
  await sandbox.exclusively(async () => {
    if (await sandbox.storage.stat(marker)) return;
    const taken = await sandbox.list();
    const free = built.filter(({ entry }) => !taken.some((other) => clash(other, entry)));
    await sandbox.store(free, { isDurable: false });
    await sandbox.storage.create(marker, EMPTY);
  });
}

/**
 * Makes the demo tables that the sandbox has never had, with the same code as any other table.
 * A sandbox that is in use must open even if it cannot gain any, so that problem is only returned.
 */
export async function seedDemoTables(sandbox: Sandbox, now = Date.now()): Promise<Problem[]> {
  const { storage, location } = sandbox;
  const [small, shop] = [`${location}/${MARKERS.small}`, `${location}/${MARKERS.shop}`];
  const wasSeeded = await storage.stat(small);
  if (!wasSeeded) await seedSmallTables(sandbox, small);
  if (await storage.stat(shop)) return [];
  try {
    // In a read-only folder this fails at once, where the lock would be waited for.
    if (wasSeeded) await storage.replace(small, EMPTY);
    await seedShopTables(sandbox, shop, now);
    return [];
  } catch (error) {
    return [problemOf(error)];
  }
}
