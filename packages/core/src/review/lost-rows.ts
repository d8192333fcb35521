import type { Scannable } from "../scan/file-scan.ts";
import { sampleOf } from "../scan/sample.ts";
import { valuesAt } from "../schema/prune.ts";
import { ancestryOf, isPrimitive, type Located, pathLabel } from "../schema/walk.ts";
import type { Problem } from "../shapes/problem.ts";
import type { LostRows } from "../shapes/review.ts";
import type { Rows } from "../shapes/rows.ts";
import type { Field } from "../shapes/schema.ts";

const SAMPLE = { files: 2, rowsPerFile: 25 };
const SHOWN = 3;

function valuesOf({ columns, rows }: Rows, located: Located) {
  const at = columns.findIndex(({ id }) => id === ancestryOf(located).at(-1)?.field.id);
  return new Map(
    rows.map(({ file, position, values }) => [
      `${file} ${position}`,
      valuesAt(located, values[at] ?? null)[0] ?? null,
    ]),
  );
}

const labelled = ({ field, path }: Located): Field => ({ ...field, name: pathLabel(path) });

/** Real rows under one name, while it is on the old field and once it is on the new one. */
export async function lostRows(
  [before, old]: [Scannable, Located],
  [after, taker]: [Scannable, Located],
): Promise<{ rows: LostRows; unreadable: Problem[] }> {
  const sample = await sampleOf(before, SAMPLE);
  const [was, is] = [await sample.project(before), await sample.project(after)];
  const { fields, "identifier-field-ids": identifiers = [] } = before.metadata.schema;
  const others = fields.filter(
    ({ id, type }) => isPrimitive(type) && id !== old.field.id && id !== taker.field.id,
  );
  const key = others.find(({ id }) => identifiers.includes(id)) ?? others[0] ?? null;
  const keys =
    key && valuesOf(was, { field: key, role: "field", parent: null, path: [], index: 0 });
  const now = valuesOf(is, taker);
  const rows = [...valuesOf(was, old)]
    .filter(([row, value]) => value !== null && now.has(row))
    .slice(0, SHOWN)
    .map(([row, value]) => ({
      key: keys?.get(row) ?? null,
      before: value,
      after: now.get(row) ?? null,
    }));
  return {
    rows: { key, before: labelled(old), after: labelled(taker), rows },
    unreadable: was.unreadable,
  };
}
