import type { Table } from "../catalog/table.ts";
import { settingsDigest } from "../metadata/base.ts";
import type { TableMetadata } from "../metadata/model.ts";
import { mainAncestry, schemaById } from "../metadata/snapshots.ts";
import { problem } from "../problems/problem.ts";
import { diffSchemas } from "../schema/diff.ts";
import { fieldIdsOf } from "../schema/walk.ts";
import type { Dialect, Script } from "../shapes/change.ts";
import type { Difference } from "../shapes/difference.ts";
import { commentsOf, countCommentedOut } from "../sql/comments.ts";
import { stepsBetween } from "../sql/export/between.ts";
import { type ScriptPart, scriptOf } from "../sql/export/script.ts";
import { statementsOf } from "../sql/script.ts";
import { checkAccepted } from "./commit.ts";
import { type ChangeRequest, type Plan, planChanges } from "./plan.ts";
import { TableNames } from "./table-names.ts";

export function diffVersions({ metadata }: Table, fromId: number, toId: number): Difference[] {
  return diffSchemas(schemaById(metadata, fromId), schemaById(metadata, toId));
}

/** The highest field id that had been given out while a schema was current. */
function lastColumnIdAt(metadata: TableMetadata, schemaId: number): number {
  if (schemaId === metadata.schema["schema-id"]) return metadata.lastColumnId;
  return metadata.schemas
    .filter((schema) => schema["schema-id"] <= schemaId)
    .flatMap((schema) => [...fieldIdsOf(schema)])
    .reduce((a, b) => Math.max(a, b), 0);
}

/** What a rehearsal did to the rows of the snapshot that it was copied at. */
function rehearsedRows(metadata: TableMetadata, copiedId: string | null) {
  const copied = new Set(mainAncestry({ ...metadata, currentSnapshotId: copiedId }));
  const main = mainAncestry(metadata);
  const kept = main.find((snapshot) => copied.has(snapshot));
  const isRolledBack = kept !== undefined && kept.id !== copiedId;
  return {
    steps: isRolledBack ? [{ op: "rollback" as const, snapshotId: kept.id }] : [],
    warnings: main[0] === kept ? [] : [problem("export_lacks_rows", {})],
  };
}

/**
 * The script that takes a table from one of its schemas to another. From where a rehearsal copy
 * began to where it is now, that is all that was rehearsed, a rollback too.
 */
export function exportDiff(table: Table, fromId: number, toId: number, dialect: Dialect): Script {
  const { metadata, handle } = table;
  const start = handle.original?.schemaId === fromId ? handle.original : undefined;
  const rows =
    start?.snapshotId !== undefined && toId === metadata.schema["schema-id"]
      ? rehearsedRows(metadata, start.snapshotId)
      : undefined;
  const steps = stepsBetween(
    schemaById(metadata, fromId),
    schemaById(metadata, toId),
    start?.lastColumnId ?? lastColumnIdAt(metadata, fromId),
  );
  const hasOtherChanges = rows && start?.settingsDigest !== settingsDigest(metadata);
  const warnings = [
    ...(rows?.warnings ?? []),
    ...(hasOtherChanges ? [problem("export_lacks_settings", {})] : []),
  ];
  const name = new TableNames(table).exported;
  return scriptOf([...(rows?.steps ?? []), ...steps], name, dialect, warnings);
}

/** A plan's steps among the script's comments. A statement that has no step becomes a comment too. */
function withComments(
  { sql, sqlDialect }: ChangeRequest & { sql: string },
  { steps, exportSteps }: Plan,
): ScriptPart[] {
  const byStart = new Map<number | undefined, ScriptPart[]>();
  for (const [index, { span }] of steps.entries()) {
    const own = byStart.get(span?.start) ?? [];
    own.push(...(exportSteps[index] ?? []));
    byStart.set(span?.start, own);
  }
  const comments = commentsOf(sql, sqlDialect).reverse();
  const comment = ({ text }: { text: string }): ScriptPart => ({ op: "comment", text });
  const statements = statementsOf(sql, sqlDialect);
  const parts = statements.flatMap(({ start, end, next }, index) => {
    // A comment on a statement's last line is about that statement.
    const gap = sql.slice(next, statements[index + 1]?.start);
    const lineEnd = next + gap.search(/[\r\n]|$/);
    const before = comments.splice(comments.findLastIndex((each) => each.start >= lineEnd) + 1);
    const own = byStart.get(start);
    const text = `This changes nothing:\n${sql.slice(start, end)};`;
    return [...before.reverse().map(comment), ...(own?.length ? own : [comment({ text })])];
  });
  return [...parts, ...comments.reverse().map(comment)];
}

export async function exportChanges(
  table: Table,
  request: ChangeRequest,
  dialect: Dialect,
): Promise<Script> {
  const plan = await planChanges(table, request);
  checkAccepted(plan);
  if (!("sql" in request)) return scriptOf(plan.exportSteps.flat(), plan.exportName, dialect);
  const count = countCommentedOut(request.sql, request.sqlDialect);
  const warnings = count ? [problem("export_commented_out", { count })] : [];
  return scriptOf(withComments(request, plan), plan.exportName, dialect, warnings);
}
