export const filter = {
  condition: "Condition",
  placeholder: "A Spark SQL condition, such as id = 42 AND name LIKE 'A%'",
  columns: "Columns",
  apply: "Filter",
  clear: "Clear the filter",
} as const;
