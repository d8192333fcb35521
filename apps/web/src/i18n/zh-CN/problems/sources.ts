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
  version_old: "这是通过元数据文件打开的旧版本。它所在文件夹中最新的是 `{{file}}`。",
};
