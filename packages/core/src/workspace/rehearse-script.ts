import { publishVersion } from "../catalog/folder/table.ts";
import type { Table } from "../catalog/table.ts";
import { baseOf } from "../metadata/base.ts";
import { commitChanges } from "../plan/commit.ts";
import { fail, hasCode, problem, problemOf } from "../problems/problem.ts";
import type { ReviewedTable } from "../review/reviewed-table.ts";
import type { Problem } from "../shapes/problem.ts";
import type { Review, ReviewedStatement, ReviewRehearsal } from "../shapes/review.ts";
import type { TableEntry } from "../shapes/table.ts";
import { rehearsalName, rehearse } from "./rehearse.ts";
import type { Sandbox } from "./sandbox.ts";

/** Why a statement that is not refused does nothing to a copy. None if it needs to do nothing. */
function reasonToSkip({ findings, keyword }: ReviewedStatement): Problem | undefined {
  const doubt = findings.find(({ verdict }) => verdict === "unjudged");
  if (doubt) return { code: doubt.code, params: doubt.params, message: doubt.message };
  if (findings.some(({ code }) => code === "table_absent")) return undefined;
  if (keyword.startsWith("DROP ")) return problem("rehearsal_keeps_table", {});
  const isRename = findings.some(({ code }) => code === "table_renamed" || code === "own_table");
  return isRename && keyword === "ALTER TABLE" ? problem("rehearsal_keeps_name", {}) : undefined;
}

/** Stores a table that so far exists only in a review. */
async function storeCreated(sandbox: Sandbox, { handle, metadata }: Table): Promise<TableEntry> {
  const table = sandbox.unstored(await rehearsalName(sandbox, handle.entry.name));
  await publishVersion(table.storage, table.folder, 1, { ...metadata, location: table.folder });
  await sandbox.store([table]);
  return table.entry;
}

/**
 * Commits a reviewed script, statement by statement, to a copy of each table that it changes and to
 * each that it makes. If a commit fails, no copy is kept.
 */
export async function rehearseScript(
  sandbox: Sandbox,
  open: (id: string) => Promise<Table>,
  { review: { statements }, tables }: { review: Review; tables: ReviewedTable[] },
): Promise<ReviewRehearsal> {
  for (const { line, findings } of statements) {
    const refusal = findings.find(({ verdict }) => verdict === "refused");
    if (refusal) fail("rehearsal_refused", { where: line, cause: refusal.message });
  }
  const reasons = statements.map(reasonToSkip);
  const copies: ReviewRehearsal["copies"] = [];

  async function rehearseOn({ base, applied, isCreated, firstName }: ReviewedTable) {
    const runs = applied.filter(({ index }) => !reasons[index]);
    if (!base || !(isCreated || runs.length)) return;
    const entry = await sandbox.exclusively(() =>
      (isCreated ? storeCreated : rehearse)(sandbox, base),
    );
    const copy = { table: entry, of: firstName, statements: isCreated ? 1 : 0 };
    copies.push(copy);
    let table = await open(entry.id);
    for (const { index, changes } of runs) {
      try {
        table = await commitChanges(table, baseOf(table.metadata), { changes });
        copy.statements++;
      } catch (error) {
        // A copy must not write where its original does.
        if (!hasCode(error, "location_not_allowed")) throw error;
        reasons[index] = problemOf(error);
      }
    }
  }

  try {
    for (const table of tables) await rehearseOn(table);
  } catch (error) {
    for (const { table } of copies) {
      const handle = await sandbox.find(table.id);
      if (handle) await sandbox.exclusively(() => sandbox.delete(handle));
    }
    throw error;
  }
  if (!copies.length) fail("rehearsal_empty", {});
  const skipped = statements.flatMap(({ line }, index) => {
    const reason = reasons[index];
    return reason ? { line, reason } : [];
  });
  return { copies, skipped };
}
