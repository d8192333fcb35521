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

const dataColumns = (fields: Field[], partitionIds: ReadonlySet<number>) =>
  fields.filter(({ id }) => !partitionIds.has(id));

function stepRefusal(before: Field[], after: Field[], partitionIds: ReadonlySet<number>) {
  const old = dataColumns(before, partitionIds);
  for (const [index, { name, type }] of dataColumns(after, partitionIds).entries()) {
    const oldType = old[index]?.type ?? type;
    if (oldType === type) continue;
    const [from, to] = [hiveType(oldType), hiveType(type)];
    if (!isCompatible(from, to))
      return problem("hive_refuses", { position: index + 1, column: name, from, to });
  }
  for (const id of partitionIds) {
    const [from, to] = [before, after].map((fields) => fields.find((field) => field.id === id));
    if (from && to && from.name.toLowerCase() !== to.name.toLowerCase())
      return problem("hive_partition_renamed", { column: from.name });
  }
  return null;
}

/**
 * The first of these lists of columns that Hive's metastore would refuse to go on to, and why. It
 * compares types position by position, whatever the names, and nested types as a whole. Partition
 * columns are a list apart, of which it compares the names.
 */
export function metastoreRefusal(
  steps: readonly Field[][],
  partitionIds: ReadonlySet<number> = new Set(),
): { step: number; reason: Problem } | null {
  for (const [step, fields] of steps.entries()) {
    const reason = stepRefusal(steps[step - 1] ?? fields, fields, partitionIds);
    if (reason) return { step, reason };
  }
  return null;
}
