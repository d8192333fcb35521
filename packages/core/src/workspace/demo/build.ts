import type { TableHandle } from "../../catalog/catalog.ts";
import { versionFile, writeHint } from "../../catalog/folder/table.ts";
import { metadataBytes } from "../../catalog/metadata-files.ts";
import { openTable, type Table } from "../../catalog/table.ts";
import { newTableMetadata } from "../../changes/create.ts";
import type { TableMetadata } from "../../metadata/model.ts";
import { schemaById } from "../../metadata/snapshots.ts";
import { nextVersion } from "../../metadata/transaction.ts";
import { checkAccepted } from "../../plan/commit.ts";
import { planChanges } from "../../plan/plan.ts";
import { fail } from "../../problems/problem.ts";
import type { StructCell } from "../../shapes/schema.ts";
import { tableDefinitionOf } from "../../sql/definition.ts";
import { parseSql } from "../../sql/parse.ts";
import { stageAppend } from "../../write/append.ts";
import type { Sandbox } from "../sandbox.ts";

const DAY_MS = 86_400_000;

export interface Append {
  daysAgo: number;
  /** What the writer says of itself in the snapshot's summary. */
  summary: Record<string, string>;
  /** By field id. A value whose column the written schema lacks is left out. */
  rows(timeMs: number): StructCell[];
  branch?: string;
  /** For a writer that has not taken up a later schema. */
  schemaId?: number;
}

interface Statement {
  daysAgo: number;
  sql: string;
}

export interface DemoTable {
  create: Statement;
  /** In any order. */
  commits(): (Append | Statement)[];
}

async function stage(table: Table, step: Append | Statement, now: number) {
  if ("sql" in step) {
    const plan = await planChanges(table, step, { now });
    checkAccepted(plan);
    return { commit: plan.commit, files: plan.result.files };
  }
  const { rows, summary, branch, schemaId } = step;
  return stageAppend(table, rows(now), {
    folder: table.handle.folder,
    now,
    summary,
    branch: branch === undefined ? undefined : { name: branch },
    writtenSchema: schemaId === undefined ? undefined : schemaById(table.metadata, schemaId),
  });
}

/** Plays a table's history in memory, so that it ends before `now`. */
export async function buildTable(
  sandbox: Sandbox,
  { create, commits }: DemoTable,
  now: number,
): Promise<TableHandle> {
  const timeOf = ({ daysAgo }: { daysAgo: number }) => Math.round(now - daysAgo * DAY_MS);
  const [statement] = parseSql(create.sql);
  if (statement?.kind !== "create") return fail("create_expected", {});
  const name = { namespace: statement.table.slice(0, -1), name: statement.table.at(-1) ?? "" };
  const [handle, start] = [sandbox.unstored(name), timeOf(create)];
  const { storage, folder } = handle;
  let versions = 0;
  // A commit would also list the folder and read its file back, which a start has no time for.
  async function publish(metadata: TableMetadata): Promise<Table> {
    const file = versionFile(folder, ++versions, metadata);
    await storage.create(file, metadataBytes(metadata));
    const pointer = { file, metadata, readOnlyReason: null, notices: [] };
    return openTable({ ...handle, current: async () => pointer });
  }
  let table = await publish(newTableMetadata(tableDefinitionOf(statement, start), folder, start));
  for (const step of commits().sort((a, b) => b.daysAgo - a.daysAgo)) {
    const { commit, files } = await stage(table, step, timeOf(step));
    for (const [path, bytes] of files.staged) await storage.create(path, bytes);
    table = await publish(nextVersion(table.pointer, commit.updates, timeOf(step)));
  }
  await writeHint(storage, folder, versions);
  return handle;
}
