import { fieldsById, pathLabel } from "@bergscope/core/pure";
import type { HiveFile, Schema, SourceFile } from "@bergscope/core/shapes";

const KINDS = ["dropped", "added", "lacking", "renamed", "widened"] as const;

interface ColumnChange {
  kind: (typeof KINDS)[number];
  id: number;
  name: string;
}

/** What sets a schema apart from a file's own columns. A struct stands for all that is in it. */
export function sinceWritten(schema: Schema, file: HiveFile, source: SourceFile | undefined) {
  const byId = fieldsById(schema);
  const gone = file.columns.flatMap(({ id, path }) =>
    id === null || byId.has(id) ? [] : { id, path },
  );
  const gonePaths = new Set(gone.map(({ path }) => JSON.stringify(path)));
  const changes = gone
    .filter(({ path }) => !gonePaths.has(JSON.stringify(path.slice(0, -1))))
    .map(({ id, path }): ColumnChange => ({ kind: "dropped", id, name: pathLabel(path) }));

  // A writer may leave out a column that the table had at the time.
  const isOfItsCommit = (source?.commitSchemaId ?? source?.schemaId) === source?.schemaId;
  let isReordered = false;
  const lastRead = new Map<number | undefined, number>();
  for (const { fieldId: id, column, reason } of file.iceberg.wires) {
    const located = byId.get(id);
    if (!located) continue;
    const name = pathLabel(located.path);
    if (column === null) {
      if (reason) changes.push({ kind: isOfItsCommit ? "added" : "lacking", id, name });
      continue;
    }
    const origin = source?.origins[id];
    const { name: own } = located.field;
    if (located.role === "field" && (origin?.storedName ?? own) !== own)
      changes.push({ kind: "renamed", id, name });
    if (origin?.kind === "widened") changes.push({ kind: "widened", id, name });
    const parentId = located.parent?.field.id;
    isReordered ||= column < (lastRead.get(parentId) ?? 0);
    lastRead.set(parentId, column);
  }
  changes.sort((a, b) => KINDS.indexOf(a.kind) - KINDS.indexOf(b.kind));
  return { changes, isReordered, isOfItsCommit };
}
