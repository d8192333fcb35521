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
  settings_unused:
    "Bergscope does not use these settings of `{{source}}`: `{{settings}}`. Check their spelling if you meant them to apply.",
  secret_not_kept:
    '`{{source}}` needs its `{{setting}}` again, since Bergscope never saves a secret. Sign in, or remove it, under "Open a table".',
  sources_file_invalid:
    "`{{file}}` cannot be read ({{cause}}), so no source is remembered. Correct the file, or delete it.",
  source_not_remembered: "The source is open, but will not be after a restart. {{cause}}",
  version_old:
    "This is an earlier version of the table, opened by its metadata file. The newest in its folder is `{{file}}`.",
} as const;

/** Said before and after the problem that kept a source from opening. */
export const OPENING = {
  step_reaching: "Reaching the server failed.",
  step_signing_in: "Signing in failed.",
  step_listing: "Listing the tables failed.",
  step_reading_storage: "Reading the storage failed.",
  setting_at_fault: "The setting to check is `{{setting}}`.",
} as const;
