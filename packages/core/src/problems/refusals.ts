/** Why a change is refused, and the way round it. */
export const REFUSED = {
  field_not_found: "The schema has no field {{fieldId}} at this point.",
  column_not_found: "There is no column `{{column}}` at this point.",
  column_gone: "`{{column}}`, field {{fieldId}}, is no longer in the schema.",
  needs_refused_column:
    "It needs the new column `{{column}}`, which can no longer be added. Its text stays in the script, as a comment.",
  column_ambiguous:
    "Several columns differ from `{{column}}` only in letter case. Write the name exactly.",
  column_repeated: "`{{column}}` is named twice. Give it one value.",
  other_table:
    "This statement names `{{named}}`, but the table here is `{{table}}`. Change the name, or open that table.",
  table_names_differ:
    "The script names `{{earlier}}` and then `{{written}}`, which cannot both be this table. Run each table's statements on that table.",
  table_ambiguous: "`{{written}}` fits several tables: `{{tables}}`. Add its namespace.",
  table_repeated:
    "The script would make `{{table}}` twice, or one table inside another. Give each table its own name.",
  create_not_here:
    "`CREATE TABLE` makes a new table. Run it as the first statement of a sandbox script.",
  provider_unsupported:
    "Bergscope makes Iceberg tables only. Write `USING iceberg` instead of `{{provider}}`.",
  location_not_allowed: "A sandbox table keeps its files in the sandbox. Leave out `{{option}}`.",
  format_version_invalid: "`format-version` must be 1, 2 or 3, not `{{version}}`.",
  procedure_unknown:
    "Bergscope has no procedure `{{procedure}}`. It has `rollback_to_snapshot`, `rollback_to_timestamp`, `set_current_snapshot`, `fast_forward`, `restore_schema` and `undrop_column`.",
  procedure_arguments: "`{{procedure}}` takes `{{parameters}}`.",
  select_in_collection: "`{{column}}` lies in a list or map. Select the whole column.",
  name_invalid:
    "`{{name}}` cannot be a name: it is blank, or holds a character that files cannot store.",
  name_taken:
    "There already is a column `{{column}}`. Choose another name, or rename that column first.",
  name_case_clash:
    "`{{column}}` and `{{other}}` would differ only in letter case, which Spark and Trino cannot tell apart. Choose another name.",
  name_ambiguous:
    "Two fields would both be called `{{column}}`, one through a dot in its name. Choose another name.",
  parent_not_struct:
    "Fields can be added only to a struct, and `{{column}}` is none. For a list or map, add to its element or value.",
  not_a_struct_field:
    "`{{column}}` is part of a list or map and has no name or place of its own. Change the whole column instead.",
  map_key_fixed:
    "`{{column}}` is part of a map's key, and changing it could make keys collide. Add a new map and copy the values.",
  move_across_structs:
    "`{{column}}` can move only among its siblings, and `{{anchor}}` is not one. To put it elsewhere, add a field there and copy the values.",
  move_onto_itself: "`{{column}}` cannot be placed next to itself. Name another field.",
  table_emptied: "A table needs at least one column. Add another first.",
  struct_emptied:
    "`{{column}}` would be an empty struct, which Parquet cannot store. Add another field first, or drop the whole struct.",
  type_unknown:
    "`{{type}}` is not a type of Iceberg or Spark. Try `string`, `bigint`, `double`, `decimal(10, 2)` or `timestamp`.",
  decimal_invalid:
    "`{{type}}` is no valid decimal: the precision is 1 to 38, and the scale no more than that.",
  type_needs_v3:
    "`{{type}}` needs format v3, and this table is v{{formatVersion}}. Set its property `format-version` to 3 first.",
  type_too_deep: "This is nested more than {{max}} levels deep. Flatten it.",
  type_narrowed:
    "Stored `{{from}}` values of `{{column}}` might not fit `{{to}}`. Add a new column and copy the values that do.",
  type_incompatible:
    "Files that store `{{column}}` as `{{from}}` cannot be read as `{{to}}`. Add a new column and copy the values with a cast.",
  type_nested:
    "`{{column}}` cannot go from `{{from}}` to `{{to}}` as a whole. Change the fields inside it one by one, or add a new column.",
  promotion_unsupported:
    "Format v3 allows `{{from}}` to become `{{to}}`, but Iceberg Java does not yet. Add a new column and copy the values of `{{column}}`.",
  unknown_required: "`{{column}}` has the type `unknown`, which is always NULL. Leave it optional.",
  ids_exhausted: "Field ids end at {{max}}, and this table has used them all.",
  required_needs_default:
    "Existing rows would have no value for `{{column}}`. Give it a default (format v3), or add it as optional, fill it, then make it required.",
  default_needs_v3:
    "A default for `{{column}}` needs format v3, and this table is v{{formatVersion}}. Leave it out, or set the property `format-version` to 3 first.",
  default_not_allowed:
    "`{{column}}` has the type `{{type}}`, which can have no default. Leave it out; a struct's fields may have their own.",
  default_invalid:
    "`{{value}}` cannot be the default of `{{column}}`. Give a finite value that `{{type}}` holds exactly.",
  identifier_dropped:
    "`{{column}}` identifies rows for upserts. Take it out of the identifier fields first.",
  identifier_unfit:
    "`{{column}}` cannot identify rows. Choose a primitive other than float or double, outside any list or map.",
  identifier_optional:
    "The identifier field `{{column}}` and its parents must be required. Keep them required, or leave it out of the identifier fields.",
  not_an_identifier: "`{{column}}` is not an identifier field.",
  partition_source:
    "The table is partitioned by `{{column}}`. Remove the partition field `{{partition}}` first.",
  sort_source: "The table is sorted by `{{column}}`. Change the sort order first.",
  partition_name:
    "A partition field is called `{{column}}`, and a column of that name would keep Iceberg Java from loading the table. Choose another name.",
  partition_redundant: "The partition field `{{partition}}` repeats `{{other}}`. Keep one of them.",
  transform_invalid:
    "`{{column}}`, of type `{{type}}`, cannot be partitioned or sorted by `{{transform}}`. There are identity, bucket, truncate, year, month, day and hour.",
  transform_unknown:
    "The table is partitioned by `{{transform}}`, which Bergscope cannot compute. Insert with your engine.",
  old_spec_in_use:
    "Live manifests ({{count}}) are still partitioned by `{{column}}` under spec {{specId}}, and Iceberg before 1.10 fails on them without it. Rewrite their files first.",
  equality_key:
    "`{{file}}` deletes rows by `{{column}}`, and some readers fail on it without that column. Compact the table first.",
  holds_nulls:
    "`{{file}}` holds NULL in `{{column}}`. Fill or rewrite those rows first, or leave it optional.",
  predates_column:
    "`{{file}}` has no `{{column}}`, so its rows read NULL. Fill the column first, or leave it optional.",
  holds_wider:
    "`{{file}}` stores `{{column}}` as `{{stored}}`, which readers cannot narrow to `{{type}}`. Roll back to before it was written, or keep the wider type.",
  proof_too_costly:
    "Statistics do not show that this is safe for `{{column}}`, and Bergscope reads at most {{files}} files or {{rows}} rows to find out. Check it with your engine.",
  proof_unreadable:
    "This change is safe only if the live files allow it, and `{{file}}` cannot be read. Repair that file first.",
  not_dropped: "`{{column}}` has not been dropped.",
  parent_dropped: "`{{column}}` lay in `{{parent}}`, which was dropped too. Bring that back first.",
  not_an_ancestor:
    "Snapshot `{{snapshotId}}` is not an ancestor of the current one. Choose one on the main branch.",
  rollback_unsafe:
    "The files of snapshot `{{snapshotId}}` do not suit this schema. Restore the snapshot's own schema along with it.",
  append_encrypted:
    "This table is encrypted, and Bergscope holds no keys. Insert with your engine.",
  value_count:
    "Row {{row}} has {{found}} values for {{expected}} columns. Give one for each, or list the columns that you fill.",
  literal_invalid: "`{{column}}` has the type `{{type}}`, which cannot hold `{{value}}` exactly.",
  value_invalid:
    "Row {{row}}: `{{column}}` has the type `{{type}}`, which cannot hold `{{value}}` exactly.",
  value_required: "Row {{row}}: `{{column}}` is required. Give it a value.",
  value_unwritable:
    "Row {{row}}: Bergscope cannot write `{{type}}` values. Leave `{{column}}` NULL, or insert with your engine.",
  map_key_repeated: "Row {{row}}: the map `{{column}}` has the same key twice.",
  partition_fixed:
    "The partition field `{{partition}}` holds `fixed` values, which Iceberg Java stores in manifests unlike other engines. Insert with your engine.",
  insert_needs_engine:
    "Bergscope writes no rows to a catalog's table. Insert with your engine, or rehearse on a copy.",
} as const;
