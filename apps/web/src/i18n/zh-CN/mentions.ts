import type { Translation } from "../keys.ts";

export const mentions: Translation<"mentions"> = {
  title: "在 {{readers}}中被提及",
  of: "提及 {{column}} 的位置",
  none: "搜索了 {{readers}}，均未提及。",
  noneFound: "没有找到提及",
  nothingSearched: "没有可搜索的视图、dbt 模型或 SQL 文件。",
  addReaders: "要搜索你的 SQL 文件或 dbt 项目，请在启动 Bergscope 时加上 `--readers PATH`。",
  incomplete: "对提及位置的搜索不完整",
  searching: "正在搜索提及位置…",
  again: "重新搜索",
  more: "再显示 {{count}} 个",
  moreColumns_other: "显示另外 {{count}} 列的提及位置",
  fewer: "收起",
  line: "第 {{line}} 行",
  generated: "在生成的 SQL 中",
  kinds: { view: "视图", "dbt-model": "dbt 模型", "sql-file": "SQL 文件" },
  counts: {
    view_other: "{{count}} 个视图",
    "dbt-model_other": "{{count}} 个 dbt 模型",
    "sql-file_other": "{{count}} 个 SQL 文件",
  },
  two: "{{first}}和 {{second}}",
  three: "{{first}}、{{second}}和 {{third}}",
};
