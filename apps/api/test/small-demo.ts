import { mkdirSync, writeFileSync } from "node:fs";

/** The demo's shop tables take time to make. This sandbox is one from which they were deleted. */
export function withoutShopTables(sandboxFolder: string): void {
  mkdirSync(sandboxFolder, { recursive: true });
  writeFileSync(`${sandboxFolder}/.demo-v2`, "");
}
