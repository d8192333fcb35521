import { problem } from "../problems/problem.ts";
import type { Problem } from "../shapes/problem.ts";
import type { Field } from "../shapes/schema.ts";
import { hiveType } from "./types.ts";

const NUMBERS = ["int", "bigint", "decimal", "float", "double"];

function isCompatible(oldType: string, newType: string): boolean {
  const [from = "", to = ""] = [oldType, newType].map((type) =>
    type.replace(/^decimal.*/, "decimal"),
  );
  if (from === to) return true;
  if (to === "string") return [...NUMBERS, "date", "timestamp"].includes(from);
  if (from === "string") return to === "double";
  return NUMBERS.includes(from) && NUMBERS.indexOf(from) < NUMBERS.indexOf(to);
}

/**
 * Why Hive's metastore would refuse to take a table through these lists of columns, if it would.
 * It compares types position by position, whatever the names, and nested types as a whole.
 */
export function metastoreRefusal(steps: readonly Field[][]): Problem | null {
  for (const [step, fields] of steps.entries()) {
    for (const [index, { name, type }] of fields.entries()) {
      const [from, to] = [hiveType(steps[step - 1]?.[index]?.type ?? type), hiveType(type)];
      if (!isCompatible(from, to))
        return problem("hive_refuses", { position: index + 1, column: name, from, to });
    }
  }
  return null;
}
