export const wiring = {
  sources: "Columns in the file",
  targets: "Columns in the table",
  unread: "not read",
  readFrom: "read from {{name}}",
  wrong: "{{note}}, wrongly",
  absent: "NULL",
  default: "default",
  partition: "partition",
  all: "Show all {{count}} columns",
  matches_one: "Show {{count}} column that matches",
  matches_other: "Show {{count}} columns that match",
} as const;
