import type { Difference } from "@bergscope/core/shapes";
import type { Text } from "./text.ts";

/** Where a field was and is, for a move that its positions do not show: `after b`, `before b`. */
export function sidesOf({ t }: Text, { passed }: Pick<Difference, "passed">) {
  if (!passed) return undefined;
  const { name, side } = passed;
  return {
    from: t(`common.sides.${side === "before" ? "after" : "before"}`, { name }),
    to: t(`common.sides.${side}`, { name }),
  };
}
