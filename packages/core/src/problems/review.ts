/** Why a review refuses a statement, besides the refusals of changes. */
export const REVIEW_REFUSED = {
  table_unknown: "No open table is called `{{written}}`. Check the name, or open its catalog.",
  table_gone: "`{{written}}` no longer exists here: line {{where}} drops it.",
  table_moved: "`{{written}}` no longer exists here: line {{where}} renames it to `{{to}}`.",
  table_name_taken: "There already is a table `{{table}}`. Choose another name.",
  rename_across_catalogs: "`{{table}}` cannot move into another catalog, as `{{to}}` would.",
  purge_disabled: "`{{table}}` has `gc.enabled` set to false, so Spark does not purge it.",
  namespace_missing: "The catalog `{{catalog}}` has no namespace `{{namespace}}`.",
  catalog_misread:
    "Here Spark takes all of `{{namespace}}` for a namespace, and there is none. Leave out the catalog.",
  variable_missing:
    "The placeholder `{{name}}` has no value. Fill in its field, or pass `--var {{name}}=…`.",
  variable_splits: "With the values of its placeholders this is no longer one statement.",
  rehearsal_refused: "Line {{where}} is refused, so nothing was rehearsed. {{cause}}",
  rehearsal_empty: "The script has no change that can be rehearsed.",
} as const;

/** Scripts that cannot be read. */
export const SCRIPT_FILES = {
  script_missing: "There is no script or folder `{{file}}`.",
  scripts_none: "`{{folder}}` has no `.sql` file to run.",
  script_not_utf8: "`{{file}}` is not text in UTF-8. Save it in that encoding.",
  script_too_large: "`{{file}}` has more than {{max}} bytes. Split it.",
  script_empty: "`{{file}}` has no statement.",
  script_undoes: "`{{file}}` takes a migration back, and is left out. Name it to check it.",
} as const;

/** Why a statement is not judged. */
export const REVIEW_UNJUDGED = {
  rows_unjudged: "`{{keyword}}` changes rows, which a review does not check.",
  statement_unjudged: "A review does not check `{{keyword}}`.",
  columns_unknown: "The columns of `{{table}}` are not known after line {{where}}.",
  table_unjudged:
    "`{{table}}` is made of a query, of another table or outside Iceberg, so its columns are not known.",
  rests_on_unjudged:
    "The result depends on what line {{where}} does to the table, which is not checked.",
  rests_on_replaced:
    "The result depends on the snapshots, branches and tags that outlast the replacement in line {{where}}, which are not checked.",
  destination_unseen:
    "No open source shows `{{namespace}}`. It may be empty; if it does not exist, the rename fails.",
  source_unreachable: "`{{written}}` may be in a source that could not be read.",
  table_unreadable: "`{{table}}` could not be read.",
  namespace_unseen:
    "No open source shows `{{namespace}}`. It may be empty, or not open. Later names are looked for in it.",
} as const;

export const REVIEW_NOTES = {
  namespace_used: "Later names are looked for in `{{namespace}}`.",
  qualifier_assumed:
    "No open table is called `{{written}}`, so the name is taken to mean `{{table}}`.",
  variable_set: "Later placeholders `{{name}}` get this value.",
  setting_assumed: "A review reads the script with this setting.",
  table_created: "Makes the empty table `{{table}}`.",
  table_absent: "There is no table `{{written}}`, so with `IF EXISTS` this does nothing.",
  table_renamed:
    "Data stays readable. Queries, views and writers that name `{{table}}` will break, as it becomes `{{to}}`.",
  table_dropped:
    "`{{table}}` leaves its catalog, with all its history. Its files stay, unless the catalog deletes them as a Hadoop catalog does.",
  table_purged: "`{{table}}` is dropped and its files are deleted. This cannot be undone.",
  table_replaced:
    "`{{table}}` gets a new definition and loses its rows. They stay in older snapshots until those expire.",
  namespace_dropped: "`{{namespace}}` is dropped with every table in it.",
  own_table: "The script itself made `{{table}}`, so no existing query or row is affected.",
  table_size: "Rows: {{rows}}; data files: {{files}}; bytes: {{size}}; snapshots: {{snapshots}}.",
  rows_changed_before: "These counts leave out what line {{where}} does to the rows.",
  rows_affected:
    "Rows that lose a value: up to {{rows}}. Queries still find the name, and get no error.",
  values_not_copied:
    "Nothing in the script copies its values, and no query on the current schema can read them afterwards.",
  values_copied: "Line {{where}} appears to copy its values first. That statement is not checked.",
  values_copied_partly:
    "Line {{where}} appears to copy its values first, but only for the rows that meet its condition. That statement is not checked.",
  name_returns: "The name comes back in line {{where}}, on a column of type `{{type}}`.",
  table_name_returns:
    "Line {{where}} gives the name to another table, which queries then read with no error.",
  target_missing: "It needs `{{column}}`, which the table does not have at this point.",
  way_copy_first: "Copy the values while both columns exist. This rewrites data files.",
  way_keep_old:
    "Rename the old column instead of dropping it, and copy its values. This rewrites data files.",
  way_convert:
    "Add a column of the new type, fill it and swap the names. This rewrites data files.",
  ignore_unused: "`bergscope-ignore` names `{{name}}`, but this statement has no such finding.",
  ignore_refusal: "`bergscope-ignore` names `{{name}}`, but a refusal cannot be ignored.",
  ignore_empty: "`bergscope-ignore` needs the code of a finding.",
  rehearsal_keeps_table: "The copy is not dropped.",
  rehearsal_keeps_name: "The copy is not renamed.",
} as const;

/** The words of a report. */
export const REVIEW_LABELS = {
  report_title: "Bergscope review",
  report_refused: "Refused",
  report_losesData: "Loses data",
  report_breaking: "Breaks queries",
  report_safe: "Safe",
  report_unjudged: "Not judged",
  report_ignored: "Ignored",
  report_scope: "Statements: {{statements}}; tables: {{tables}}. Nothing was run.",
  report_line: "line {{where}}",
  report_way_round: "A way round",
  report_insert_after: "Insert it after line {{where}}.",
  report_mentioned: "Mentioned in",
  report_view: "view",
  report_dbt_model: "dbt model",
  report_sql_file: "SQL file",
  report_searched:
    "Searched for mentions. Views: {{views}}; dbt models: {{dbtModels}}; SQL files: {{sqlFiles}}.",
  report_before: "before",
  report_after: "after",
} as const;
