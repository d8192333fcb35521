import type { Translation } from "../keys.ts";

export const courses: Translation<"courses"> = {
  lead: "先预测，再验证，学懂 Iceberg",
  how: "每一步先提一个问题，再到真实的练习表上运行 SQL，最后解释结果。",
  done: "已完成 {{done}} 课，共 {{total}} 课",
  start: "开始第 {{number}} 课",
  resume: "继续第 {{number}} 课的第 {{step}} 步",
  finished: "所有课程都学完了。",
  states: { new_other: "共 {{count}} 步", begun: "{{done}} / {{count}} 步", done: "已完成" },
  themes: {
    schema: { title: "表结构演进", about: "表是怎么存的，每一种列变更又做了什么。" },
    comparisons: { title: "对照 Hive 与 Git", about: "已有的经验，哪些还适用。" },
    queries: { title: "分区与查询", about: "查询怎样避免扫描全表。" },
    production: { title: "安全地变更", about: "赶在下游之前发现错误。" },
    more: { title: "更多课程", about: "其他主题。" },
  },
};
