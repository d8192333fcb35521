import type { Translation } from "../keys.ts";

export const match: Translation<"match"> = {
  open: "对齐 schema…",
  title: "对齐 schema",
  about: "给出一个目标，得到让 `{{table}}` 的列与它一致所需的变更。",
  table: "另一张表",
  file: "选择文件",
  text: "目标 schema",
  placeholder:
    "粘贴 Avro schema、JSON Schema、Iceberg schema 或 CREATE TABLE，也可以拖入这类文件或 Parquet 文件。",
  clear: "换一个目标",
  formats: {
    avro: "Avro schema",
    "json-schema": "JSON Schema",
    iceberg: "Iceberg schema",
    sql: "CREATE TABLE",
    parquet: "Parquet 文件尾",
    table: "表",
  },
  onlyAddAndWiden: "只新增和拓宽",
  renames: {
    title: "重命名",
    hint: "勾选后，该列保留原有的值；否则新名字是一个新的空列。",
    chosen: "由你指定。",
    choose: "改为重命名 {{column}}",
    instead: "改为重命名",
  },
  changes: "变更",
  after_other: "接在已有的 {{count}} 项待提交变更之后",
  none: "各列已经一致。",
  nothingToAdd: "没有需要新增或拓宽的列。",
  more: "还有 {{count}} 项",
  notes: "未带入的内容",
  submit: "加入草稿",
  accept_other: "把 {{count}} 项变更加入草稿",
};
