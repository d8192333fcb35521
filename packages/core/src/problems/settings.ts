/** Why a change of partitioning, sort order, properties or refs is refused. */
export const SETTINGS_REFUSED = {
  partition_field_not_found: "The table is not partitioned by `{{partition}}` at this point.",
  partition_name_taken:
    "`{{name}}` is the name of a column or of another partition field. Choose a name with `AS`.",
  partition_case: "Spark tells letter case apart in a partition field. Write `{{column}}`.",
  property_reserved: "`{{key}}` is reserved, and cannot be changed as a table property here.",
  property_repeated: "`{{key}}` is set twice. Give it one value.",
  property_value_refused: "`{{key}}` cannot be `{{value}}`. It takes `{{expected}}`.",
  format_downgrade:
    "The table is in format v{{formatVersion}}, and a format version can only go up.",
  upgrade_needs_uuid:
    "This table has no uuid, which format v2 requires. Upgrade it with your engine.",
  ref_exists: "There already is a branch or tag `{{name}}`. Replace it, or choose another name.",
  ref_missing: "There is no branch or tag `{{name}}` at this point. Create it first.",
  ref_is_tag: "`{{name}}` is a tag, and this needs a branch.",
  ref_is_branch: "`{{name}}` is a branch, and this needs a tag.",
  main_is_branch: "`main` is the table's own branch. It cannot be dropped, or be a tag.",
  ref_needs_snapshot:
    "The main branch has no snapshot for `{{name}}` to point at. Insert rows first, or name a snapshot.",
  retention_invalid:
    "A retention must be above zero, and within Iceberg's range. Leave it out for the table's default.",
  retention_of_tag: "A tag has one snapshot, and so no snapshot retention. Use `RETAIN` alone.",
  not_behind: "`{{branch}}` has commits that `{{to}}` lacks, so it cannot be fast-forwarded to it.",
} as const;

/** What such a change does, and what a reader should know. */
export const SETTINGS_NOTES = {
  partition_added:
    "New files are also split by `{{name}}`. Old files keep their spec, and queries read both.",
  partition_dropped:
    "New files are no longer split by `{{name}}`, so a dynamic overwrite replaces more rows. Old files keep their spec.",
  partition_voided:
    "New files are no longer split by `{{name}}`, so a dynamic overwrite replaces more rows. Format v1 keeps a `void` field in its place.",
  partition_replaced:
    "New files are split by `{{name}}` instead of `{{old}}`. Old files keep their spec, and queries read both.",
  partition_renamed:
    "Rows stay where they are. Queries on metadata tables that name `partition.{{old}}` will break.",
  partition_id_fault:
    "Do not run this in Spark: it gives `{{partition}}` the id of its v1 placeholder, and the table can then not be read. Bergscope gives it a new id; in Spark, give it a new name with `AS`.",
  placeholder_source_dropped:
    "The spec's placeholder `{{name}}` still refers to `{{column}}`. Spark's next insert into such a table fails.",
  sort_order_set: "Engines sort new files this way. Existing files stay in their old order.",
  sort_order_cleared: "The table has no sort order afterwards. Existing files stay as they are.",
  distribution_set: "`write.distribution-mode` becomes `{{mode}}`.",
  property_set: "Only the table's properties change. No existing file does.",
  property_ignored: "Iceberg works `{{key}}` out itself and ignores this. Nothing changes.",
  property_near_miss:
    "Iceberg has no property `{{key}}`, and will store it without acting on it. Did you mean `{{meant}}`?",
  property_value_unknown:
    "`{{key}}` takes `{{expected}}`. `{{value}}` is stored, but engines may fail on it or ignore it.",
  name_mapping_set:
    "Files without field ids are matched to columns by this mapping, so their rows may read differently.",
  format_upgraded:
    "An engine that does not know format v{{version}} can then neither read nor write the table, and there is no way back. No data file is rewritten.",
  ref_created:
    "`{{name}}` points at snapshot `{{snapshotId}}`, and keeps its files from expiring. No data is copied.",
  branch_started_empty: "The table has no snapshot, so `{{name}}` starts with an empty one.",
  ref_retention_set:
    "Only the retention of `{{name}}` changes. It takes effect when snapshots are next expired.",
  ref_advanced: "`{{name}}` moves forward to snapshot `{{snapshotId}}`, and keeps all its commits.",
  ref_moved:
    "Queries on `{{name}}` see the rows of snapshot `{{snapshotId}}` instead. What only `{{name}}` kept can then expire.",
  ref_dropped:
    "Queries and writers that name `{{name}}` will fail. What only it kept can then expire.",
  export_lacks_settings:
    "This copy no longer has its first metadata file, so it is not known what else was rehearsed. This script changes only columns.",
  export_lacks_ref:
    "`{{name}}` points at a snapshot that only the copy has, so this script leaves it out.",
  export_cannot_repeat: "This script cannot repeat the copy's change to `{{setting}}`.",
} as const;
