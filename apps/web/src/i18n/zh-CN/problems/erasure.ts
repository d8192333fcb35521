export const erasure = {
  field_not_dropped: "`{{column}}` 仍在当前 Schema 中。请先删除这一列，再擦除它的值。",
  erase_pause_merging: "暂停合并清单文件，否则旧文件的上下界会被带进新的清单文件。",
  erase_resume_merging: "恢复合并清单文件的设置。",
  erase_rewrite: "重写 `{{branch}}` 的数据文件，去掉这一列。空提交用于释放旧的删除文件和清单文件。",
  erase_rewrite_manifests: "重写 `{{branch}}` 的清单文件，它们仍记录着已移除的文件。",
  erase_move_on: "用一次空提交推进 `{{branch}}`，使它的当前快照可以过期。",
  erase_drop_tag: "删除标签 `{{tag}}`，它的快照含有这些值。",
  erase_expire: "让快照过期。只有这一步才会删除含有这些值的文件。",
  erase_metadata_log: "移除较早的元数据文件，然后恢复设置。",
  erase_orphans: "移除不属于任何快照的文件，例如写入失败留下的文件。",
  erase_cost_rewrite: "读写它的全部数据文件（{{files}} 个）。各行保持不变。",
  erase_cost_rewrite_twice: "需要重写两遍：第一遍 Spark 会移除删除向量，但可能漏掉其他删除文件。",
  erase_cost_tag: "无法再按此标签读取这张表。",
  erase_cost_all_history:
    "{{total}} 个快照中最多 {{lost}} 个，以及此方案之后产生的快照，将无法再时间旅行或回滚。暂存的提交也会一并移除。",
  erase_cost_some_history: "{{total}} 个快照中的 {{lost}} 个将无法再时间旅行或回滚。",
  erase_cost_aged_refs: "还会移除已超过自身保留期的 `{{refs}}`。",
  erase_cost_schemas: "移除所有不再使用的 Schema 和分区规范。这一列将无法恢复。",
  erase_cost_outside: "还会删除表位置之外的文件（{{files}} 个），其他表可能正在使用它们。",
  erase_cost_metadata_log: "无法再打开这张表的较早版本。",
  erase_cost_orphans:
    "删除 `{{location}}` 下所有超过 3 天的此类文件，即使属于其他表。3 天后请再运行一次，以清除较新的文件。",
  erase_incomplete: "此方案不完整：无法读取的文件（{{files}} 个）也可能含有这些值。",
  erase_shared_files:
    "`gc.enabled` 为 false，Spark 不会删除这张表的任何文件，因此没有语句可运行。请在拥有这些文件的表中擦除此列；若文件属于这张表，请将其设为 true。",
  erase_still_written:
    "这一列在删除之后仍被写入，最近一次在 {{date}}。请先用当前 Schema 重启该写入方。",
  erase_second_round:
    "`{{branch}}` 有自己的快照保留设置，会保留这些语句提交的快照。运行之后请重新生成方案，并再运行一次。",
  erase_nothing_to_rewrite:
    "`{{branch}}` 或 `main` 没有数据文件，因此 Spark 的重写触及不到该分支的文件。请删除该分支，或插入一行后重新生成方案。",
  erase_shared_folder: "此文件夹中还有另一张表的文件，因此方案不移除孤儿文件。",
  erase_unopened: "未打开的文件（{{files}} 个）仅凭清单文件判断。",
  erase_forgotten: "保留的 Schema 中都没有这个字段，因此无法识别它的默认值及其成员的上下界。",
  erase_limit_orphans: "Bergscope 不检查不属于任何快照的文件，也不查看较早元数据文件的内容。",
  erase_limit_copies:
    "备份、对象存储中的历史版本、副本、缓存、日志，以及这些值被复制到的其他表或列。",
  erase_limit_folders: "在文件系统上，以分区值命名的空文件夹会留下，请自行删除。",
  erase_limit_names: "这一列的名称和注释，它们不是值。",
};
