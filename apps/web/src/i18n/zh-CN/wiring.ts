import type { Translation } from "../keys.ts";

export const wiring: Translation<"wiring"> = {
  sources: "文件中的列",
  targets: "表中的列",
  unread: "不会读取",
  readFrom: "读自 {{name}}",
  wrong: "{{note}}，有误",
  absent: "NULL",
  default: "默认值",
  partition: "分区值",
  all: "显示全部 {{count}} 列",
  matches_other: "显示其余 {{count}} 个一致的列",
};
