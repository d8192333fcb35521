import type { Table } from "../catalog/table.ts";
import { locate } from "../changes/targets.ts";
import { baseOf } from "../metadata/base.ts";
import { planChanges } from "../plan/plan.ts";
import { stopIfCancelled } from "../problems/cancel.ts";
import { fail } from "../problems/problem.ts";
import { pathLabel } from "../schema/walk.ts";
import type { SqlDialect } from "../shapes/change.ts";
import type { Match, MatchRequest, MatchTarget, Rename } from "../shapes/match.ts";
import type { Schema } from "../shapes/schema.ts";
import { changesTo } from "./changes.ts";
import { sharedFieldIds } from "./shared-ids.ts";
import { checkTarget, type Target } from "./target.ts";
import { tableTarget } from "./targets/iceberg.ts";
import { parquetTarget } from "./targets/parquet.ts";
import { textTarget } from "./targets/text.ts";
import { WantedSchema } from "./wanted-schema.ts";

type GivenTarget = Table | Exclude<MatchTarget, { tableId: string }>;

async function readTarget(
  given: GivenTarget,
  table: Table,
  dialect: SqlDialect,
): Promise<[Match["format"], Target]> {
  if ("metadata" in given) return ["table", tableTarget(given.metadata)];
  if (given.format === "parquet") return ["parquet", await parquetTarget(given.footer)];
  return textTarget(given.text, given.format, table.handle.entry.name, dialect);
}

function namesById(schema: Schema, renames: Rename[]): Map<number, string> {
  const names = new Map<number, string>();
  const taken = new Set<string>();
  for (const { fieldId, name } of renames) {
    const { path, parent } = locate(schema, fieldId);
    const place = `${parent?.field.id} ${name}`;
    if (names.has(fieldId)) fail("rename_repeated", { column: pathLabel(path) });
    if (taken.has(place)) fail("rename_repeated", { column: pathLabel(path.with(-1, name)) });
    names.set(fieldId, name);
    taken.add(place);
  }
  return names;
}

/** The changes that give a table the target's columns. Nothing is written. */
export async function matchSchema(
  table: Table,
  given: GivenTarget,
  {
    renames = [],
    onlyAddAndWiden = false,
    pending = [],
    sqlDialect = "spark",
  }: Omit<MatchRequest, "target">,
  signal?: AbortSignal,
): Promise<Match> {
  const [format, target] = await readTarget(given, table, sqlDialect);
  checkTarget(target);
  const { result: start } = await planChanges(table, { changes: pending }, { signal });
  const { schema } = start.metadata;
  const wanted = new WantedSchema(start.metadata, target, {
    renames: namesById(schema, renames),
    sharedIds: "metadata" in given ? sharedFieldIds(table, given) : new Set(),
    onlyAddAndWiden,
  });
  for (const { fieldId, name } of renames) {
    if (!wanted.confirmed.has(fieldId))
      fail("rename_not_in_target", { column: pathLabel(locate(schema, fieldId).path), name });
  }
  const checkOptions = { storedLastColumnId: table.metadata.lastColumnId, signal };
  const changes = await changesTo(start, wanted.schema, wanted.unreachable, checkOptions);
  // A check that was broken off must not pass for a refusal.
  stopIfCancelled(signal);
  return {
    base: baseOf(table.metadata),
    format,
    changes,
    suggestions: wanted.suggestions,
    notes: [...target.notes, ...wanted.notes],
  };
}
