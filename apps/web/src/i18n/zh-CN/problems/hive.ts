export const hive = {
  hive_refuses:
    "Metastore 按位置比较类型，不允许第 {{position}} 列（`{{column}}`）从 `{{from}}` 变为 `{{to}}`。",
  hive_partition_renamed: "Metastore 不允许重命名分区列 `{{column}}`。",
  hive_query_fails:
    "`{{column}}` 对应到文件中的 `{{stored}}`，Hive 无法把 `{{from}}` 读成 `{{to}}`，抛出 {{exception}}。",
  hive_name_missing: "文件中没有名为 `{{column}}` 的列，`{{stored}}` 中的值都被读成 NULL。",
  hive_position_missing:
    "`{{column}}` 现在是第 {{position}} 列，超出了文件的列数，其值都被读成 NULL。",
  hive_dropped_returns: "名字与已删除的 `{{stored}}` 相同，被删除的值又出现了。",
  hive_other_name: "在此文件中，`{{stored}}` 这个名字属于另一列，`{{column}}` 读到的是那一列的值。",
  hive_other_position:
    "`{{column}}` 现在是第 {{position}} 列，而此文件在该位置存的是 `{{stored}}`。不会有任何报错。",
  hive_partition_hides:
    "未使用 CASCADE 时，分区仍保留旧的列定义，文件中已存储的 `{{column}}` 被读成 NULL。",
  hive_no_default: "Hive 不会对旧文件应用默认值，`{{column}}` 被读成 NULL。",
  hive_from_path: "`{{column}}` 是分区列，Hive 从目录名取值，它不占列的位置。",
  hive_absent: "文件中没有 `{{column}}`，读到 NULL 是正确的。",
  hive_new_id: "`{{column}}` 用的是新的字段 ID，所以同名旧列中已删除的值不会再出现。",
  hive_iceberg_default: "文件中没有 `{{column}}`，因此读到它的默认值。",
  hive_widened: "`{{column}}` 以 `{{from}}` 存储，被正确地读成 `{{to}}`。",
  hive_same_id: "字段 ID 没变，所以 `{{column}}` 能在旧名字 `{{stored}}` 下找到自己的值。",
  hive_same_position: "位置没变，所以 `{{column}}` 正确地读到了 `{{stored}}`。",
};
