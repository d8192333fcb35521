export const errors = {
  request_invalid: "请求无效：{{cause}}",
  cursor_invalid: "该游标不是此接口返回的。请去掉游标重新开始。",
  time_invalid: "`{{time}}` 不是有效的时间。请写成 `2025-03-01T08:15:00Z` 这样的格式。",
  time_travel_ambiguous: "快照、分支或标签、时间点只能指定其中一个。",
  sql_syntax: "第 {{line}} 行第 {{column}} 列：此处不应出现 `{{found}}`，应为 {{choices}}。",
  sql_incomplete: "第 {{line}} 行第 {{column}} 列：语句不完整，后面应为 {{choices}}。",
  sql_unclosed: "第 {{line}} 行第 {{column}} 列：这个 `{{opening}}` 没有闭合。",
  sql_punctuation:
    "第 {{line}} 行第 {{column}} 列：`{{characters}}` 是全角标点或弯引号。字符串之外请使用半角（英文）标点。",
  sql_unsupported:
    "第 {{line}} 行第 {{column}} 列：Bergscope 不执行 `{{statement}}`，只支持建表、修改表、插入值和查询行。",
  script_too_long: "一个脚本最多可包含 {{max}} 条语句。请分批发送。",
  create_expected: "脚本必须以 `CREATE TABLE` 开头。",
  table_name_invalid:
    '`{{name}}` 不能用作目录名。请去掉斜杠、`..` 以及 `<>:"|?*` 等字符，命名空间最多四级。',
  path_missing: "`{{location}}` 不存在。请提供表目录、元数据文件或仓库目录。",
  no_table:
    "在 `{{location}}` 中没有找到 Iceberg 表。请提供包含 `metadata/` 的目录，或其上层的仓库目录。",
  not_a_table: "`{{location}}` 不是表的元数据文件。请提供表目录或 `.metadata.json` 文件。",
  scheme_unsupported:
    "Bergscope 无法打开 `{{scheme}}` 位置。支持的位置有本地路径、`s3://`、`oss://`、`gs://`、`abfss://`、`wasbs://`、`hdfs://` 和 `https://`。",
  sql_or_changes: "`sql` 和 `changes` 必须且只能提供一个。",
  json_expected: "请以 `Content-Type: application/json` 发送请求。",
  body_too_large: "单个请求最多 {{max}} 字节。请分批发送。",
  request_cancelled: "请求已取消。",
  location_invalid:
    "`{{location}}` 不是有效的地址。请写成 `s3://bucket/path` 或 `https://host/path` 的形式。",
  location_has_secret: "地址中不能包含密码、查询参数或片段。请通过设置提供凭证。",
  catalog_unknown:
    "你的 PyIceberg 设置中没有名为 `{{catalog}}` 的 Catalog（现有：{{known}}）。请指定其中之一、REST 地址或 SQLite 文件。",
  catalog_unsupported:
    "Catalog `{{catalog}}` 的类型是 `{{type}}`，而 Bergscope 只支持 REST、Hive、Glue、SQLite、PostgreSQL 和 MySQL Catalog。请使用它的 REST 接口，或按位置打开表。",
  settings_invalid: "`{{file}}` 第 {{line}} 行不是有效的 YAML。请修正后重试。",

  read_only_flag: "此表为只读。如需提交，请用 `--allow-writes` 启动 Bergscope，或在副本上演练。",
  read_only_catalog:
    "此表由 Catalog 管理，直接写文件的提交不会被 Catalog 看到。请用 `--catalog` 打开它、在你的引擎中执行 SQL，或在副本上演练。",
  read_only_version: "打开的是单个元数据文件，即表的某个固定版本。如需提交，请打开表目录。",
  not_in_sandbox: "`{{table}}` 不是沙盒表，Bergscope 不会重置或删除它。",
  host_refused: "已拒绝发往主机 `{{host}}` 的请求。请打开 Bergscope 输出的地址。",
  origin_refused: "已拒绝来自 `{{origin}}` 的请求。只有 Bergscope 自己的页面可以调用。",
  read_only_remote: "直接从远程存储打开的表为只读。如需提交，请通过 Catalog 打开，或在副本上演练。",
  read_only_copied:
    "此 Catalog 是随仓库一起复制的，仍指向原来的文件，因此该表为只读。请在副本上演练。",
  sources_fixed: "此服务只能打开启动时指定的来源。",
  token_needed: "此服务需要访问令牌。请在地址后加上 `/?token=` 和令牌，或以 Bearer 令牌发送。",

  route_not_found: "没有 `{{route}}` 这个接口。全部接口见 `/api/v1/openapi.json`。",
  table_not_found: "没有 ID 为 `{{id}}` 的表，它可能已被删除或移动。",
  snapshot_by_number:
    "SQL 里要写快照的 ID，而不是序号。快照 {{snapshotId}} 的 ID 是 `{{meantId}}`。",
  snapshot_not_found: "表中没有快照 `{{snapshotId}}`，它可能已过期。",
  schema_not_found: "表中没有保留 schema {{schemaId}}。",
  ref_not_found: "表中没有分支或标签 `{{ref}}`。",
  no_snapshot_at_time: "表中没有保留 `{{time}}` 或更早的快照。",
  file_not_in_snapshot: "`{{file}}` 不是此快照中的有效数据文件。",
  field_id_not_found: "保留的 Schema 中都没有 ID 为 {{fieldId}} 的字段。",
  version_not_found: "这张表保留的元数据日志中没有 `{{version}}`。",
  file_not_in_version: "`{{file}}` 不属于表的这个版本。",
  file_not_reached:
    "在 {{manifests}} 个清单文件的前 {{searched}} 个中没有找到 `{{file}}`。请用搜索继续查找。",
  catalog_not_open: "没有打开 ID 为 `{{id}}` 的 Catalog。请重新打开。",

  schema_moved: "期间有人修改了 schema，因此未提交任何内容。请对照新的 schema 检查变更后再次提交。",
  data_moved: "期间有人提交了数据，而这些变更依赖于数据，因此未提交任何内容。请检查后再次提交。",
  layout_moved: "期间有人修改了分区或排序，所以没有提交任何内容。请检查这些变更后再次提交。",
  refs_moved: "期间有人修改了分支或标签，所以没有提交任何内容。请检查这些变更后再次提交。",
  table_busy: "连续 {{attempts}} 次被其他写入方抢先，未提交任何内容。请重试。",
  commit_id_reused:
    "提交 ID `{{commitId}}` 已用于这张表的其他变更，所以这次没有提交。请换一个 ID。",
  commit_abandoned: "提交 `{{commitId}}` 在送达之前已被放弃，所以没有提交。请用新的 ID 重新提交。",
  table_exists: "沙盒中已有 `{{table}}`。命名空间 `{{freeNamespace}}` 下可以使用这个名字。",
  table_shared: "演练副本 `{{copy}}` 正在共用此表的文件。请先删除该副本。",
  reset_unavailable: "`{{table}}` 不是由 Bergscope 创建的，没有可以恢复的初始状态。",

  file_missing: "文件 `{{file}}` 不存在。",
  file_unreadable: "无法读取 `{{file}}`：{{cause}}。",
  file_cut: "`{{file}}` 不完整：只有 {{size}} 字节。请重新复制该文件。",
  file_corrupt: "`{{file}}` 已损坏：{{cause}}。",
  file_encrypted: "`{{file}}` 已加密，Bergscope 没有密钥。",
  row_count_differs:
    "`{{file}}` 中有 {{found}} 行，但清单记录的是 {{expected}} 行。该文件被截断或替换过。",
  metadata_invalid:
    "`{{file}}` 不是有效的 Iceberg 元数据（{{cause}}）。请改为打开更早的元数据文件。",
  format_version_unsupported:
    "`{{file}}` 使用 Iceberg 格式版本 {{version}}，而 Bergscope 只支持版本 1 至 3。请用写入它的引擎打开。",
  view_unsupported: "`{{file}}` 描述的是视图。请打开它所引用的表。",
  format_not_previewable:
    "`{{file}}` 登记的格式是 {{format}}。Bergscope 能读取 Parquet、ORC 和 Avro 文件中的数据行。",
  codec_unsupported: "`{{file}}` 使用 `{{codec}}` 压缩，Bergscope 无法读取。",
  limit_exceeded: "`{{file}}` 超出了 Bergscope 的限制 `{{limit}}`（上限 {{max}}）。",
  bucket_outside:
    "`{{file}}` 与它所属的表不在同一个存储桶中。如果这符合预期，请用 `--allow-location {{bucket}}` 启动 Bergscope。",
  path_outside:
    "`{{file}}` 位于表的来源之外。如需读取，请用 `--allow-location` 指定其目录来启动 Bergscope。",
  spec_not_found: "表的元数据引用了分区规范 {{specId}}，但其中没有它。",
  name_mapping_invalid: "表属性 `schema.name-mapping.default` 无效：{{cause}}",
  type_mismatch: "`{{file}}` 中 `{{column}}` 的存储类型是 `{{stored}}`，无法按 `{{type}}` 读取。",
  type_unrecognized: "`{{file}}` 中的 `{{column}}` 类型为 `{{type}}`，Bergscope 无法识别。",
  value_too_wide:
    "`{{file}}` 的 `{{column}}` 中有值 `{{value}}`，超出了 `{{type}}` 的范围。请用更新的 schema 读取。",
  required_missing: "`{{file}}` 中没有 `{{column}}`，而此 schema 要求该列必填且没有默认值。",
  equality_key_unknown:
    "`{{file}}` 按字段 {{fieldId}} 删除行，但保留的 schema 中都没有该字段，无法判断哪些行仍然有效。",
  sandbox_too_new: "`{{file}}` 由更新版本的 Bergscope 写入。请升级后再打开。",
  folder_not_picked:
    "此副本共用目录 `{{folder}}` 中的文件，而浏览器每次刷新都会关闭该目录。请通过“打开表”重新选择它。",
  picked_file_changed:
    "`{{file}}` 已无法读取：选择目录之后，它可能被修改或移走了。请重新选择该目录。",

  disk_full: "磁盘已满，`{{file}}` 未能写入。表保持原样。",
  write_failed: "无法写入 `{{file}}`：{{cause}}。",
  internal: "Bergscope 出现内部错误：{{cause}}。详情见运行它的终端。",
  port_busy: "端口 {{port}} 已被占用。请用 `--port` 指定其他端口，或用 `--port 0` 任选空闲端口。",
  listen_failed: "Bergscope 无法监听 `{{address}}`（{{cause}}）。请指定其他 `--port` 或 `--host`。",
  data_dir_unusable:
    "无法在 `{{folder}}` 中保存沙盒（{{cause}}）。请用 `--data-dir` 指定其他目录。",
};
