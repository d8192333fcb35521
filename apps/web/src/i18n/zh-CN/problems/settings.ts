export const settings = {
  partition_field_not_found: "此时表并没有按 `{{partition}}` 分区。",
  partition_name_taken: "`{{name}}` 已是某一列或另一个分区字段的名称。请用 `AS` 指定名称。",
  partition_case: "Spark 在分区字段中区分大小写。请写成 `{{column}}`。",
  property_reserved: "`{{key}}` 是保留项，不能在这里作为表属性修改。",
  property_repeated: "`{{key}}` 设置了两次。请只给一个值。",
  property_value_refused: "`{{key}}` 不能是 `{{value}}`。可取的值为 `{{expected}}`。",
  format_downgrade: "这张表的格式是 v{{formatVersion}}，格式版本只能升高。",
  upgrade_needs_uuid: "这张表没有 uuid，而格式 v2 必须有。请用你的引擎升级。",
  ref_exists: "已经有名为 `{{name}}` 的分支或标签。请替换它，或换一个名称。",
  ref_missing: "此时没有名为 `{{name}}` 的分支或标签。请先创建。",
  ref_is_tag: "`{{name}}` 是标签，而这里需要分支。",
  ref_is_branch: "`{{name}}` 是分支，而这里需要标签。",
  main_is_branch: "`main` 是表自己的分支，不能删除，也不能作为标签。",
  ref_needs_snapshot: "主分支还没有快照可供 `{{name}}` 指向。请先插入数据，或指定一个快照。",
  retention_invalid: "保留设置必须大于零，且不超出 Iceberg 的范围。不写则使用表的默认值。",
  retention_of_tag: "标签只有一个快照，因此没有快照保留设置。请只用 `RETAIN`。",
  not_behind: "`{{branch}}` 含有 `{{to}}` 没有的提交，所以不能快进到它。",
  partition_added: "新文件还会按 `{{name}}` 划分。旧文件保持原来的分区规范，查询会同时读取两者。",
  partition_dropped:
    "新文件不再按 `{{name}}` 划分，因此动态覆盖写会替换更多的行。旧文件保持原来的分区规范。",
  partition_voided:
    "新文件不再按 `{{name}}` 划分，因此动态覆盖写会替换更多的行。格式 v1 会在原位置保留一个 `void` 字段。",
  partition_replaced:
    "新文件改按 `{{name}}` 而不是 `{{old}}` 划分。旧文件保持原来的分区规范，查询会同时读取两者。",
  partition_renamed: "数据位置不变。元数据表上引用 `partition.{{old}}` 的查询会受影响。",
  partition_id_fault:
    "不要在 Spark 中运行：Spark 会把 v1 占位字段的 id 再次分给 `{{partition}}`，之后表就无法读取。Bergscope 会分配新的 id；在 Spark 中请用 `AS` 取一个新名称。",
  placeholder_source_dropped:
    "分区规范中的占位字段 `{{name}}` 仍然引用 `{{column}}`。Spark 下一次向这样的表插入会失败。",
  sort_order_set: "引擎会按此顺序写新文件。已有文件保持原来的顺序。",
  sort_order_cleared: "此后表没有排序规则。已有文件保持不变。",
  distribution_set: "`write.distribution-mode` 变为 `{{mode}}`。",
  property_set: "只有表属性改变，已有文件都不变。",
  property_ignored: "`{{key}}` 由 Iceberg 自行计算，这项设置会被忽略。没有任何变化。",
  property_near_miss:
    "Iceberg 没有 `{{key}}` 这个属性，只会保存而不会生效。你是想写 `{{meant}}` 吗？",
  property_value_unknown:
    "`{{key}}` 可取的值为 `{{expected}}`。`{{value}}` 会被保存，但引擎可能报错或忽略它。",
  name_mapping_set: "没有字段 id 的文件靠这个映射对应到列，所以它们的行可能读出不同的结果。",
  format_upgraded:
    "不支持格式 v{{version}} 的引擎此后既不能读也不能写这张表，而且无法回退。不会重写任何数据文件。",
  ref_created: "`{{name}}` 指向快照 `{{snapshotId}}`，使其文件不会过期。不会复制数据。",
  branch_started_empty: "表还没有快照，所以 `{{name}}` 从一个空快照开始。",
  ref_retention_set: "只有 `{{name}}` 的保留设置改变，在下次清理过期快照时生效。",
  ref_advanced: "`{{name}}` 前进到快照 `{{snapshotId}}`，原有的提交都还在。",
  ref_moved:
    "对 `{{name}}` 的查询将改为看到快照 `{{snapshotId}}` 的行。仅由 `{{name}}` 保留的内容此后可能过期。",
  ref_dropped: "引用 `{{name}}` 的查询和写入会失败。仅由它保留的内容此后可能过期。",
  export_lacks_settings:
    "这个副本的第一个元数据文件已不存在，无法得知还演练过什么。这个脚本只包含列的变更。",
  export_lacks_ref: "`{{name}}` 指向的快照只存在于副本中，因此这个脚本不包含它。",
  export_cannot_repeat: "这个脚本无法重现副本对 `{{setting}}` 的变更。",
};
