/** A place in which to look for readers cannot be used. */
export const READERS_INVALID = {
  readers_missing:
    "`{{location}}` does not exist. Give `--readers` a local folder, a `.sql` file or a dbt `manifest.json`.",
  readers_unusable:
    "`{{location}}` is neither SQL nor a dbt manifest. Give `--readers` a folder, a `.sql` file or a dbt `manifest.json`.",
} as const;

/** Why some readers were not searched. */
export const READERS_NOTES = {
  readers_empty: "`{{location}}` holds no `.sql` file and no dbt `manifest.json`.",
  readers_link_skipped:
    "The symbolic link `{{location}}` was not followed. Give it to `--readers` by itself.",
  reader_unclosed:
    "`{{reader}}` has a quote or comment that is never closed, so what follows it was not searched.",
  views_unlisted: "The views of `{{location}}` could not all be searched: {{cause}}",
  view_unloaded: "The view `{{view}}` was not searched: {{cause}}",
  view_without_sql: "The view `{{view}}` was not searched, as its current version has no SQL.",
} as const;
