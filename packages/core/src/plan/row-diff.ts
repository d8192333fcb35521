import pLimit from "p-limit";
import { z } from "zod";
import { murmur32 } from "../formats/hash.ts";
import { printJson } from "../formats/json.ts";
import { decodeCursor, encodeCursor } from "../formats/page-cursor.ts";
import type { Snapshot, TableMetadata } from "../metadata/model.ts";
import { findSnapshot, resolveRead, schemaById, snapshotById } from "../metadata/snapshots.ts";
import { fail, hasCode } from "../problems/problem.ts";
import { type DifferingFiles, differingFiles } from "../scan/diff/differing-files.ts";
import { LEDGER_ROW_BYTES } from "../scan/diff/ledger.ts";
import {
  type DiffPageRequest,
  type DiffPlace,
  diffPage,
  diffPlaceShape,
  FIRST_PLACE,
  isOneSided,
  PASS_ROWS,
} from "../scan/diff/page.ts";
import type { Scannable } from "../scan/file-scan.ts";
import { addOnce } from "../scan/rows-builder.ts";
import { deadline, SEARCH_MS } from "../scan/walk.ts";
import { toUtf8 } from "../schema/bytes.ts";
import { changedFields } from "../schema/equality.ts";
import { ancestryOf, fieldsById, pathLabel } from "../schema/walk.ts";
import {
  type RowChange,
  type RowChangeKind,
  type RowDiff,
  rowChangeKindShape,
} from "../shapes/row-diff.ts";
import { type Schema, snapshotIdShape } from "../shapes/schema.ts";
import { filterOf } from "../sql/conditions/bind.ts";

/** In place of a snapshot: the table before its first commit. */
const NOTHING = "-";
const LISTED_BYTES = 150;

export interface DiffRequest {
  /** Each a snapshot id, a ref or `-`. A cursor needs neither. */
  from?: string;
  to?: string;
  /** Field ids. By default, the identifier fields. */
  key?: number[];
  where?: string;
  kind?: RowChangeKind;
  /** By default, the current one. */
  schemaId?: number;
  cursor?: string;
  signal?: AbortSignal;
  /** How many distinct rows one pass over the files may hold. */
  passRows?: number;
}

const cursorShape = z.object({
  from: snapshotIdShape.nullable(),
  to: snapshotIdShape.nullable(),
  schemaId: z.int(),
  key: z.array(z.int()),
  kind: rowChangeKindShape.optional(),
  /** The condition's hash, and the time that its `current_date` stands for. */
  where: z.object({ hash: z.int(), now: z.int() }).optional(),
  place: diffPlaceShape,
});

function snapshotNamed(metadata: TableMetadata, name: string | undefined): Snapshot | undefined {
  if (name === undefined) return fail("request_invalid", { cause: "from and to are required" });
  if (name === NOTHING) return undefined;
  const isId = findSnapshot(metadata, name) || (/^-?\d+$/.test(name) && !metadata.refs.has(name));
  return isId ? snapshotById(metadata, name) : resolveRead(metadata, { ref: name }).snapshot;
}

function keyField(schema: Schema, fieldId: number) {
  const located = fieldsById(schema).get(fieldId) ?? fail("diff_key_unknown", { fieldId });
  if (ancestryOf(located).some(({ role }) => role !== "field"))
    fail("diff_key_repeated", { column: pathLabel(located.path) });
  return located;
}

/** What a request compares. Its cursor pins all of that, whatever is committed meanwhile. */
export function resolveDiff({ metadata }: Scannable, request: DiffRequest) {
  const pinned = request.cursor ? decodeCursor(cursorShape, request.cursor) : undefined;
  const [from, to] = (["from", "to"] as const).map((side) =>
    snapshotNamed(metadata, pinned ? (pinned[side] ?? NOTHING) : request[side]),
  );
  const schemaId = pinned?.schemaId ?? request.schemaId ?? metadata.schema["schema-id"];
  const schema = schemaById(metadata, schemaId);
  const key = [...new Set(pinned?.key ?? request.key ?? schema["identifier-field-ids"])];
  const text = request.where?.trim() ? request.where : undefined;
  const where =
    text === undefined
      ? undefined
      : { hash: murmur32(toUtf8(text)), now: pinned?.where?.now ?? Date.now() };
  if (pinned && pinned.where?.hash !== where?.hash) fail("cursor_other_filter", {});
  const { kind } = pinned ?? request;
  return {
    snapshots: { from, to },
    pins: { from: from?.id ?? null, to: to?.id ?? null, schemaId, key, kind, where },
    question: {
      schema,
      kind,
      key: key.map((fieldId) => keyField(schema, fieldId)),
      filter: text && where ? filterOf(text, schema, where.now) : undefined,
      place: pinned?.place ?? FIRST_PLACE,
    },
  };
}

