import type { Translation } from "../keys.ts";

export const health: Translation<"health"> = {
  titles: {
    dropped_values: "已删除列的值可能仍在",
    small_files: "小文件过多",
    delete_files: "删除文件过多",
    many_manifests: "清单文件过多",
    many_snapshots: "快照已超过保留期",
    metadata_files_kept: "元数据文件从不清理",
    old_spec_files: "文件仍按旧分区规范存放",
    stale_branches: "分支长期未更新",
  },
  labels: {
    dropped_values: "已删除列的值",
    small_files: "小文件",
    delete_files: "删除文件",
    many_manifests: "清单文件",
    many_snapshots: "旧快照",
    metadata_files_kept: "元数据文件",
    old_spec_files: "旧分区规范",
    stale_branches: "陈旧分支",
  },
  evidence: {
    andMore: "{{first}} 及另外 {{count}} 个",
    smallOnAverage: "{{count}} 个文件，平均 {{size}}",
    small: "{{count}} 个小于 {{size}}",
    deletes_other: "{{deletes}} 个，数据文件 {{count}} 个",
    manifests: "{{count}} 个，{{needed}} 个即可",
    snapshots: "{{total}} 个中的 {{count}} 个",
    versions: "日志已满 {{count}} 条",
    oldSpec: "{{total}} 个中的 {{files}} 个",
    branch: "`{{name}}` 自 {{date}} 起",
  },
};
