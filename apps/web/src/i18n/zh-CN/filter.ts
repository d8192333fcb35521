import type { Translation } from "../keys.ts";

export const filter: Translation<"filter"> = {
  condition: "筛选条件",
  placeholder: "Spark SQL 条件，例如 id = 42 AND name LIKE 'A%'",
  columns: "列",
  apply: "筛选",
  clear: "清除筛选",
};
