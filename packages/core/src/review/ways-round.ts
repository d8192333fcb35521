import type { QualifiedName } from "../catalog/names.ts";
import type { Table } from "../catalog/table.ts";
import { exportConversion } from "../plan/conversion.ts";
import { problem, problemOf } from "../problems/problem.ts";
import { fieldsById } from "../schema/walk.ts";
import type { ChangeOf, SqlDialect } from "../shapes/change.ts";
import type { WayRound } from "../shapes/review.ts";
import { backfill } from "../sql/export/backfill.ts";
import type { ReviewedTable } from "./reviewed-table.ts";

/** As a statement wrote it, so that the same USE holds for what is inserted beside it. */
const nameOf = (written: string[]): QualifiedName => ({
  namespace: written.slice(0, -1),
  name: written.at(-1) ?? "",
});

/** None where the engine could not run it. */
export async function wayToConvert(
  table: Table,
  { fieldId, type }: Pick<ChangeOf<"widen">, "fieldId" | "type">,
  written: string[],
  dialect: SqlDialect,
): Promise<WayRound | undefined> {
  const entry = { ...table.handle.entry, ...nameOf(written) };
  const named = { ...table, handle: { ...table.handle, entry, original: undefined } };
  try {
    const { statements } = await exportConversion(named, fieldId, type, dialect);
    return {
      advice: problem("way_convert", {}),
      sql: statements.map(({ text }) => text).join("\n"),
      after: null,
    };
  } catch (error) {
    return void problemOf(error);
  }
}

/** The backfill, once the table has both columns and nothing overwrites the new one any more. */
export function wayToCopy(
  { applied, lastFills }: ReviewedTable,
  oldId: number,
  newId: number,
  dialect: SqlDialect,
): WayRound | undefined {
  const fill = lastFills.get(newId);
  for (const { index, written, after } of fill ? [fill, ...applied] : applied) {
    const [from, to] = [oldId, newId].map((id) => fieldsById(after.metadata.schema).get(id));
    if (!from || !to) continue;
    try {
      const sql = backfill(after.metadata, nameOf(written), from, to, dialect).join("\n");
      return { advice: problem("way_copy_first", {}), sql, after: index };
    } catch (error) {
      return void problemOf(error);
    }
  }
  return undefined;
}
