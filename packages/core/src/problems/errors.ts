/** A request that cannot be understood. */
export const INVALID = {
  request_invalid: "The request is not valid: {{cause}}",
  cursor_invalid: "The cursor is not one that this route gave out. Start again without it.",
  time_invalid: "`{{time}}` is not a time. Write it like `2025-03-01T08:15:00Z`.",
  time_travel_ambiguous: "Give only one of a snapshot, a branch or tag, and a time.",
  sql_syntax:
    "Line {{line}}, column {{column}}: `{{found}}` does not belong here. Expected {{choices}}.",
  sql_incomplete:
    "Line {{line}}, column {{column}}: the statement ends too early. Expected {{choices}}.",
  sql_unclosed: "Line {{line}}, column {{column}}: this `{{opening}}` is never closed.",
  sql_punctuation:
    "Line {{line}}, column {{column}}: `{{characters}}` is full-width or curly punctuation. Outside strings, SQL needs the ASCII form.",
  sql_unsupported:
    "Line {{line}}, column {{column}}: Bergscope does not run `{{statement}}`. It creates and alters tables, inserts values and selects rows.",
  script_too_long: "A script may hold at most {{max}} statements. Send it in parts.",
  create_expected: "The script must begin with `CREATE TABLE`.",
  table_name_invalid:
    '`{{name}}` cannot name a folder. Leave out slashes, `..` and the characters `<>:"|?*`, and use at most four namespace levels.',
  path_missing:
    "`{{location}}` does not exist. Give a table's folder, a metadata file or a warehouse folder.",
  no_table:
    "No Iceberg table was found in `{{location}}`. Give the folder that holds `metadata/`, or a warehouse folder above it.",
  not_a_table:
    "`{{location}}` is not a table's metadata file. Give the table's folder or a `.metadata.json` file.",
  scheme_unsupported:
    "Bergscope cannot open `{{scheme}}` locations. It opens local paths, `s3://`, `oss://`, `gs://`, `abfss://`, `wasbs://`, `hdfs://` and `https://`.",
  sql_or_changes: "Send either `sql` or `changes`, and not both.",
  json_expected: "Send the request with `Content-Type: application/json`.",
  body_too_large: "A request may hold at most {{max}} bytes. Send it in parts.",
  request_cancelled: "The request was cancelled.",
  location_invalid:
    "`{{location}}` is not a valid address. Write it like `s3://bucket/path` or `https://host/path`.",
  location_has_secret:
    "An address may hold no password, query or fragment. Give credentials as settings instead.",
  catalog_unknown:
    "Your PyIceberg settings have no catalog `{{catalog}}` (they have: {{known}}). Give one of those, a REST URL or a SQLite file.",
  catalog_unsupported:
    "The catalog `{{catalog}}` is of the type `{{type}}`, and Bergscope opens REST, Hive, Glue, SQLite, PostgreSQL and MySQL catalogs. Use its REST endpoint, or open a table by its location.",
  settings_invalid: "`{{file}}` is not valid YAML at line {{line}}. Correct it and try again.",
} as const;

/** Understood, but not allowed. */
export const FORBIDDEN = {
  read_only_flag:
    "This table is read-only. Start Bergscope with `--allow-writes` to commit to it, or rehearse on a copy.",
  read_only_catalog:
    "This table belongs to a catalog, which would never see a commit made by writing files. Open it with `--catalog`, run the SQL in your engine, or rehearse on a copy.",
  read_only_version:
    "One metadata file was opened, so this is a fixed version of the table. Open the table's folder to commit.",
  not_in_sandbox: "`{{table}}` is not a sandbox table, so Bergscope will not reset or delete it.",
  host_refused:
    "Requests for the host `{{host}}` are refused. Open the address that Bergscope printed.",
  origin_refused: "Requests from `{{origin}}` are refused. Only Bergscope's own page may call it.",
  read_only_remote:
    "A table opened straight from remote storage is read-only. Open it through its catalog to commit, or rehearse on a copy.",
  read_only_copied:
    "This catalog was copied with its warehouse and still names the original files, so the table is read-only. Rehearse on a copy.",
  sources_fixed: "This server opens only the sources that it was started with.",
  source_given:
    "`{{source}}` was named on the command line. Start Bergscope without it to close it.",
  token_needed:
    "This server needs its access token. Open it with `/?token=` and the token, or send that as a bearer token.",
} as const;

/** Something that was asked for by name or id. */
export const MISSING = {
  route_not_found: "There is no route `{{route}}`. All are listed in `/api/v1/openapi.json`.",
  table_not_found: "There is no table with the id `{{id}}`. It may have been deleted or moved.",
  snapshot_by_number:
    "SQL names a snapshot by its id, not by its number. Snapshot {{snapshotId}} has the id `{{meantId}}`.",
  snapshot_not_found: "The table has no snapshot `{{snapshotId}}`. It may have expired.",
  schema_not_found: "The table retains no schema {{schemaId}}.",
  ref_not_found: "The table has no branch or tag `{{ref}}`.",
  no_snapshot_at_time: "The table retains no snapshot from `{{time}}` or before.",
  file_not_in_snapshot: "`{{file}}` is not a live data file of this snapshot.",
  field_id_not_found: "No retained schema has a field with the id {{fieldId}}.",
  version_not_found: "No retained metadata log of this table names `{{version}}`.",
  file_not_in_version: "`{{file}}` is not part of this version of the table.",
  file_not_reached:
    "`{{file}}` is not in the first {{searched}} of {{manifests}} manifests. Search for it to look further.",
  catalog_not_open: "No catalog with the id `{{id}}` is open. Open it again.",
  source_not_open: "No source with the id `{{id}}` is open. It may have been removed already.",
} as const;

