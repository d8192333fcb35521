import { z } from "zod";
import { decodeCursor, encodeCursor } from "../formats/page-cursor.ts";
import { resolveRead, type TimeTravel } from "../metadata/snapshots.ts";
import type { Rows } from "../shapes/rows.ts";
import { snapshotIdShape } from "../shapes/schema.ts";
import type { Scannable } from "./file-scan.ts";
import { readPage } from "./page.ts";

export interface RowsRequest extends TimeTravel {
  limit: number;
  cursor?: string;
  file?: string;
  manifest?: string;
  signal?: AbortSignal;
  reportUnreadable?: boolean;
}

const index = z.int().nonnegative();
const cursorShape = z.object({
  snapshotId: snapshotIdShape,
  schemaId: z.int(),
  from: z.tuple([index, index, index]),
});

/** A page of rows. Its cursor pins the snapshot and schema, whatever is committed meanwhile. */
export async function readRows(table: Scannable, request: RowsRequest): Promise<Rows> {
  const pinned = request.cursor ? decodeCursor(cursorShape, request.cursor) : undefined;
  const { snapshot, schema } = resolveRead(table.metadata, pinned ?? request);
  const { rows, next } = await readPage(table, {
    ...request,
    snapshot,
    schema,
    from: pinned?.from,
  });
  const cursor = { snapshotId: rows.snapshotId, schemaId: rows.schemaId, from: next };
  return { ...rows, next: next ? encodeCursor(cursor) : null };
}
