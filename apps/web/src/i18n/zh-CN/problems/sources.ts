export const sources = {
  source_slow: "`{{source}}` 还没有响应。如果显示了它的表，那是上一次列出的结果。",
  source_silent: "`{{source}}` 在 {{seconds}} 秒内没有响应，所以没有搜索完。",
  links_skipped:
    "`{{location}}` 中的符号链接不会被跟随（{{count}} 个）：`{{folders}}`。指向表的链接请单独打开。",
  folders_unreadable:
    "`{{location}}` 中有文件夹无法读取（{{count}} 个），其中可能有表：`{{folders}}`。第一个的原因：{{cause}}。",
  folders_too_deep:
    "只在 `{{location}}` 之下 {{max}} 层以内查找表，所以略过了一些文件夹（{{count}} 个）：`{{folders}}`。请打开更深的文件夹。",
  folders_too_many:
    "在 `{{location}}` 中最多查找 {{max}} 个文件夹，所以略过了一些（{{count}} 个）：`{{folders}}`。请打开范围更小的文件夹。",
  settings_unused:
    "Bergscope 不使用 `{{source}}` 的这些设置：`{{settings}}`。如果希望它们生效，请检查拼写。",
  secret_not_kept:
    "Bergscope 从不保存密钥，所以 `{{source}}` 需要重新提供 `{{setting}}`。请在“打开表”中重新认证，或移除它。",
  sources_file_invalid:
    "无法读取 `{{file}}`（{{cause}}），所以不会记住任何数据源。请修正或删除这个文件。",
  source_not_remembered: "数据源已打开，但重启后不会保留。{{cause}}",
  source_not_open: "没有 ID 为 `{{id}}` 的已打开数据源，它可能已被移除。",
  source_given: "`{{source}}` 是在命令行中指定的。要关闭它，请在启动 Bergscope 时去掉它。",
  step_reaching: "连接服务器失败。",
  step_signing_in: "认证失败。",
  step_listing: "列出表失败。",
  step_reading_storage: "读取存储失败。",
  setting_at_fault: "请检查设置 `{{setting}}`。",
  version_old: "这是通过元数据文件打开的旧版本。它所在文件夹中最新的是 `{{file}}`。",
};
