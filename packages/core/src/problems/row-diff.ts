/** A comparison of rows that cannot be made. */
export const ROW_DIFF_INVALID = {
  diff_key_unknown: "Rows cannot be matched by #{{fieldId}}: the current schema has no such field.",
  diff_key_repeated: "Rows cannot be matched by `{{column}}`, which is inside a list or map.",
} as const;
