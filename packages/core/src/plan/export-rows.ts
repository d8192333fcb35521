import { type RowText, rowText } from "../formats/row-text.ts";
import { readManifestList, shortfallOf } from "../manifests/manifest-list.ts";
import { pacer } from "../problems/cancel.ts";
import { causeOf, fail } from "../problems/problem.ts";
import { deleteIndexOf } from "../scan/applicable-deletes.ts";
import { differingFiles } from "../scan/diff/differing-files.ts";
import { type DiffPlace, diffPage } from "../scan/diff/page.ts";
import { fileRows } from "../scan/file-rows.ts";
import type { Scannable } from "../scan/file-scan.ts";
import { deadline, SEARCH_MS, walkDataFiles } from "../scan/walk.ts";
import type { Problem } from "../shapes/problem.ts";
import type { RowsFormat } from "../shapes/row-diff.ts";
import { type DiffRequest, resolveDiff } from "./row-diff.ts";
import { resolveScan, type ScanRequest } from "./rows.ts";

const CHANGES_AT_ONCE = 20_000;

export interface RowsExport {
  /** The snapshot that is read, or the two that are compared. */
  snapshotIds: (string | null)[];
  /** What is amiss in the manifest lists. */
  notices: Problem[];
  /** The file's text. Nothing is read ahead of the caller. A part may be empty. */
  parts: AsyncGenerator<string>;
}

/** The first rows are read before anything is given, so that the likeliest failures come early. */
async function started(text: RowText, isDiff: boolean, body: AsyncGenerator<string>) {
  const first = await body.next();
  async function* parts() {
    try {
      yield text.head(isDiff) + (first.done ? "" : first.value);
      yield* body;
    } catch (error) {
      yield text.failure(causeOf(error));
      throw error;
    } finally {
      await body.return(undefined);
    }
  }
  return parts();
}

/** Every row that matches, of one snapshot. `file` is the only data file to read. */
export async function exportRows(
  table: Scannable,
  request: ScanRequest & { format: RowsFormat; file?: string },
): Promise<RowsExport> {
  const { signal, file } = request;
  const { snapshot, schema, filter } = resolveScan(table, request).read;
  const listed = await readManifestList(table.files, snapshot);
  const text = rowText(request.format, schema.fields);
  async function* body() {
    const deletesOf = deleteIndexOf(table, snapshot, listed);
    const pace = pacer(signal);
    // A file that is asked for by name must be found, even if no row of it can match.
    const walk = { signal, filter: file === undefined ? filter : undefined };
    for await (const { entry, failure } of walkDataFiles(table, listed, walk)) {
      if (failure) throw failure;
      if (!entry || (file ?? entry.path) !== entry.path) continue;
      const deletes = (await deletesOf(entry)).map((each) => each.entry);
      const reading = { schema, filter, deletes, notices: new Set<Problem>() };
      for await (const { rows } of fileRows(table, entry, reading)) {
        yield rows.map(text.row).join("");
        await pace();
      }
      if (file !== undefined) return;
    }
    if (file !== undefined) fail("file_not_in_snapshot", { file });
  }
  return {
    snapshotIds: [snapshot?.id ?? null],
    notices: shortfallOf(snapshot, listed),
    parts: await started(text, false, body()),
  };
}

/** Every change between two snapshots. */
export async function exportRowDiff(
  table: Scannable,
  request: DiffRequest & { format: RowsFormat },
): Promise<RowsExport> {
  const { signal, passRows } = request;
  const { snapshots, pins, question } = resolveDiff(table, request);
  const differing = await differingFiles(table, snapshots, signal);
  const text = rowText(request.format, question.schema.fields);
  async function* body() {
    const asked = { ...question, signal, passRows, limit: CHANGES_AT_ONCE, desk: {} };
    for (let place: DiffPlace | undefined = question.place; place; ) {
      const page = await diffPage(table, differing, {
        ...asked,
        place,
        isLate: deadline(SEARCH_MS),
      });
      yield page.changes.map(text.change).join("");
      place = page.next;
    }
  }
  return {
    snapshotIds: [pins.from, pins.to],
    notices: differing.notices,
    parts: await started(text, true, body()),
  };
}