type Snapshots = ReturnType<typeof resolveDiff>["snapshots"];

/** With their places, since a copy of a table has the same uuid and ids. */
const pairOf = ({ files }: Scannable, { from, to }: Snapshots) =>
  [from, to].map(
    (each) =>
      each && [
        each.id,
        ...(each.manifestList ? [each.manifestList] : each.manifests).map((path) =>
          files.resolve(path),
        ),
      ],
  );

/** Planned once for all pages. */
async function filesOf(
  table: Scannable,
  snapshots: Snapshots,
  signal?: AbortSignal,
): Promise<DifferingFiles> {
  try {
    return await table.files.derived(
      `differing ${printJson(pairOf(table, snapshots))}`,
      () => differingFiles(table, snapshots, signal),
      ({ from, to }) =>
        (from.files.length + to.files.length + from.listed.length + to.listed.length) *
        LISTED_BYTES,
    );
  } catch (error) {
    // It was another request, whose planning this one had joined.
    if (hasCode(error, "request_cancelled") && !signal?.aborted)
      return filesOf(table, snapshots, signal);
    throw error;
  }
}

/** Room in the cache for a pass, which outlasts a request. Requests take turns at it. */
function deskFor({ files }: Scannable, subject: unknown[], bytes: number) {
  const desk: DiffPageRequest["desk"] = {};
  const open = async () => ({ desk, turn: pLimit(1) });
  return files.derived(`pass ${printJson(subject)}`, open, () => 500 + bytes);
}

function changedColumnsOf({ fields }: Schema, changes: RowChange[]): RowDiff["changedColumns"] {
  const counts = new Map<number, number>();
  for (const { before, after } of changes)
    for (const id of before && after ? changedFields(fields, before, after) : [])
      counts.set(id, (counts.get(id) ?? 0) + 1);
  return [...counts].map(([fieldId, rows]) => ({ fieldId, rows }));
}

/** A page of the rows that differ between two snapshots. It may be short or empty, and still have a next. */
export async function diffRows(
  table: Scannable,
  request: DiffRequest & { limit: number; searchMs?: number },
): Promise<RowDiff> {
  const { snapshots, pins, question } = resolveDiff(table, request);
  const { limit, signal, passRows = PASS_ROWS } = request;
  const differing = await filesOf(table, snapshots, signal);
  const { schema } = question;
  const mapping = table.metadata.properties["schema.name-mapping.default"];
  const { desk, turn } = await deskFor(
    table,
    [
      pairOf(table, snapshots),
      schema,
      mapping,
      pins.key,
      request.where,
      pins.where,
      passRows,
      question.place.rank,
    ],
    isOneSided(differing) ? 0 : Math.min(differing.records, passRows) * LEDGER_ROW_BYTES,
  );
  const page = await turn(() => {
    const isLate = deadline(request.searchMs ?? SEARCH_MS);
    return diffPage(table, differing, { ...question, limit, signal, passRows, desk, isLate });
  });

  const notices = [...differing.notices];
  for (const notice of page.notices) addOnce(notices, notice);
  const cursorAt = (place: DiffPlace) => encodeCursor({ ...pins, place });
  return {
    fromSnapshotId: pins.from,
    toSnapshotId: pins.to,
    schema,
    key: pins.key,
    changes: page.changes,
    counts: { ...page.counts, complete: page.isCounted },
    changedColumns: changedColumnsOf(schema, page.changes),
    files: differing.counts,
    progress: { pass: question.place.pass, rows: page.passed, total: differing.records },
    notices,
    next: page.next ? cursorAt(page.next) : null,
  };
}
