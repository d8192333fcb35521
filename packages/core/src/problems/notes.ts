/** What an allowed change does, and what a reader should know. */
export const NOTES = {
  no_change: "It is so already. Nothing changes.",
  export_incomplete:
    "This script does not make all of the changes. Statements that {{engine}} cannot run: {{count}} of {{total}}. They are comments below.",
  export_commented_out:
    "Statements that were commented out, and so are not judged and do not run: {{count}}.",
  export_lacks_rows:
    "The rows that were inserted into the rehearsal copy are not part of this script.",
  table_kept: "`{{table}}` exists already, so `CREATE TABLE IF NOT EXISTS` does nothing.",
  statements_left:
    "The script's statements for `{{table}}` ({{count}}) have not run. Check and commit them on that table.",
  table_open_elsewhere:
    "`{{other}}` has that name too, and was not touched. The script ran on the sandbox's `{{table}}`.",
  versions_not_kept:
    "The script made {{total}} versions of `{{table}}`. To save space only the newest {{kept}} metadata files were written; every snapshot and schema is in them.",
  table_also_created: "The script also made `{{table}}`.",
  qualifier_unmatched:
    "No open table is called `{{written}}`, so the name is taken to mean `{{table}}`. Exports keep it as it was typed.",
  qualifier_unchecked:
    "`{{written}}` is taken to mean `{{table}}`. Some sources could not be listed, and one of their tables may have that name.",
  no_net_effect:
    "No existing query or writer sees this: it concerns a column that is only now added, or a later change takes it back or drops the column.",
  added:
    "`{{column}}` takes the next unused id, {{fieldId}}. Existing rows read NULL; inserts without a column list need one more value.",
  added_with_default:
    "`{{column}}` takes the next unused id, {{fieldId}}. Existing rows read the default, `{{value}}`.",
  dropped:
    "Queries, views and inserts that name `{{column}}` will break, and running streaming jobs go on writing it unseen. Its values stay in old files.",
  renamed:
    "Data stays readable. Queries, views and inserts that name `{{column}}` will break, as will streaming jobs on their next start.",
  values_lost:
    "The name `{{column}}` ends up on field {{fieldId}}, which has none of the values of field {{oldId}}. Copy them with an UPDATE in your engine before the name moves.",
  name_moved:
    "The name `{{column}}` moves from field {{oldId}} to field {{fieldId}}. Queries that use it read that field's values, with no error.",
  moved:
    "Only the order changes. `SELECT *` and inserts without a column list follow the new place of `{{column}}`.",
  widened: "Files keep their `{{from}}` values of `{{column}}`; readers widen them to `{{to}}`.",
  made_optional: "Writers may now leave `{{column}}` NULL. No existing row changes.",
  made_required:
    "No live file holds NULL in `{{column}}`. Inserts that omit it will fail; restart running writers, which can still add NULLs that break readers.",
  doc_set: "Only the description of `{{column}}` changes.",
  default_set: "New rows that omit `{{column}}` get this value. Existing rows read what they did.",
  default_cleared: "New rows that omit `{{column}}` get NULL. Existing rows read what they did.",
  required_default_cleared:
    "`{{column}}` is required, so inserts and running writers that omit it will fail.",
  identifiers_set:
    "Upsert writers such as Flink match rows by the identifier fields. Restart them: running ones keep the old key.",
  restored:
    "Schema {{schemaId}} becomes current again. Columns that it brings back have their old values.",
  restored_breaking:
    "Schema {{schemaId}} becomes current again. Queries and writers that rely on `{{columns}}` as they are now may fail.",
  undropped:
    "`{{column}}` returns as field {{fieldId}}, optional, with the values that live files still hold. Rows written since read NULL or its default.",
  rolled_back:
    "Every query sees the rows of snapshot `{{snapshotId}}`. Later commits ({{count}}) leave the main branch, and streaming readers past it will fail.",
  rollback_keeps_schema:
    "A rollback keeps the schema. This snapshot was written under schema {{schemaId}}, which you can restore as well.",
  inserted: "Appends a snapshot. Rows: {{rows}}; new data files: {{files}}.",
  old_spec_source:
    "`{{column}}` is a source of partition spec {{specId}}. Iceberg before 1.10 may fail on snapshots that use that spec.",
  mapped_name_reused:
    "Imported files have no field ids and are matched by name, so their old `{{name}}` values, those of field {{fromId}}, now appear in this column.",
  spark_timestamp:
    "Spark's `TIMESTAMP` is Iceberg's `timestamptz`. For one without a time zone, write `TIMESTAMP_NTZ`.",
  version_guessed:
    "Only this table's catalog knows its current version. `{{file}}` is the newest in the folder, and may be a commit that failed.",
  sandbox_record_damaged:
    "`{{file}}` is damaged, so this table cannot be reset, and a rehearsal copy cannot find its original's files. It can still be deleted.",
  version_gap:
    "`{{file}}` is the newest version, and is shown. Version {{missing}} is missing, so engines that follow `version-hint.text` still see version {{reached}}. The next commit here corrects the hint.",
  era_not_found:
    "This sample has no file written under schema {{schemaIds}}: such files were rewritten, or lie beyond what a preview reads.",
  ids_by_position:
    "`{{file}}` has no field ids and the table no name mapping. Its columns are matched by position, as Iceberg Java does; other engines differ.",
  delete_misplaced:
    "`{{file}}` deletes rows of a data file in another partition or spec. It is applied here, but engines disagree: Iceberg Java 1.11 applies it, 1.12 fails, and the spec leaves the rows.",
  fixed_with_length:
    "`{{file}}` has a length before each `fixed` partition value, as Iceberg Java writes it and against its own Avro schema. Other engines may misread it.",
  manifest_without_ids:
    "The Avro schema of `{{file}}` has no field ids. Its fields are matched by name, as in Iceberg Java; other engines may refuse it.",
  key_metadata_unused:
    "`{{file}}` is listed with key metadata, but is not encrypted. It is read as it is, as in Iceberg Java.",
  record_count_wrong:
    "`{{file}}` holds {{found}} rows, but its manifest counts {{expected}}, so it may have been replaced. It is read as it is, as in Iceberg Java.",
  julian_days:
    "`{{file}}` was written in the hybrid Julian calendar, and `{{column}}` holds days before 15 October 1582. They are shown as Iceberg reads them, which is some days off what Hive shows.",
  footer_count_zero:
    "The footer of `{{file}}` counts no rows, but its row groups hold {{found}}. They are read here; other engines may refuse the file.",
  stored_type_foreign:
    "`{{file}}` stores `{{column}}` as `{{stored}}`, which Iceberg does not have. It is read here; other engines may refuse the file.",
  added_files_short:
    "A snapshot's summary counts {{expected}} added data files, but `{{file}}` leads to {{listed}}.",
  manifest_list_short:
    "`{{file}}` lists {{listed}} files where its snapshot counts {{expected}}. If it was cut short, rows are missing here.",
  census_partial:
    "The counts are partial: {{count}} of {{total}} manifests could not be read, and their files are left out.",
  select_cut: "Only the first {{max}} rows are shown. The Data view pages through all of them.",
  several_tables:
    "This folder holds the metadata of {{count}} tables, as after a drop and a new create. The one changed last is shown.",
} as const;
