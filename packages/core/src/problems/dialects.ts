/** What an engine cannot do. Each ends the sentence "Trino cannot …", as the parameter `what`. */
export const ENGINE_LIMITS = {
  narrow_type: "narrow a type",
  declare_type: "declare the type {{detail}}",
  unknown_type: "be given a type that Bergscope does not know",
  undrop: "bring back field {{detail}} with its values; adding the name makes a new, empty column",
  add_default: "add a column with a default",
  add_required: "add a required column",
  add_required_field: "add a required field",
  add_dotted: "add a column with a dot in its name",
  required_elements: "declare required list elements or map values",
  required_in_optional: "declare a required field in an optional row",
  make_required: "make a column required",
  already_optional: "drop NOT NULL from a column that is optional already",
  change_default: "change a default",
  remove_comment: "remove a comment",
  move: "move a column",
  capitals: "keep capital letters in a name",
  same_name: "rename a column to the name that it has",
  nested: "change a nested field",
  nested_annotation: "give a nested field a comment or a default",
  nested_comment: "comment on a nested field",
  nested_default: "change the default of a nested field",
  nested_optional: "make a nested field optional",
  nested_position: "choose the position of a nested field",
  nested_identifier: "rename a nested identifier field or its parent",
  in_map: "add, drop or rename a field inside a map",
  rename_in_list: "rename a field inside a list",
  element_type: "change the type of a list or map, or of its elements",
  nested_type: "change a struct, list or map, or whether it may be NULL",
  short_path: "find a field in a list or map without `element` or `value` in its path",
  letter_case: "find `{{detail}}` in another letter case",
  identifiers: "change identifier fields",
  drop_primary_key: "drop a primary key",
  add_primary_key: "add a second primary key; use MODIFY",
  modify_primary_key: "modify a primary key that is not there; use ADD",
  enforced_key: "enforce a primary key; write NOT ENFORCED",
  computed: "store a computed column, a metadata column or a watermark in Iceberg",
  partitioning: "change the partitioning",
  partition_name: "choose a partition field's name",
  partition_key: "rename a column that the table is partitioned by",
  partition_id: "add this partition field under its old name without making the table unreadable",
  former_source: "drop a column that an earlier partition spec uses",
  transform: "partition by `{{detail}}`",
  sort_order: "change the sort order",
  sort_term: "sort by `{{detail}}`; it sorts by plain columns only",
  format_v3: "use format version 3, as of Trino 476",
  set_property: "set `{{detail}}`",
  bloom_column:
    "keep a bloom filter of `{{detail}}`, only of a top-level integer, float, string, binary or uuid",
  inner_properties: "take along the properties of the fields inside this column",
  remove_property: "remove a property",
  refs: "be given this change to a branch or tag",
  insert_branch: "be given an insert into a branch",
  literal: "be given the value {{detail}}",
  unquoted_name: "read `{{detail}}` as a name without quotes",
  syntax: "read `{{detail}}`",
  own_procedure: "call `{{detail}}`, which is Bergscope's own procedure",
  several_actions: "make several changes to a column in one ALTER COLUMN",
  update_nested: "update a nested field",
  update_collection: "update a field inside a list or map",
  overwrite:
    "overwrite a table that has a time column or several partition specs without harm to its rows",
  after_skipped: "run this without an earlier statement that was left out",
} as const;

export type EngineLimit = keyof typeof ENGINE_LIMITS;

export const DIALECT_REFUSED = {
  engine_cannot: "{{engine}} cannot {{what}}.",
  trino_property_unknown:
    "Trino's Iceberg tables have no property `{{key}}`. Iceberg's own keys go into `extra_properties`.",
  trino_property_invalid: "`{{key}}` takes a value such as `{{example}}`.",
  type_unknown_in:
    "`{{type}}` is not a type that {{engine}} stores in Iceberg. Try `varchar`, `bigint`, `double`, `decimal(10, 2)` or `timestamp(6)`.",
} as const;

export const DIALECT_NOTES = {
  dialect_suggested: "It can be read as {{suggestedEngine}} SQL.",
  spark_would_refuse: "Bergscope takes this, but Spark would not: it cannot {{what}}.",
  engine_ignores:
    "{{engine}} ignores `{{clause}}` on `{{column}}`, and so it has no effect here either.",
  trino_nested_add_fault:
    'Trino 476 fails on this statement with "multiple fields for name". Bergscope does what it says. In Trino, write `ADD COLUMN {{column}}`.',
  trino_time_field_fault:
    "Trino 476 may fail on this statement, or drop the partition field `{{name}}` without a word. Bergscope does what it says, and its export avoids the fault. In Trino, give that field another place in the list, or set `ARRAY[]` first.",
  trino_extra_property:
    "Trino sets `{{key}}` only if its catalog lists that key in `iceberg.allowed-extra-properties`.",
  trino_partition_name: "Trino will call the partition field `{{trinoName}}`, not `{{name}}`.",
  trino_needs_newer: "Defaults and the types of format v3 need a Trino newer than 476.",
  conversion_window:
    "Stop other writers until the names are swapped: what they write after the backfill stays in `{{old}}`. The backfill rewrites data files.",
  conversion_keeps_name:
    "The names are not swapped, since no other column can take that of the partition field `{{old}}`. The converted values are in `{{column}}`, which writers must fill from now on. The backfill rewrites data files.",
  conversion_layout:
    "The table stays partitioned or sorted by `{{old}}`. Change that before the next write.",
  option_left_out:
    "`{{option}}` describes the table that this statement was printed from. The sandbox table does not take it over.",
} as const;
