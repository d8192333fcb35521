export const readers = {
  readers_missing:
    "`{{location}}` 不存在。请给 `--readers` 指定本地文件夹、`.sql` 文件或 dbt 的 `manifest.json`。",
  readers_unusable:
    "`{{location}}` 既不是 SQL，也不是 dbt 的 manifest。请给 `--readers` 指定文件夹、`.sql` 文件或 dbt 的 `manifest.json`。",
  readers_empty: "`{{location}}` 中没有 `.sql` 文件，也没有 dbt 的 `manifest.json`。",
  readers_link_skipped: "没有跟随符号链接 `{{location}}`。请把它单独传给 `--readers`。",
  reader_unclosed: "`{{reader}}` 中有引号或注释没有闭合，所以没有搜索它之后的内容。",
  views_unlisted: "没能搜索 `{{location}}` 中的全部视图：{{cause}}",
  view_unloaded: "没有搜索视图 `{{view}}`：{{cause}}",
  view_without_sql: "没有搜索视图 `{{view}}`，因为它的当前版本没有 SQL。",
};
