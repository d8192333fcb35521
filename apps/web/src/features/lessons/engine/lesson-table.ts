import { isLessonTable, LESSON_NAMESPACE } from "@bergscope/core/pure";
import type { TableDetail, TableEntry } from "@bergscope/core/shapes";
import { request } from "../../../api/client.ts";
import { commitChanges } from "../../../api/commits.ts";
import { fetchTableDetail } from "../../../api/tables.ts";
import { hasPlaceholder, withSnapshotIds } from "./scripts.ts";

/** A table, and the statements that made it, with placeholders for snapshot ids. */
export interface Built {
  table: TableDetail;
  commits: string[];
}

/** How this page last left each lesson's table. */
const lastBuilt = new Map<string, Built>();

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
  return hasPlaceholder(sql) ? withSnapshotIds(sql, await snapshotsOf(table)) : sql;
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
  lastBuilt.set(lessonId, built);
  return built;
}

/** Another tab may have played the same lesson since. */
async function isUntouched({ table }: Built): Promise<boolean> {
  const now = await fetchTableDetail(table.id).catch(() => undefined);
  return now?.uuid === table.uuid && now?.metadataFile === table.metadataFile;
}

export const commitToLesson = async (lessonId: string, built: Built, commits: string[]) =>
  remember(lessonId, await extend(built, commits));

/** Leaves the lesson's table as exactly these commits make it: none means no table. */
export async function lessonTable(lessonId: string, commits: string[]): Promise<Built | null> {
  const last = lastBuilt.get(lessonId);
  const isOnTheWay = last?.commits.every((statement, index) => statement === commits[index]);
  if (last && isOnTheWay && (await isUntouched(last))) {
    return commitToLesson(lessonId, last, commits.slice(last.commits.length));
  }
  lastBuilt.delete(lessonId);
  for (const entry of await sandboxTables()) {
    const isOurs = isLessonTable(entry) && entry.namespace[1] === lessonId;
    if (isOurs) await request("DELETE /tables/:id", { param: { id: entry.id } });
  }
  if (commits.length === 0) return null;
  return remember(lessonId, await build([LESSON_NAMESPACE, lessonId], commits));
}

/** The same table for the learner to keep, in a namespace that holds nothing yet. */
export async function copyToKeep(commits: string[]): Promise<TableDetail> {
  const tables = await sandboxTables();
  const taken = new Set(tables.map(({ namespace, name }) => (namespace[0] ?? name).toLowerCase()));
  let namespace = "practice";
  for (let count = 2; taken.has(namespace); count++) namespace = `practice_${count}`;
  return (await build([namespace], commits)).table;
}
