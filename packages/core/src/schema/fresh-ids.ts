import type { Type } from "../shapes/schema.ts";
import { childrenOf, withChildren } from "./walk.ts";

export const MAX_FIELD_ID = 2_147_483_447;

/** Numbers a type as Iceberg Java does: all direct children first, then each one's own. */
export function withFreshIds(type: Type, nextId: () => number): Type {
  const numbered = childrenOf(type).map((child) => ({ ...child, id: nextId() }));
  return withChildren(
    type,
    numbered.map((child) => ({ ...child, type: withFreshIds(child.type, nextId) })),
  );
}
