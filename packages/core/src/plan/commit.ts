import { baseOf, openTable, sameSchemaBase, type Table } from "../catalog/table.ts";
import { hasChanged, successor } from "../metadata/update.ts";
import { BergscopeError, fail, problemOf } from "../problems/problem.ts";
import type { Finding } from "../shapes/preview.ts";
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

export function checkAccepted({ findings }: Plan): void {
  const refusal = findings.find(({ verdict }) => verdict === "refused");
  if (refusal) throw new RefusalError(refusal, findings);
}

/** The metadata that a plan would publish, or undefined if it changes nothing. */
export function nextMetadata({ metadata, pointer }: Table, { result }: Plan, now: number) {
  return hasChanged(metadata, result.metadata)
    ? successor(metadata, pointer.file, result.metadata, now)
    : undefined;
}

/** Others are checked again on the newest files, so someone else's append does not disturb them. */
const dependsOnData = ({ steps }: Plan) =>
  steps.some(({ op }) => op === "rollback" || op === "make-required");

/** Writes the staged files, then the metadata file that makes them part of the table. */
async function publish(table: Table, plan: Plan, now: number): Promise<boolean> {
  const { handle, pointer } = table;
  const next = nextMetadata(table, plan, now);
  if (!next) return true;
  const { staged } = plan.result.files;
  if (staged.size && !handle.takesRows) fail("insert_needs_engine", {});
  const discard = () =>
    Promise.all([...staged.keys()].map((path) => handle.storage.remove(path).catch(problemOf)));
  try {
    for (const [path, bytes] of staged) await handle.storage.create(path, bytes);
  } catch (error) {
    await discard();
    throw error;
  }
  // If this fails its outcome may be unknown, so the files that it might refer to stay.
  const isPublished = await handle.publish(pointer, next, plan.restsOnData);
  if (!isPublished) await discard();
  return isPublished;
}

/** Commits all of the changes as one metadata file, or none. Returns the table as it then is. */
export async function commitChanges(
  opened: Table,
  base: string,
  request: ChangeRequest,
  clock = Date.now,
) {
  let table = opened;
  for (let attempt = 1; attempt <= MAX_ATTEMPTS; attempt++) {
    if (table.pointer.readOnlyReason) throw new BergscopeError(table.pointer.readOnlyReason);
    const current = baseOf(table.metadata);
    if (!sameSchemaBase(base, current)) fail("schema_moved", {});
    const now = clock();
    const plan = await planChanges(table, request, { now });
    if (base !== current && dependsOnData(plan)) fail("data_moved", {});
    checkAccepted(plan);
    if (await publish(table, plan, now)) return openTable(opened.handle);
    await new Promise((resolve) =>
      setTimeout(resolve, Math.random() * Math.min(attempt * 10, MAX_PAUSE_MS)),
    );
    table = await openTable(opened.handle);
  }
  return fail("table_busy", { attempts: MAX_ATTEMPTS });
}
