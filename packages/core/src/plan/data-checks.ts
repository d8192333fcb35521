import type { DataCheck } from "../changes/result.ts";
import type { StoredField } from "../formats/stored.ts";
import { boundType } from "../manifests/bounds.ts";
import { liveFilesIn, liveManifests } from "../manifests/live-files.ts";
import { readManifestList } from "../manifests/manifest-list.ts";
import type { ManifestEntry, ManifestFile } from "../manifests/model.ts";
import { type FileGroupTotals, tallied } from "../manifests/tally.ts";
import type { Snapshot } from "../metadata/model.ts";
import { specById } from "../metadata/specs.ts";
import { kindOf } from "../problems/messages.ts";
import { fail, problemOf } from "../problems/problem.ts";
import { allRows, type Scannable, scanFile } from "../scan/file-scan.ts";
import { columnLeadingTo, valuesAt } from "../schema/prune.ts";
import { isPromotion, typeLabel } from "../schema/types.ts";
import { fieldsById, type Located, pathLabel } from "../schema/walk.ts";

/** Where statistics do not settle a check, files are read, but only this much. */
const BUDGET = { files: 500, rows: 5_000_000 };

export interface CheckOptions {
  /** Ids above this one are new in this commit, so that no stored file can hold them. */
  storedLastColumnId: number;
  signal?: AbortSignal;
}

interface CheckContext extends CheckOptions {
  table: Scannable;
  manifests: ManifestFile[];
}

/** The live data files of those manifests whose sums leave a check in doubt. */
async function* filesInDoubt(
  { table, manifests, signal }: CheckContext,
  passes: (tally: FileGroupTotals, manifest: ManifestFile) => boolean,
): AsyncGenerator<ManifestEntry> {
  const data = liveManifests(manifests, "data");
  for await (const { manifest, tallies } of tallied(table, data, signal)) {
    if ((await tallies).every((tally) => passes(tally, manifest))) continue;
    yield* liveFilesIn(table.files, [manifest], signal);
  }
}

function budgetFor(column: string) {
  const spent = { files: 0, rows: 0 };
  return (rows: number) => {
    spent.rows += rows;
    if (++spent.files > BUDGET.files || spent.rows > BUDGET.rows)
      fail("proof_too_costly", { column, ...BUDGET });
  };
}

/** Deleted rows count too: a reader decodes them before it leaves them out. */
async function checkNoNulls(context: CheckContext, located: Located) {
  const { table, storedLastColumnId } = context;
  const { id, "initial-default": initial } = located.field;
  const column = pathLabel(located.path);
  if (id > storedLastColumnId && initial !== undefined && !table.files.staged.size) return;
  const spend = budgetFor(column);
  const isFree = ({ columns, files }: FileGroupTotals) => columns.get(id)?.freeOfNulls === files;
  for await (const entry of filesInDoubt(context, isFree)) {
    const file = table.files.resolve(entry.path);
    const nulls = entry.details().statistics.get(id)?.nulls;
    if (nulls === 0 || entry.records === 0) continue;
    // A nested field's count includes the rows whose parent is null, and those may stay.
    if (nulls !== undefined && !located.parent) fail("holds_nulls", { column, file });
    spend(entry.records);
    const scan = await scanFile(table, entry, [columnLeadingTo(located)]);
    for await (const rows of allRows(scan)) {
      if (!rows.some(([cell]) => valuesAt(located, cell ?? null).includes(null))) continue;
      fail(scan.origins[id]?.kind === "absent" ? "predates_column" : "holds_nulls", {
        column,
        file,
      });
    }
  }
}

const findStored = (columns: StoredField[], id: number): StoredField | undefined =>
  columns.find((column) => column.id === id) ??
  columns.map(({ children }) => findStored(children, id)).find(Boolean);

async function checkNotWider(context: CheckContext, located: Located) {
  const { table, manifests, signal } = context;
  const { id } = located.field;
  const [column, type] = [pathLabel(located.path), typeLabel(located.field.type)];
  const spend = budgetFor(column);

  async function storedType(entry: ManifestEntry) {
    const bound = entry.details().statistics.get(id)?.lower;
    if (bound && (type === "int" || type === "float")) return boundType(type, bound);
    if (entry.content === "position-deletes") return undefined;
    spend(0);
    return findStored((await scanFile(table, entry, [])).columns, id)?.type;
  }

  const partitionsOf = (specId: number) =>
    specById(table.metadata, specId).fields.filter(
      ({ sourceIds, transform }) =>
        sourceIds.includes(id) && /^(identity|truncate)/.test(transform),
    );
  const isNarrow = ({ columns, files }: FileGroupTotals, { specId }: ManifestFile) =>
    (type === "int" || type === "float") &&
    columns.get(id)?.narrow === files &&
    !partitionsOf(specId).length;
  async function* suspects() {
    yield* filesInDoubt(context, isNarrow);
    yield* liveFilesIn(table.files, liveManifests(manifests, "deletes"), signal);
  }

  for await (const entry of suspects()) {
    const inPartition = partitionsOf(entry.specId).map(
      ({ fieldId }) => entry.partition.get(fieldId)?.type,
    );
    const stored = [...inPartition, await storedType(entry)].find(
      (each) => each && isPromotion(type, each),
    );
    if (stored)
      fail("holds_wider", { column, type, stored, file: table.files.resolve(entry.path) });
  }
}

async function runCheck(context: CheckContext, check: DataCheck): Promise<void> {
  const { table, manifests, signal } = context;
  const deletes = liveManifests(manifests, "deletes");
  if (check.kind === "spec-unused") {
    const { column, specId } = check;
    const count = [...liveManifests(manifests, "data"), ...deletes].filter(
      (each) => each.specId === specId,
    ).length;
    if (count) fail("old_spec_in_use", { column, specId, count });
  } else if (check.kind === "no-equality-key") {
    const { columns } = check;
    for await (const { equalityIds, path } of liveFilesIn(table.files, deletes, signal)) {
      const column = equalityIds.map((id) => columns.get(id)).find(Boolean);
      if (column) fail("equality_key", { column, file: table.files.resolve(path) });
    }
  } else {
    const located = fieldsById(table.metadata.schema).get(check.fieldId);
    if (located) await (check.kind === "no-nulls" ? checkNoNulls : checkNotWider)(context, located);
  }
}

/** Refuses a change unless the live files of these snapshots pass its checks. */
export async function verify(
  table: Scannable,
  snapshots: Snapshot[],
  checks: DataCheck[],
  { storedLastColumnId, signal }: CheckOptions,
) {
  if (!checks.length) return;
  try {
    const lists = await Promise.all(
      snapshots.map((snapshot) => readManifestList(table.files, snapshot)),
    );
    const manifests = [
      ...new Map(lists.flat().map((manifest) => [manifest.path, manifest])).values(),
    ];
    for (const check of checks)
      await runCheck({ table, manifests, storedLastColumnId, signal }, check);
  } catch (error) {
    const { code, params } = problemOf(error);
    if (kindOf(code) === "refused" || !params.file) throw error;
    fail("proof_unreadable", { file: params.file });
  }
}
