/** Why a column reads as it does in the comparison with Hive. */
export const HIVE = {
  hive_refuses:
    "The metastore compares types by position, and refuses `{{from}}` becoming `{{to}}` at position {{position}} (`{{column}}`).",
  hive_partition_renamed: "The metastore refuses to rename the partition column `{{column}}`.",
  hive_query_fails:
    "`{{column}}` meets the file's `{{stored}}`, and Hive cannot read `{{from}}` as `{{to}}`: {{exception}}.",
  hive_name_missing:
    "The file has no column named `{{column}}`, so the values in `{{stored}}` read as NULL.",
  hive_position_missing:
    "`{{column}}` is now at position {{position}}, beyond the file's last column, so its values read as NULL.",
  hive_dropped_returns: "The name matches the dropped `{{stored}}`, so dropped values come back.",
  hive_other_name:
    "In this file the name `{{stored}}` belongs to another column, whose values `{{column}}` gets.",
  hive_other_position:
    "`{{column}}` is now at position {{position}}, where this file keeps `{{stored}}`. No error warns you.",
  hive_partition_hides:
    "Without CASCADE the partition keeps its shorter list of columns, so the stored `{{column}}` reads as NULL.",
  hive_no_default: "Hive applies no default to old files, so `{{column}}` reads as NULL.",
  hive_from_path:
    "`{{column}}` is a partition column. Hive takes it from the folder's name, and gives it no position.",
  hive_absent: "`{{column}}` is not in the file, so it rightly reads NULL.",
  hive_new_id: "`{{column}}` has a new id, so the dropped values of that name stay hidden.",
  hive_iceberg_default: "`{{column}}` is not in the file, so it reads its default.",
  hive_widened: "`{{column}}` is stored as `{{from}}`, and rightly read as `{{to}}`.",
  hive_same_id:
    "`{{column}}` finds its values under the old name `{{stored}}`, because the id is the same.",
  hive_same_position:
    "`{{column}}` rightly finds `{{stored}}`, because its position has not changed.",
} as const;
