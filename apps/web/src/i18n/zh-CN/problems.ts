import type { ProblemCode } from "@bergscope/core/pure";

export const problems: Record<ProblemCode, string> = {
  table_not_found: "找不到 ID 为 `{{id}}` 的表，它可能已被删除或移动。",
};
