import type { Translation } from "../keys.ts";

export const data: Translation<"data"> = {
  title: "数据行",
  snapshot: "快照",
  findSnapshot: "序列号、ID、日期或操作",
  current: "当前",
  offMain: "不在 main 上",
  ref: "分支或标签",
  branch: "分支",
  tag: "标签",
  asOf: "时间点",
  asOfLabel: "读取表在该时刻（UTC）的数据",
  asOfApply: "查看数据",
  schema: "读取所用的 schema",
  automatic: "自动",
  automaticHint: "Iceberg 默认使用的 schema",
  latest: "回到当前",
  onlyFile: "仅显示",
  allFiles: "显示所有文件",
  soFar: "前 {{count}} 行，滚动加载更多",
};
