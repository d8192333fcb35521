export const filters = {
  filter_column_unknown: "所读的 schema 中没有列 `{{column}}`。字符串需要加单引号。",
  filter_function: "条件中不能调用 `{{name}}`。请直接比较列本身，例如 `ts >= '2026-01-01'`。",
  condition_expected: "`{{column}}` 的类型是 `{{type}}`，本身不是条件。请把它与一个值比较。",
  constant_incomparable: "`{{value}}` 不能与 `{{column}}` 比较，该列的类型是 `{{type}}`。",
  columns_incomparable:
    "`{{column}}`（类型 `{{type}}`）不能与 `{{other}}`（类型 `{{otherType}}`）比较。",
  like_needs_string: "`LIKE` 只能用于字符串，而 `{{column}}` 的类型是 `{{type}}`。",
  like_escape_invalid:
    "在模式 `{{pattern}}` 中，转义符必须是单个字符，并且后面只能是 `%`、`_` 或它自身。",
  subscript_needed:
    "`{{column}}` 是列表或映射。请选择其中一项，例如 `{{column}}[0]` 或 `{{column}}['key']`。",
  subscript_invalid: "`{{value}}` 不是 `{{column}}` 的下标或键。",
  cursor_other_filter: "这个游标属于另一个条件。每一页都要发送相同的 `where`。",
  count_too_long: "计数在 {{seconds}} 秒后停止，已数到 {{count}} 行。“数据”视图可以数到最后。",
  select_stopped: "查找提前停止，可能还有更多匹配的行。“数据”视图可以查到最后。",
} as const;
