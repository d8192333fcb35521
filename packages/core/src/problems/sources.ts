/** What there is to know about a source that is open, or was asked for. */
export const SOURCES = {
  source_slow:
    "`{{source}}` has not answered yet. Any tables shown for it are from its last listing.",
  source_silent:
    "`{{source}}` gave no answer within {{seconds}} seconds, so it was not searched to the end.",
  links_skipped:
    "Symbolic links in `{{location}}` are not followed ({{count}}): `{{folders}}`. Open each one that leads to tables by itself.",
  folders_unreadable:
    "Folders in `{{location}}` could not be read ({{count}}), and may hold tables: `{{folders}}`. The first says: {{cause}}.",
  folders_too_deep:
    "Tables are looked for {{max}} levels below `{{location}}`, so folders were left out ({{count}}): `{{folders}}`. Open a deeper folder.",
  folders_too_many:
    "Tables are looked for in at most {{max}} folders of `{{location}}`, so some were left out ({{count}}): `{{folders}}`. Open a smaller part.",
  version_old:
    "This is an earlier version of the table, opened by its metadata file. The newest in its folder is `{{file}}`.",
} as const;
