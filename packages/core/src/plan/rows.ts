import { z } from "zod";
import { NO_FILTER } from "../expressions/predicate.ts";
import { murmur32 } from "../formats/hash.ts";
import { decodeCursor, encodeCursor } from "../formats/page-cursor.ts";
import { resolveRead, type TimeTravel } from "../metadata/snapshots.ts";
import { fail } from "../problems/problem.ts";
import { countPage } from "../scan/count.ts";
import type { Scannable } from "../scan/file-scan.ts";
import { funnelOf } from "../scan/funnel.ts";
import { readPage } from "../scan/page.ts";
import type { Place } from "../scan/walk.ts";
import { toUtf8 } from "../schema/bytes.ts";
import type { Rows } from "../shapes/rows.ts";
import type { RowCount, Scan } from "../shapes/scan.ts";
import { snapshotIdShape } from "../shapes/schema.ts";
import { filterOf } from "../sql/conditions/bind.ts";

export interface ScanRequest extends TimeTravel {
  /** A Spark SQL condition. */
  where?: string;
  signal?: AbortSignal;
}

export interface PagedRequest extends ScanRequest {
  cursor?: string;
  /** After this long, a search for matches ends its page. */
  searchMs?: number;
  reportUnreadable?: boolean;
}

export interface RowsRequest extends PagedRequest {
  limit: number;
  file?: string;
  manifest?: string;
}

const index = z.int().nonnegative();
const cursorShape = z.object({
  snapshotId: snapshotIdShape,
  schemaId: z.int(),
  from: z.tuple([index, index, index]),
  /** The condition's hash, and the time that its `current_date` stands for. */
  where: z.object({ hash: z.int(), now: z.int() }).optional(),
});

/** What a request reads. Its cursor pins the snapshot and schema, whatever is committed meanwhile. */
export function resolveScan({ metadata }: Scannable, request: PagedRequest) {
  const pinned = request.cursor ? decodeCursor(cursorShape, request.cursor) : undefined;
  const { snapshot, schema } = resolveRead(metadata, pinned ?? request);
  const text = request.where?.trim() ? request.where : undefined;
  const where =
    text === undefined
      ? undefined
      : { hash: murmur32(toUtf8(text)), now: pinned?.where?.now ?? Date.now() };
  if (pinned && pinned.where?.hash !== where?.hash) fail("cursor_other_filter", {});
  const ids = { snapshotId: snapshot?.id ?? null, schemaId: schema["schema-id"] };
  return {
    read: {
      snapshot,
      schema,
      from: pinned?.from,
      filter: text && where ? filterOf(text, schema, where.now) : undefined,
    },
    ids,
    cursorAt: (from: Place | undefined) => (from ? encodeCursor({ ...ids, from, where }) : null),
  };
}

/** A page of rows. With a condition it may be short or empty, and still have a next. */
export async function readRows(table: Scannable, request: RowsRequest): Promise<Rows> {
  const { read, cursorAt } = resolveScan(table, request);
  const { rows, next } = await readPage(table, { ...request, ...read });
  return { ...rows, next: cursorAt(next) };
}

export async function countRows(table: Scannable, request: PagedRequest): Promise<RowCount> {
  const { read, ids, cursorAt } = resolveScan(table, request);
  const { counts, next } = await countPage(table, { ...request, ...read });
  return { ...ids, ...counts, next: cursorAt(next) };
}

/** What planning keeps and skips. It opens no data file. */
export async function explainScan(table: Scannable, request: ScanRequest): Promise<Scan> {
  const { read, ids } = resolveScan(table, request);
  return {
    ...ids,
    ...(await funnelOf(table, read.snapshot, read.filter ?? NO_FILTER, request.signal)),
  };
}
