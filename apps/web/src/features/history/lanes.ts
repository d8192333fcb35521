import type { Lineage } from "@bergscope/core/shapes";

/** Above this many field ids, the view starts with changed fields only and with structs folded. */
export const MANY_FIELDS = 40;

export interface Lane {
  field: Lineage;
  /** For each level of nesting, whether the tree's line goes on below this lane. */
  guides: boolean[];
  /** Undefined for a field that holds no others, or while a search or filter decides. */
  isFolded: boolean | undefined;
  hasLaneBelow: boolean;
}

export const hasChanged = ({ events }: Lineage): boolean => events.some(({ stage }) => stage > 0);

/** Matches `#id`, a path, or any name that the field ever had. */
export function matcherFor(query: string): (field: Lineage) => boolean {
  const wanted = query.trim().toLowerCase();
  const id = /^#?(\d+)$/.exec(wanted)?.[1];
  return (field) => {
    if (id !== undefined && Number(id) === field.id) return true;
    const parents = wanted.includes(".") ? field.path.slice(0, -1) : [];
    return field.events.some(({ name }) =>
      [...parents, name].join(".").toLowerCase().includes(wanted),
    );
  };
}

interface LaneOptions {
  /** Shows only these fields, and those that they lie in. */
  only?: (field: Lineage) => boolean;
  isFolded: (id: number) => boolean;
}

/** `fields` are in tree order, and so are the lanes. */
export function lanesOf(fields: readonly Lineage[], { only, isFolded }: LaneOptions): Lane[] {
  const children = new Map<number | null, Lineage[]>();
  for (const field of fields.toReversed()) {
    if (only && !only(field) && !children.has(field.id)) continue;
    const siblings = children.get(field.parentId) ?? [];
    children.set(field.parentId, siblings);
    siblings.unshift(field);
  }
  const below = (parentId: number | null, outer: boolean[]): Lane[] =>
    (children.get(parentId) ?? []).flatMap((field, index, siblings) => {
      const guides = parentId === null ? [] : [...outer, index < siblings.length - 1];
      const folded = children.has(field.id) && !only ? isFolded(field.id) : undefined;
      const inner = folded ? [] : below(field.id, guides);
      return [{ field, guides, isFolded: folded, hasLaneBelow: inner.length > 0 }, ...inner];
    });
  return below(null, []);
}

/** The ids of the fields that a field lies in. */
export function ancestorsOf(fields: readonly Lineage[], id: number | undefined): number[] {
  const parentId = fields.find((field) => field.id === id)?.parentId ?? null;
  return parentId === null ? [] : [parentId, ...ancestorsOf(fields, parentId)];
}
