import type { TableHandle } from "../catalog/catalog.ts";
import { publishVersion } from "../catalog/folder/table.ts";
import { allowedFor, baseOf, openTable, placementsOf, type Table } from "../catalog/table.ts";
import { isWritePath, newTableMetadata } from "../changes/create.ts";
import { commitTime } from "../metadata/update.ts";
import { commitChanges } from "../plan/commit.ts";
import { fail } from "../problems/problem.ts";
import { timestampNote } from "../sql/compile.ts";
import { definitionOf } from "../sql/definition.ts";
import { parseSql } from "../sql/parse.ts";
import { saysTimestamp } from "../sql/types.ts";
import { folderSafe, SANDBOX, type Sandbox } from "./sandbox.ts";

export interface CreateOptions {
  /** Overrides the namespace in the script. */
  namespace?: string[];
  /** Gives the time of each commit. */
  clock?: () => number;
}

/** Runs a script that starts with CREATE TABLE. Each statement is a commit; if one fails, none is kept. */
export async function createTable(
  sandbox: Sandbox,
  sql: string,
  options: CreateOptions = {},
): Promise<Table> {
  const { clock = Date.now } = options;
  const [first, ...rest] = parseSql(sql);
  if (first?.kind !== "create") return fail("create_expected", {});
  const qualifier = first.table.slice(0, -1);
  const namespace = options.namespace ?? (qualifier.length ? qualifier : [SANDBOX]);

  const build = async (handle: TableHandle) => {
    const now = clock();
    await publishVersion(
      handle.storage,
      handle.folder,
      1,
      newTableMetadata(definitionOf(first, now), handle.folder, now),
    );
    let table = await openTable(handle);
    for (const statement of rest) {
      table = await commitChanges(
        table,
        baseOf(table.metadata),
        { statements: [statement] },
        clock,
      );
    }
  };
  const table = await openTable(
    await sandbox.create({ namespace, name: first.table.at(-1) ?? "" }, build),
  );
  const notices = timestampNote(first.columns.some((column) => saysTimestamp(column.type)));
  return { ...table, pointer: { ...table.pointer, notices } };
}

/**
 * A sandbox table that shares a table's files and writes only its own. An engine pointed at it
 * cannot touch the original either: it has its own location, no write paths and no garbage collection.
 */
export async function rehearse(sandbox: Sandbox, { handle, metadata }: Table): Promise<Table> {
  const { id, name, namespace } = handle.original ?? handle.entry;
  const original = {
    id,
    name,
    namespace,
    schemaId: handle.original?.schemaId ?? metadata.schema["schema-id"],
    placements: placementsOf(handle, metadata),
    allowed: allowedFor(handle),
  };
  const kept = Object.entries(metadata.properties).filter(([key]) => !isWritePath(key));

  const build = async ({ storage, folder }: TableHandle) => {
    await publishVersion(storage, folder, 1, {
      ...metadata,
      uuid: crypto.randomUUID(),
      location: folder,
      lastUpdatedMs: commitTime(metadata, Date.now()),
      properties: { ...Object.fromEntries(kept), "gc.enabled": "false" },
      // Engines delete the files in this log after a commit, whatever gc.enabled says.
      metadataLog: [],
    });
  };
  const copyName = folderSafe(name);
  const free = await sandbox.freeNamespace({ namespace: ["rehearsal"], name: copyName });
  return openTable(await sandbox.create({ namespace: free, name: copyName }, build, original));
}
