export const notes = {
  no_change: "已经是这样了，没有任何变化。",
  export_incomplete:
    "这个脚本并不能完成全部变更。{{engine}} 无法执行的语句：{{total}} 条中的 {{count}} 条，已在下方写成注释。",
  export_commented_out: "被注释掉、因而未经判定也不会执行的语句：{{count}} 条。",
  export_lacks_rows: "插入到演练副本中的行不包含在这个脚本里。",
  table_kept: "`{{table}}` 已经存在，所以 `CREATE TABLE IF NOT EXISTS` 不做任何事。",
  statements_left:
    "脚本中针对 `{{table}}` 的语句（{{count}} 条）尚未运行。请在那张表上检查并提交。",
  table_open_elsewhere:
    "`{{other}}` 也叫这个名字，但没有被改动。脚本是在沙盒的 `{{table}}` 上运行的。",
  versions_not_kept:
    "脚本为 `{{table}}` 生成了 {{total}} 个版本。为节省空间，只写入了最新的 {{kept}} 个元数据文件；所有快照和 schema 都在其中。",
  table_also_created: "脚本还创建了 `{{table}}`。",
  qualifier_unmatched:
    "没有哪张已打开的表叫 `{{written}}`，所以这个名称被当作 `{{table}}`。导出时保留输入的原名。",
  qualifier_unchecked: "`{{written}}` 被当作 `{{table}}`。有些数据源无法列出，其中可能有同名的表。",
  no_net_effect:
    "现有的查询和写入都看不到这一步：它针对的是刚刚新增的列，或者随后的变更又把它撤销了，或删除了该列。",
  added:
    "`{{column}}` 使用下一个未用过的 ID：{{fieldId}}。已有的行读到 NULL；未列出列名的 INSERT 需要多给一个值。",
  added_with_default:
    "`{{column}}` 使用下一个未用过的 ID：{{fieldId}}。已有的行读到默认值 `{{value}}`。",
  dropped:
    "引用 `{{column}}` 的查询、视图和 INSERT 会受影响；运行中的流式作业仍会写入该列，但读不到。旧文件中的值仍然保留。",
  renamed:
    "数据仍可读取。引用 `{{column}}` 的查询、视图和 INSERT 会受影响，流式作业在下次启动时也一样。",
  values_lost:
    "名称 `{{column}}` 最终落在字段 {{fieldId}} 上，而它没有字段 {{oldId}} 的任何值。请在换名之前，先在引擎中用 UPDATE 复制这些值。",
  name_moved:
    "名称 `{{column}}` 从字段 {{oldId}} 转到了字段 {{fieldId}}。使用这个名称的查询不会报错，但读到的是后者的值。",
  moved: "只改变顺序。`SELECT *` 和未列出列名的 INSERT 会按 `{{column}}` 的新位置处理。",
  widened: "文件中 `{{column}}` 的 `{{from}}` 值保持不变，读取时拓宽为 `{{to}}`。",
  made_optional: "写入方现在可以让 `{{column}}` 为 NULL。已有的行不变。",
  made_required:
    "有效文件的 `{{column}}` 中没有 NULL。未提供该列的 INSERT 会失败；请重启运行中的写入作业，否则它们仍可能写入 NULL，导致读取失败。",
  doc_set: "只改变 `{{column}}` 的注释。",
  default_set: "未提供 `{{column}}` 的新行会使用此值。已有的行读到的值不变。",
  default_cleared: "未提供 `{{column}}` 的新行会得到 NULL。已有的行读到的值不变。",
  required_default_cleared: "`{{column}}` 是必填的，未提供该列的 INSERT 和运行中的写入作业会失败。",
  identifiers_set:
    "Flink 等 upsert 写入作业按标识字段匹配行。请重启它们：运行中的作业仍会使用旧的键。",
  restored: "schema {{schemaId}} 重新成为当前 schema。恢复的列带有原来的值。",
  restored_breaking:
    "schema {{schemaId}} 重新成为当前 schema。依赖 `{{columns}}` 现状的查询和写入作业可能失败。",
  undropped:
    "`{{column}}` 以字段 {{fieldId}} 恢复为可空列，带有有效文件中仍保留的值。删除之后写入的行读到 NULL 或默认值。",
  rolled_back:
    "所有查询都会看到快照 `{{snapshotId}}` 的数据。之后的 {{count}} 次提交将脱离 main 分支，已读过该位置的流式读取会失败。",
  rollback_keeps_schema:
    "回滚不会改变 schema。该快照写入时使用的是 schema {{schemaId}}，可以一并恢复。",
  inserted: "追加一个快照：{{rows}} 行，新增 {{files}} 个数据文件。",
  old_spec_source:
    "`{{column}}` 是分区规范 {{specId}} 的源列。1.10 之前的 Iceberg 读取使用该规范的快照时可能失败。",
  mapped_name_reused:
    "导入的文件没有字段 ID，按名称匹配，因此其中原属字段 {{fromId}} 的 `{{name}}` 旧值会出现在这一列中。",
  spark_timestamp:
    "Spark 的 `TIMESTAMP` 对应 Iceberg 的 `timestamptz`。不带时区的请写 `TIMESTAMP_NTZ`。",
  version_guessed:
    "只有此表的 Catalog 知道当前版本。`{{file}}` 是目录中最新的一个，也可能来自一次失败的提交。",
  sandbox_record_damaged:
    "`{{file}}` 已损坏，所以这张表无法重置；如果它是演练副本，也找不到原表的文件。它仍然可以删除。",
  version_gap:
    "`{{file}}` 是最新版本，这里显示的就是它。版本 {{missing}} 缺失，所以按 `version-hint.text` 查找的引擎仍会看到版本 {{reached}}。在这里再提交一次即可更正该提示文件。",
  era_not_found:
    "样本中没有以 schema {{schemaIds}} 写入的文件：它们已被重写，或超出了预览的读取范围。",
  ids_by_position:
    "`{{file}}` 没有字段 ID，表也没有名称映射。这里与 Iceberg Java 一样按位置匹配列，其他引擎的结果可能不同。",
  delete_misplaced:
    "`{{file}}` 删除的行位于另一个分区或分区规范的数据文件中。这里应用了该删除，但各引擎不一致：Iceberg Java 1.11 会应用，1.12 会报错，按规范则保留这些行。",
  fixed_with_length:
    "`{{file}}` 的每个 `fixed` 分区值前都有长度。这是 Iceberg Java 的写法，与文件自身的 Avro 模式不符，其他引擎可能读错。",
  manifest_without_ids:
    "`{{file}}` 的 Avro 模式没有字段 ID。这里与 Iceberg Java 一样按名称匹配字段；其他引擎可能拒绝该文件。",
  key_metadata_unused:
    "`{{file}}` 登记了密钥元数据，但并未加密。这里与 Iceberg Java 一样直接读取。",
  record_count_wrong:
    "`{{file}}` 有 {{found}} 行，但清单记为 {{expected}} 行，文件可能被替换过。这里与 Iceberg Java 一样按文件实际内容读取。",
  julian_days:
    "`{{file}}` 按儒略历与公历的混合历法写入，且 `{{column}}` 含有 1582 年 10 月 15 日之前的日期。这里按 Iceberg 的读法显示，与 Hive 显示的日期相差几天。",
  footer_count_zero:
    "`{{file}}` 的页脚记为 0 行，但其行组共有 {{found}} 行。这里照常读取；其他引擎可能拒绝该文件。",
  stored_type_foreign:
    "`{{file}}` 把 `{{column}}` 存为 `{{stored}}`，Iceberg 没有这种类型。这里照常读取；其他引擎可能拒绝该文件。",
  added_files_short:
    "快照摘要称新增了 {{expected}} 个数据文件，但通过 `{{file}}` 只找到 {{listed}} 个。",
  manifest_list_short:
    "`{{file}}` 列出了 {{listed}} 个文件，但快照记录的是 {{expected}} 个。如果它被截断了，这里会缺少一些行。",
  census_partial: "统计不完整：{{total}} 个清单文件中有 {{count}} 个无法读取，其中的文件未计入。",
  select_cut: "只显示前 {{max}} 行。可在数据视图中翻看全部。",
  several_tables:
    "此目录中有 {{count}} 张表的元数据，通常是删表后又重建造成的。当前显示的是最近修改的一张。",
};
