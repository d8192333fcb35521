export const refusals = {
  field_not_found: "此时 schema 中没有字段 {{fieldId}}。",
  column_not_found: "此时没有名为 `{{column}}` 的列。",
  column_gone: "`{{column}}`（字段 {{fieldId}}）已不在 schema 中。",
  needs_refused_column:
    "它需要新列 `{{column}}`，而该列已无法添加。语句原文以注释的形式保留在脚本中。",
  column_ambiguous: "有多个列与 `{{column}}` 仅大小写不同。请写出完全一致的列名。",
  column_repeated: "`{{column}}` 出现了两次。每列只能给一个值。",
  other_table: "这条语句指的是 `{{named}}`，而当前的表是 `{{table}}`。请修改名称，或打开那张表。",
  table_names_differ:
    "脚本先写了 `{{earlier}}`，又写了 `{{written}}`，二者不可能都是当前这张表。请把每张表的语句分别放到那张表上运行。",
  table_ambiguous: "`{{written}}` 对应多张表：`{{tables}}`。请加上命名空间。",
  table_repeated:
    "脚本会创建 `{{table}}` 两次，或者把一张表建在另一张表里面。请给每张表起不同的名称。",
  create_not_here: "`CREATE TABLE` 用于新建表，请把它作为沙盒脚本的第一条语句执行。",
  provider_unsupported: "Bergscope 只能创建 Iceberg 表。请把 `{{provider}}` 改为 `USING iceberg`。",
  location_not_allowed: "沙盒表的文件只能放在沙盒中。请去掉 `{{option}}`。",
  format_version_invalid: "`format-version` 只能是 1、2 或 3，不能是 `{{version}}`。",
  procedure_unknown:
    "Bergscope 没有存储过程 `{{procedure}}`，只有 `rollback_to_snapshot`、`rollback_to_timestamp`、`set_current_snapshot`、`fast_forward`、`restore_schema` 和 `undrop_column`。",
  procedure_arguments: "`{{procedure}}` 的参数为 `{{parameters}}`。",
  select_in_collection: "`{{column}}` 位于 list 或 map 之中。请查询整列。",
  name_invalid: "`{{name}}` 不能用作名称：它是空白，或含有文件无法存储的字符。",
  name_taken: "已经有名为 `{{column}}` 的列。请换一个名字，或先重命名那一列。",
  name_case_clash:
    "`{{column}}` 与 `{{other}}` 仅大小写不同，Spark 和 Trino 无法区分。请换一个名字。",
  name_ambiguous: "会有两个字段的完整名称都是 `{{column}}`（其中一个的名字带点）。请换一个名字。",
  parent_not_struct:
    "只能向 struct 添加字段，而 `{{column}}` 不是 struct。对于 list 或 map，请添加到其元素或值中。",
  not_a_struct_field:
    "`{{column}}` 是 list 或 map 的组成部分，没有独立的名字和位置。请改为操作整列。",
  map_key_fixed: "`{{column}}` 属于 map 的键，修改后键可能冲突。请新增一个 map 列再复制数据。",
  move_across_structs:
    "`{{column}}` 只能在同级字段之间移动，`{{anchor}}` 不是它的同级字段。如需放到别处，请在那里新增字段再复制数据。",
  move_onto_itself: "`{{column}}` 不能相对自身移动。请指定另一个字段。",
  table_emptied: "表至少要有一列。请先新增一列。",
  struct_emptied:
    "`{{column}}` 会变成空 struct，Parquet 无法存储。请先新增一个字段，或删除整个 struct。",
  type_unknown:
    "`{{type}}` 不是 Iceberg 或 Spark 的类型。可以使用 `string`、`bigint`、`double`、`decimal(10, 2)`、`timestamp` 等。",
  decimal_invalid: "`{{type}}` 不是有效的 decimal：精度须在 1 到 38 之间，小数位数不能超过精度。",
  type_needs_v3:
    "`{{type}}` 需要格式 v3，而此表是 v{{formatVersion}}。请先把表属性 `format-version` 设为 3。",
  type_too_deep: "嵌套超过了 {{max}} 层。请减少嵌套。",
  type_narrowed:
    "`{{column}}` 已存储的 `{{from}}` 值可能超出 `{{to}}` 的范围。请新增一列，再复制放得下的值。",
  type_incompatible:
    "按 `{{from}}` 存储 `{{column}}` 的文件无法按 `{{to}}` 读取。请新增一列，再转换并复制数据。",
  type_nested:
    "`{{column}}` 不能整体从 `{{from}}` 改为 `{{to}}`。请逐个修改其中的字段，或新增一列。",
  promotion_unsupported:
    "格式 v3 允许把 `{{from}}` 改为 `{{to}}`，但 Iceberg Java 尚不支持。请新增一列，再复制 `{{column}}` 的数据。",
  unknown_required: "`{{column}}` 的类型是 `unknown`，值始终为 NULL。请保持可空。",
  ids_exhausted: "字段 ID 最大为 {{max}}，此表已经用完。",
  required_needs_default:
    "已有的行没有 `{{column}}` 的值。请给它一个默认值（格式 v3），或先以可空列新增，回填后再设为必填。",
  default_needs_v3:
    "为 `{{column}}` 设置默认值需要格式 v3，而此表是 v{{formatVersion}}。请去掉默认值，或先把表属性 `format-version` 设为 3。",
  default_not_allowed:
    "`{{column}}` 的类型是 `{{type}}`，不能有默认值。请去掉默认值；struct 内的字段可以各自设置。",
  default_invalid:
    "`{{value}}` 不能作为 `{{column}}` 的默认值。请给出 `{{type}}` 能精确表示的有限值。",
  identifier_dropped: "`{{column}}` 是 upsert 用来识别行的标识字段。请先把它从标识字段中移除。",
  identifier_unfit:
    "`{{column}}` 不能作为标识字段。请选择 list 和 map 之外、float 和 double 以外的基本类型字段。",
  identifier_optional:
    "标识字段 `{{column}}` 及其父字段必须是必填的。请保持必填，或不把它作为标识字段。",
  not_an_identifier: "`{{column}}` 不是标识字段。",
  partition_source: "表按 `{{column}}` 分区。请先移除分区字段 `{{partition}}`。",
  sort_source: "表按 `{{column}}` 排序。请先修改排序规则。",
  partition_name:
    "已有名为 `{{column}}` 的分区字段，同名的列会导致 Iceberg Java 无法加载此表。请换一个名字。",
  partition_redundant: "分区字段 `{{partition}}` 与 `{{other}}` 重复。请只保留一个。",
  transform_invalid:
    "`{{column}}`（类型 `{{type}}`）不能按 `{{transform}}` 分区或排序。可用的转换有 identity、bucket、truncate、year、month、day 和 hour。",
  transform_unknown: "表按 `{{transform}}` 分区，Bergscope 无法计算该转换。请用你的引擎插入。",
  old_spec_in_use:
    "仍有 {{count}} 个有效清单按分区规范 {{specId}} 以 `{{column}}` 分区，缺少该列时 1.10 之前的 Iceberg 会读取失败。请先重写这些文件。",
  equality_key:
    "`{{file}}` 按 `{{column}}` 删除行，缺少该列时部分引擎会读取失败。请先对表做合并（compaction）。",
  holds_nulls: "`{{file}}` 的 `{{column}}` 中有 NULL。请先回填或重写这些行，或保持可空。",
  predates_column: "`{{file}}` 中没有 `{{column}}`，这些行会读到 NULL。请先回填该列，或保持可空。",
  holds_wider:
    "`{{file}}` 以 `{{stored}}` 存储 `{{column}}`，引擎无法按更窄的 `{{type}}` 读取。请同时回滚到写入该文件之前，或保留较宽的类型。",
  proof_too_costly:
    "统计信息不足以证明此操作对 `{{column}}` 是安全的，而 Bergscope 最多读取 {{files}} 个文件或 {{rows}} 行来验证。请用你的引擎检查。",
  proof_unreadable: "此变更是否安全取决于有效文件的内容，但 `{{file}}` 无法读取。请先修复该文件。",
  not_dropped: "`{{column}}` 并未被删除。",
  parent_dropped: "`{{column}}` 原本位于 `{{parent}}` 中，后者也已被删除。请先恢复它。",
  not_an_ancestor: "快照 `{{snapshotId}}` 不是当前快照的祖先。请选择 main 分支上的快照。",
  rollback_unsafe:
    "快照 `{{snapshotId}}` 的文件与此 schema 不匹配。请同时恢复该快照当时的 schema。",
  append_encrypted: "此表已加密，Bergscope 没有密钥。请用你的引擎插入。",
  value_count:
    "第 {{row}} 行有 {{found}} 个值，但需要 {{expected}} 个。请为每列提供一个值，或列出要写入的列。",
  literal_invalid: "`{{column}}` 的类型是 `{{type}}`，无法精确存放 `{{value}}`。",
  value_invalid: "第 {{row}} 行：`{{column}}` 的类型是 `{{type}}`，无法精确存放 `{{value}}`。",
  value_required: "第 {{row}} 行：`{{column}}` 是必填的，请提供一个值。",
  value_unwritable:
    "第 {{row}} 行：Bergscope 无法写入 `{{type}}` 类型的值。请让 `{{column}}` 为 NULL，或用你的引擎插入。",
  map_key_repeated: "第 {{row}} 行：map `{{column}}` 中有重复的键。",
  partition_fixed:
    "分区字段 `{{partition}}` 的类型是 `fixed`，Iceberg Java 在清单文件中存储这种值的方式与其他引擎不同。请用你的引擎插入数据。",
  insert_needs_engine:
    "Bergscope 不会向 Catalog 管理的表写入行。请用你的引擎插入，或在副本上演练。",
};
