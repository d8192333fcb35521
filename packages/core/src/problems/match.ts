/** A target that cannot be read. */
export const MATCH_INVALID = {
  target_unrecognized:
    "This is no Avro schema, JSON Schema, Iceberg schema or `CREATE TABLE`. Give one of those.",
  target_other_format: "This reads as `{{found}}`, and not as `{{format}}`. Send it as that.",
  target_not_json: "Line {{line}}, column {{column}}: this is not valid JSON. {{cause}}",
  target_invalid: "This is not a valid {{format}}: {{cause}}",
  target_type_invalid: "`{{column}}` has the type `{{type}}`, which {{format}} does not have.",
  target_reference_missing:
    "`{{column}}` refers to `{{name}}`, which the text does not define. Put its definition in.",
  target_registry_type:
    "The registry's schema is in `{{type}}`, and Bergscope reads Avro and JSON Schema.",
  target_no_columns:
    "The target has no columns. Give an Avro record, an object with `properties`, or a struct with fields.",
  target_name_repeated: "The target has two fields called `{{column}}`. Remove one.",
  target_identifier_missing: "The target's identifier field {{fieldId}} is none of its fields.",
  target_too_large: "The target has more than {{max}} fields, with its references followed.",
  target_create_missing: "The SQL has no `CREATE TABLE`. Give one that lists the columns.",
  target_create_ambiguous:
    "The SQL creates `{{tables}}`, and not just one of them is called `{{table}}`. Keep the one that you mean.",
} as const;

export const MATCH_REFUSED = {
  rename_not_in_target:
    "`{{column}}` cannot become `{{name}}`: the target has no such field in the same struct.",
  rename_repeated: "Two renames are about `{{column}}`. Keep one.",
} as const;

/** What a match does not carry over, and why it suggests a rename. */
export const MATCH_NOTES = {
  match_no_equivalent:
    "`{{column}}` is left out of the match: Iceberg has no type for `{{found}}`.",
  match_recursive:
    "`{{column}}` is left out of the match: `{{name}}` contains itself, which no Iceberg type can.",
  match_external_reference:
    "`{{column}}` is left out of the match: it refers to `{{name}}`, in another document.",
  match_nearest_type: "Iceberg has no `{{found}}`, so `{{column}}` gets the nearest type.",
  match_logical_type_misplaced:
    "`{{found}}` is ignored for `{{column}}`, as in Avro. Put `logicalType` inside the field's `type`.",
  match_constraints: "Iceberg has no place for `{{keywords}}` of `{{column}}`.",
  match_root_constraints: "Iceberg has no place for the schema's `{{keywords}}`.",
  match_type_kept:
    "`{{column}}` stays `{{type}}`, which also fits the target. A new column would be `{{wanted}}`.",
  match_default_unfit:
    "The default `{{value}}` of `{{column}}` is left out: it cannot be a default of `{{type}}`.",
  match_default_needs_v3: "The default of `{{column}}` is left out: defaults need format v3.",
  match_initial_default:
    "`{{column}}` has another initial default in the target. That is fixed when a column is added.",
  match_doc_kept: "`{{column}}` keeps its comment, since the target gives none.",
  match_default_kept: "`{{column}}` keeps its default, since the target gives none.",
  match_type_left: "`{{column}}` stays `{{type}}`, since `{{wanted}}` is no widening of it.",
  match_added_optional:
    "`{{column}}` is added as optional. It is required in the target, but has no default for the existing rows.",
  match_columns_only:
    "Only columns are matched. The target's partitioning, sort order and properties are not.",
  match_statements_ignored:
    "Only the `CREATE TABLE` of `{{table}}` is read. Other statements ({{count}}) are not.",
  match_read_as: "The text is read as {{engine}} SQL.",
  match_last_record: "The text lists several types. The last record, `{{name}}`, is the target.",
  rename_letter_case: "Only the letter case differs. Unconfirmed, the column keeps its name.",
  rename_same_words: "The same words, written in another style.",
  rename_same_doc: "They have the same comment, and the type fits.",
  rename_similar_name: "The names are alike, and the type fits.",
  rename_same_id: "They have the same field id, which may be by chance, and the type fits.",
  rename_same_place: "They stand in the same place, and the type fits.",
} as const;
