/** A condition that cannot be used. */
export const FILTER_INVALID = {
  filter_column_unknown:
    "The schema that is read has no column `{{column}}`. A string needs single quotes.",
  filter_function:
    "A condition cannot call `{{name}}`. Compare the column itself, as in `ts >= '2026-01-01'`.",
  condition_expected:
    "`{{column}}` is of type `{{type}}`, and so is no condition by itself. Compare it with a value.",
  constant_incomparable:
    "`{{value}}` cannot be compared with `{{column}}`, which is of type `{{type}}`.",
  columns_incomparable:
    "`{{column}}`, of type `{{type}}`, cannot be compared with `{{other}}`, of type `{{otherType}}`.",
  like_needs_string: "`LIKE` takes a string, and `{{column}}` is of type `{{type}}`.",
  like_escape_invalid:
    "In the pattern `{{pattern}}`, the escape must be one character, and stand before `%`, `_` or itself.",
  subscript_needed:
    "`{{column}}` is a list or map. Choose an item, as in `{{column}}[0]` or `{{column}}['key']`.",
  subscript_invalid: "`{{value}}` is no index or key of `{{column}}`.",
  cursor_other_filter:
    "This cursor belongs to another condition. Send the same `where` with each page.",
  count_too_long:
    "Counting was stopped after {{seconds}} seconds, at {{count}} rows. The Data view counts to the end.",
} as const;

export const FILTER_NOTES = {
  select_stopped:
    "The search was stopped early, so more rows may match. The Data view searches to the end.",
} as const;
