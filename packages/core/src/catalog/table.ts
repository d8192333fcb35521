import type { TableMetadata } from "../metadata/model.ts";
import type { Scannable } from "../scan/file-scan.ts";
import { type Placement, pathResolver } from "../storage/paths.ts";
import { confined } from "../storage/routed.ts";
import { TableFiles } from "../storage/table-files.ts";
import type { Pointer, TableHandle } from "./catalog.ts";
import type { NameSearch } from "./names.ts";

/** A table at the version that was current when it was opened. */
export interface Table extends Scannable {
  handle: TableHandle;
  pointer: Pointer;
  /** Looks among the other open tables, which a statement may mean instead. */
  searchName?(written: string[]): Promise<NameSearch>;
}

/** The table's own place, then those of the tables whose files it shares. */
export function placementsOf(
  { folder, original }: TableHandle,
  { location }: TableMetadata,
): Placement[] {
  return [{ folder, location }, ...(original?.placements ?? [])];
}

export const allowedFor = (handle: TableHandle): string[] => [
  ...handle.allowed,
  ...(handle.original?.allowed ?? []),
];

export async function openTable(handle: TableHandle): Promise<Table> {
  const pointer = await handle.current();
  const { metadata } = pointer;
  const [placements, allowed] = [placementsOf(handle, metadata), allowedFor(handle)];
  const resolve = pathResolver(placements, allowed);
  const storage = confined(handle.storage, [...placements.map(({ folder }) => folder), ...allowed]);
  const files = new TableFiles({
    storage,
    cache: handle.cache,
    resolve,
    scope: `${metadata.uuid}`,
  });
  return { handle: { ...handle, storage }, pointer, metadata, files };
}
