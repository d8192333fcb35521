import { findSnapshot, resolveRead } from "../metadata/snapshots.ts";
import { fail, problem } from "../problems/problem.ts";
import { countPage } from "../scan/count.ts";
import type { Scannable } from "../scan/file-scan.ts";
import { readPage } from "../scan/page.ts";
import { emptyRows } from "../scan/rows-builder.ts";
import { valuesAt } from "../schema/prune.ts";
import { ancestryOf, pathLabel } from "../schema/walk.ts";
import type { Rows } from "../shapes/rows.ts";
import type { StatementOf } from "../sql/ast.ts";
import { filterOf } from "../sql/conditions/bind.ts";
import { resolvePath } from "../sql/names.ts";

const MAX_ROWS = 1000;
const SELECT_MS = 5000;

/** No column has the id 0. */
const COUNT = { id: 0, name: "count(*)", required: true, type: "long" };

/** Runs a SELECT. It is for looking at rows, so it stops at one page and says so. */
export async function select(table: Scannable, statement: StatementOf<"select">): Promise<Rows> {
  const { ref, version, time } = statement;
  const isRef =
    version !== undefined && !findSnapshot(table.metadata, version) && !/^-?\d+$/.test(version);
  const { snapshot, schema } = resolveRead(table.metadata, {
    ...(ref === undefined ? { [isRef ? "ref" : "snapshotId"]: version } : { ref }),
    asOf: time,
  });

  const filter = statement.where && filterOf(statement.where, schema, Date.now());
  const scan = { snapshot, filter, searchMs: SELECT_MS, reportUnreadable: true };
  if (statement.counts) {
    const { counts, next } = await countPage(table, scan);
    if (next) fail("count_too_long", { count: counts.count, seconds: SELECT_MS / 1000 });
    // A count that leaves files out would be wrong.
    const rows =
      counts.unreadable.length || statement.limit === 0
        ? []
        : [{ values: [`${counts.count}`], file: 0, position: 0 }];
    return {
      ...emptyRows({ ...schema, fields: [COUNT] }, snapshot),
      rows,
      unreadable: counts.unreadable,
    };
  }

  const picked = statement.columns?.map((path) => resolvePath(schema, path));
  const roots = picked?.map((located) => {
    const line = ancestryOf(located);
    if (line.some(({ role }) => role !== "field"))
      fail("select_in_collection", { column: pathLabel(located.path) });
    return line.at(-1)?.field ?? located.field;
  });
  const limit = Math.min(statement.limit ?? MAX_ROWS, MAX_ROWS);
  const read = { ...scan, schema: { ...schema, fields: roots ?? schema.fields }, limit };
  const { rows, next } = await readPage(table, read);
  if (next && (statement.limit ?? Infinity) > rows.rows.length)
    rows.notices.push(
      filter && rows.rows.length < limit
        ? problem("select_stopped", {})
        : problem("select_cut", { max: rows.rows.length }),
    );
  if (!picked) return rows;

  const fields = picked.map(({ field, path }) => ({ ...field, name: pathLabel(path) }));
  for (const file of rows.files) {
    // A field shares the origin of a parent that the file lacks, but the parent is not shown here.
    const inherited = picked.flatMap((located) =>
      ancestryOf(located).flatMap(({ field }) => {
        const origin = file.origins[field.id];
        return origin?.kind === "absent" || origin?.kind === "default"
          ? [[located.field.id, origin] as const]
          : [];
      }),
    );
    file.origins = { ...file.origins, ...Object.fromEntries(inherited) };
  }
  return {
    ...rows,
    columns: fields.map(({ id, name }) => ({ id, name })),
    schema: { ...schema, fields },
    rows: rows.rows.map((row) => ({
      ...row,
      values: picked.map(
        (located, index) => valuesAt(located, row.values[index] ?? null)[0] ?? null,
      ),
    })),
  };
}
