import { childrenOf, fieldsById, type Located, pathLabel, siblingsOf } from "@bergscope/core/pure";
import type { Change, Field, Position, Schema } from "@bergscope/core/shapes";

export const ROW_HEIGHTS = { mouse: 28, touch: 40 };

export interface TreeRow {
  located: Located;
  /** The field as it is committed; undefined if it is pending. */
  was: Field | undefined;
  isDropped: boolean;
  depth: number;
}

/** The pending schema's fields in reading order, each dropped one after the sibling that it followed. */
export function treeRows(
  current: Schema,
  pending: Schema,
  folded: ReadonlySet<number>,
  query = "",
): TreeRow[] {
  const [before, after] = [fieldsById(current), fieldsById(pending)];
  const wanted = query.trim().toLowerCase();

  function below(now: Field[], then: Field[], depth: number): TreeRow[] {
    const ids = now.map(({ id }) => id);
    for (const [index, { id }] of then.entries()) {
      if (!after.has(id)) ids.splice(ids.indexOf(then[index - 1]?.id ?? -1) + 1, 0, id);
    }
    return ids.flatMap((id) => {
      const located = after.get(id) ?? (before.get(id) as Located);
      const was = before.get(id)?.field;
      const isDropped = !after.has(id);
      const children =
        isDropped || (folded.has(id) && !wanted)
          ? []
          : below(childrenOf(located.field.type), was ? childrenOf(was.type) : [], depth + 1);
      const matches = `#${id} ${pathLabel(located.path)}`.toLowerCase().includes(wanted);
      return matches || children.length ? [{ located, was, isDropped, depth }, ...children] : [];
    });
  }
  return below(pending.fields, current.fields, 0);
}

/** The move by one place among a field's siblings, if there is room for it. */
export function nudge(schema: Schema, fieldId: number, step: -1 | 1): Change[] {
  const located = fieldsById(schema).get(fieldId);
  const neighbour = located && siblingsOf(schema, located)[located.index + step];
  if (!neighbour) return [];
  const position = step < 0 ? { before: neighbour.id } : { after: neighbour.id };
  return [{ op: "move", fieldId, position }];
}

export interface Gap {
  /** The number of rows above the insertion line. */
  line: number;
  depth: number;
  position: Position;
}

/** The gap among a field's siblings that is nearest to a height, counted in rows. */
export function nearestGap(rows: readonly TreeRow[], dragged: Located, height: number): Gap | null {
  const depth = dragged.path.length - 1;
  const gaps = rows.flatMap(({ located, isDropped }, line): Gap[] => {
    if (isDropped || located.parent?.field.id !== dragged.parent?.field.id) return [];
    let end = line + 1;
    while ((rows[end]?.depth ?? 0) > depth) end++;
    const { id } = located.field;
    return [
      { line, depth, position: { before: id } },
      { line: end, depth, position: { after: id } },
    ];
  });
  const distance = ({ line }: Gap) => Math.abs(line - height);
  const nearest = gaps.reduce((best, gap) => (distance(gap) < distance(best) ? gap : best));
  const staysPut = gaps.some(
    ({ line, position }) =>
      line === nearest.line && Object.values(position)[0] === dragged.field.id,
  );
  return staysPut ? null : nearest;
}
