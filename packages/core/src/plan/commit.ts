import type { StagedCommit } from "../catalog/catalog.ts";
import { openTable, type Table } from "../catalog/table.ts";
import { definitionOf } from "../changes/kinds.ts";
import { hasMoved } from "../metadata/base.ts";
import { conflictOf } from "../metadata/requirements.ts";
import { BergscopeError, fail } from "../problems/problem.ts";
import type { Finding } from "../shapes/preview.ts";
import { pause } from "../storage/remote/http-client.ts";
import { type ChangeRequest, type Plan, planChanges } from "./plan.ts";

const MAX_ATTEMPTS = 60;
const MAX_PAUSE_MS = 120;

/** A request with a refused change. Its problem is the first refusal. */
export class RefusalError extends BergscopeError {
  readonly findings: Finding[];

  constructor({ code, params, message }: Finding, findings: Finding[]) {
    super({ code, params, message });
    this.findings = findings;
  }
}

export function checkAccepted({ findings, steps }: Plan): void {
  const refusal = findings.find(({ verdict }) => verdict === "refused");
  if (!refusal) return;
  const error = new RefusalError(refusal, findings);
  error.span = steps[refusal.change]?.span ?? undefined;
  throw error;
}

/** Fails if the commit relies on something that is no longer as its author saw it. */
function checkBase(base: string, { metadata }: Table, { commit, steps }: Plan): void {
  const restsOn = new Set(steps.map(({ change }) => change && definitionOf(change).restsOnData));
  // Other changes have just been checked on the newest files, so an append does not disturb them.
  const conflicts = commit.requirements
    .filter((requirement) => restsOn.has("refs") || !("ref" in requirement))
    .map(conflictOf);
  if (restsOn.has("conflict")) conflicts.push("data_moved");
  for (const conflict of conflicts) if (hasMoved(base, metadata, conflict)) fail(conflict, {});
}

export interface CommitOptions {
  clock?: () => number;
  /** More entries for the summary of each new snapshot. */
  summary?: Record<string, string>;
  /** Whether the table has these changes already. It is asked before each attempt. */
  isCommitted?(table: Table): Promise<boolean>;
  /** Stands between each attempt and the table's catalog. */
  send?(table: Table, commit: StagedCommit): Promise<boolean>;
}

/** Plans and commits, and plans again on the newest version for as long as others are first. */
export async function planAndCommit(
  opened: Table,
  base: string,
  request: ChangeRequest,
  { clock = Date.now, summary, isCommitted, send }: CommitOptions,
): Promise<Table> {
  const reopen = async () => ({ ...opened, ...(await openTable(opened.handle)) });
  let table = opened;
  for (let attempt = 1; attempt <= MAX_ATTEMPTS; attempt++) {
    if (await isCommitted?.(table)) return table;
    const { handle, pointer, metadata } = table;
    if (pointer.readOnlyReason) throw new BergscopeError(pointer.readOnlyReason);
    // Names and ids may now mean other fields, so not even a plan is made.
    if (hasMoved(base, metadata, "schema_moved")) fail("schema_moved", {});
    const now = clock();
    const plan = await planChanges(table, request, { now, summary });
    checkBase(base, table, plan);
    checkAccepted(plan);
    if (!plan.commit.updates.length) return table;
    const commit = { ...plan.commit, files: plan.result.files.staged, now };
    if (commit.files.size && handle.isManaged) fail("insert_needs_engine", {});
    if (await (send ? send(table, commit) : handle.commit(pointer, commit))) return reopen();
    await pause(Math.random() * Math.min(attempt * 10, MAX_PAUSE_MS));
    table = await reopen();
  }
  return fail("table_busy", { attempts: MAX_ATTEMPTS });
}

/** Commits all of the changes as one metadata file, or none. Returns the table as it then is. */
export const commitChanges = (
  table: Table,
  base: string,
  request: ChangeRequest,
  clock = Date.now,
): Promise<Table> => planAndCommit(table, base, request, { clock });
