import type { TableMetadata } from "../../metadata/model.ts";
import { eachField, fieldIdsOf, latestField } from "../../schema/walk.ts";
import type { HealthFindingOf } from "../../shapes/health.ts";
import { rated } from "./severity.ts";

export type DroppedColumn = HealthFindingOf<"dropped_values">["columns"][number];

/** The fields that a retained schema has and the current one lacks. A struct stands for its members. */
export function droppedColumns({ schema, schemas, snapshots }: TableMetadata): DroppedColumn[] {
  if (schemas.length < 2) return [];
  const writes = new Map<number | null, number>();
  for (const { schemaId, summary } of snapshots) {
    if (Number(summary["added-data-files"]) > 0)
      writes.set(schemaId, (writes.get(schemaId) ?? 0) + 1);
  }
  const current = fieldIdsOf(schema);
  const commits = new Map<number, number>();
  for (const each of schemas) {
    eachField(each, ({ id }, parent) => {
      if (current.has(id) || (parent && !current.has(parent.id))) return;
      commits.set(id, (commits.get(id) ?? 0) + (writes.get(each["schema-id"]) ?? 0));
    });
  }
  return [...commits].map(([fieldId, count]) => ({
    fieldId,
    path: latestField(schemas, fieldId)?.path ?? [],
    commits: count,
  }));
}

export function droppedValues(all: DroppedColumn[]): HealthFindingOf<"dropped_values"> | undefined {
  const columns = all
    .filter(({ commits, liveFiles }) => commits || liveFiles)
    .sort((a, b) => (b.liveFiles ?? 0) - (a.liveFiles ?? 0));
  if (!columns.length) return undefined;
  const commits = columns.reduce((sum, column) => sum + column.commits, 0);
  return { ...rated("dropped_values", commits, 1), columns };
}
