import type { Translation } from "../keys.ts";

export const tables: Translation<"tables"> = {
  title: "表",
  search: "搜索表",
  sandbox: "沙盒",
  noNamespace: "无命名空间",
  none: "还没有打开任何表。",
  format: "格式 v{{version}}",
  writable: "可写",
  readOnly: "只读",
  rehearsalOf: "{{name}} 的副本",
  current: "当前：schema {{schema}}",
  noData: "暂无数据",
  manyRows: "{{amount}} 行",
  viewsLabel: "视图",
  views: { history: "历史", files: "文件", data: "数据", change: "变更" },
  open: {
    title: "打开表",
    location: "位置",
    hint: "可以是表目录、单个 `.metadata.json` 文件，或要从中查找表的 warehouse 目录。打开不会改动其中的任何文件。",
    submit: "打开",
  },
};
