import { isLessonTable } from "@bergscope/core/pure";
import type { TableDetail, TableEntry } from "@bergscope/core/shapes";
import { ApiError, request } from "../../../api/client.ts";
import { commitChanges } from "../../../api/commits.ts";
import { fetchTableDetail } from "../../../api/tables.ts";
import { isDisposable, newNamespace } from "./namespaces.ts";
import { hasPlaceholder, withSnapshotIds, withSnapshotNumbers } from "./scripts.ts";

/** A table, and the statements that made it, with placeholders for snapshot ids. */
export interface Built {
  table: TableDetail;
  commits: string[];
}

/** A tab has one table at a time. This is how it left it. */
let last: { lessonId: string; built: Built } | undefined;

export const snapshotsOf = async ({ id }: TableDetail) =>
  (await request("GET /tables/:id/snapshots", { param: { id } })).snapshots;

async function sandboxTables(cursor?: string): Promise<TableEntry[]> {
  const { tables, next } = await request("GET /tables", {
    query: { cursor, catalogs: "skip" },
  });
  const own = tables.filter(({ source }) => source === "sandbox");
  return next ? [...own, ...(await sandboxTables(next))] : own;
}

export async function withIdsOf(table: TableDetail, sql: string): Promise<string> {
  if (!hasPlaceholder(sql)) return sql;
  // An edited script may name a snapshot that it has yet to make.
  return withSnapshotNumbers(withSnapshotIds(sql, await snapshotsOf(table)));
}

async function extend(built: Built, commits: string[]): Promise<Built> {
  let { table } = built;
  for (const statement of commits) {
    table = await commitChanges(table, { sql: await withIdsOf(table, statement) });
  }
  return { table, commits: [...built.commits, ...commits] };
}

/** One request makes all that comes before the first snapshot id. */
async function build(namespace: string[], commits: string[]): Promise<Built> {
  const firstId = commits.findIndex(hasPlaceholder);
  const head = firstId > 0 ? commits.slice(0, firstId) : commits;
  const sql = head.join("\n;");
  const table = await request("POST /tables", { json: { sql, namespace } });
  return extend({ table, commits: head }, commits.slice(head.length));
}

function remember(lessonId: string, built: Built): Built {
  last = { lessonId, built };
  return built;
}

/** The table may have been changed in another view, or taken for abandoned and deleted. */
export async function isUntouched({ table }: Built): Promise<boolean> {
  const now = await fetchTableDetail(table.id).catch(() => undefined);
  return now?.uuid === table.uuid && now?.metadataFile === table.metadataFile;
}

export const commitToLesson = async (lessonId: string, built: Built, commits: string[]) =>
  remember(lessonId, await extend(built, commits));

/** Another tab may be first to delete it. */
const remove = ({ id }: TableEntry) =>
  request("DELETE /tables/:id", { param: { id } }).catch((error) => {
    if (!(error instanceof ApiError && error.status === 404)) throw error;
  });

/** Leaves this tab's table as exactly these commits make it: none means no table. */
export async function lessonTable(lessonId: string, commits: string[]): Promise<Built | null> {
  const built = last?.lessonId === lessonId ? last.built : undefined;
  const isOnTheWay = built?.commits.every((statement, index) => statement === commits[index]);
  if (built && isOnTheWay && (await isUntouched(built))) {
    return commitToLesson(lessonId, built, commits.slice(built.commits.length));
  }
  last = undefined;
  for (const entry of await sandboxTables()) {
    if (isLessonTable(entry) && isDisposable(entry.namespace)) await remove(entry);
  }
  if (commits.length === 0) return null;
  return remember(lessonId, await build(newNamespace(), commits));
}

/** The same table for the learner to keep, in a namespace that holds nothing yet. */
export async function copyToKeep(commits: string[]): Promise<TableDetail> {
  const tables = await sandboxTables();
  const taken = new Set(tables.map(({ namespace, name }) => (namespace[0] ?? name).toLowerCase()));
  let namespace = "practice";
  for (let count = 2; taken.has(namespace); count++) namespace = `practice_${count}`;
  return (await build([namespace], commits)).table;
}
