export const dialects = {
  label: "SQL dialect: {{engine}}",
  read: "Read as {{engine}} SQL",
  translate: "Translate to {{engine}} SQL",
  makeInSpark: "Translate the script to Spark SQL and add this",
  linked: "The script is in {{engine}} SQL.",
  conversion: {
    offer: "Write the script that converts it",
    menu: "Convert through a new column…",
    title: "Convert {{column}}",
    hint: "Iceberg cannot read the stored values as another type. This script adds a column, fills it and swaps the names. Run it in your engine.",
    type: "New type",
  },
} as const;