/** The table is no longer as the request supposed. */
export const CONFLICT = {
  schema_moved:
    "Someone changed the schema meanwhile, so nothing was committed. Check the changes against the new schema and commit again.",
  data_moved:
    "Someone committed data meanwhile, and these changes depend on the data, so nothing was committed. Check them and commit again.",
  layout_moved:
    "Someone changed the partitioning or the sort order meanwhile, so nothing was committed. Check the changes and commit again.",
  refs_moved:
    "Someone changed a branch or tag meanwhile, so nothing was committed. Check the changes and commit again.",
  table_busy:
    "Other writers got there first {{attempts}} times, so nothing was committed. Try again.",
  commit_id_reused:
    "The commit id `{{commitId}}` was used for other changes to this table, so nothing was committed. Choose a new id.",
  commit_abandoned:
    "The commit `{{commitId}}` was given up before it arrived, so nothing was committed. Commit again with a new id.",
  table_exists:
    "`{{table}}` is already in the sandbox. The name is free in the namespace `{{freeNamespace}}`.",
  table_shared: "The rehearsal copy `{{copy}}` shares this table's files. Delete the copy first.",
  reset_unavailable:
    "`{{table}}` was not created by Bergscope, so there is no first state to go back to.",
} as const;

/** A table's own files are at fault. */
export const UNREADABLE = {
  file_missing: "`{{file}}` is missing.",
  file_unreadable: "`{{file}}` cannot be read: {{cause}}.",
  file_cut: "`{{file}}` is cut short: it ends after {{size}} bytes. Copy it again.",
  file_corrupt: "`{{file}}` is damaged: {{cause}}.",
  file_encrypted: "`{{file}}` is encrypted, and Bergscope holds no keys.",
  row_count_differs:
    "`{{file}}` holds {{found}} rows, but its manifest counts {{expected}}. It was cut short or replaced.",
  metadata_invalid:
    "`{{file}}` is not valid Iceberg metadata ({{cause}}). Open an earlier metadata file instead.",
  format_version_unsupported:
    "`{{file}}` uses Iceberg format version {{version}}, and Bergscope reads versions 1 to 3. Open it with the engine that wrote it.",
  view_unsupported: "`{{file}}` describes a view. Open one of the tables that it reads.",
  format_not_previewable:
    "`{{file}}` is listed with the format {{format}}. Bergscope reads the rows of Parquet, ORC and Avro files.",
  codec_unsupported: "`{{file}}` is compressed with `{{codec}}`, which Bergscope cannot read.",
  limit_exceeded: "`{{file}}` is beyond Bergscope's limit `{{limit}}` of {{max}}.",
  bucket_outside:
    "`{{file}}` lies in another bucket than its table. If you expect that, start Bergscope with `--allow-location {{bucket}}`.",
  path_outside:
    "`{{file}}` lies outside the table's source. Start Bergscope with `--allow-location` for its folder to read it.",
  spec_not_found: "The table's metadata lacks partition spec {{specId}}, which it refers to.",
  name_mapping_invalid:
    "The table's property `schema.name-mapping.default` is not valid: {{cause}}",
  type_mismatch:
    "`{{file}}` stores `{{column}}` as `{{stored}}`, which cannot be read as `{{type}}`.",
  type_unrecognized:
    "`{{column}}` in `{{file}}` has the type `{{type}}`, which Bergscope does not know.",
  value_too_wide:
    "`{{file}}` holds `{{value}}` in `{{column}}`, which does not fit `{{type}}`. Read it under a later schema.",
  required_missing:
    "`{{file}}` lacks `{{column}}`, which this schema requires and gives no default.",
  equality_key_unknown:
    "`{{file}}` deletes rows by field {{fieldId}}, which no retained schema has, so the rows that remain cannot be told.",
  sandbox_too_new: "`{{file}}` was written by a newer Bergscope. Update to open it.",
  folder_not_picked:
    'This copy shares the files of the folder `{{folder}}`, which the browser closes at each reload. Pick that folder again with "Open a table".',
  picked_file_changed:
    "`{{file}}` can no longer be read: it may have changed or moved since its folder was picked. Pick the folder again.",
} as const;

/** The machine or Bergscope itself is at fault. */
export const FAILED = {
  disk_full: "The disk is full, so `{{file}}` was not written. The table is as it was.",
  write_failed: "`{{file}}` could not be written: {{cause}}.",
  internal: "Bergscope ran into a bug: {{cause}}. The terminal that runs it has the details.",
  port_busy: "Port {{port}} is in use. Give another with `--port`, or `--port 0` for any free one.",
  listen_failed:
    "Bergscope cannot listen on `{{address}}` ({{cause}}). Give another `--port` or `--host`.",
  data_dir_unusable:
    "The sandbox cannot be kept in `{{folder}}` ({{cause}}). Give another folder with `--data-dir`.",
} as const;
