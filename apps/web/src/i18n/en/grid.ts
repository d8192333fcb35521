export const grid = {
  file: "Source file",
  computed: "Result",
  fromSchema: "file from schema {{id}}",
  fromSchemaShort: "schema {{id}}",
  fitsSchema: "columns fit schema {{id}}",
  fromUnknown: "file's schema unknown",
  pending: "New rows",
  notCommitted: "not committed yet",
  notInSchema: "Not in schema {{id}}",
  noRows: "No rows",
  unreadable_one: "**{{count}} file could not be read, so its rows are missing here.**",
  unreadable_other: "**{{count}} files could not be read, so their rows are missing here.**",
  legend: {
    stored: "Stored",
    absent: "Not in the file",
    default: "Default",
    widened: "Widened on read",
    partition: "Partition value",
    mapped: "Found by name",
  },
  tags: { default: "default", widened: "widened", partition: "partition", mapped: "mapped" },
  why: {
    title: "Why this value?",
    file: "File",
    position: "Position",
    row: "row {{position}}, counting from 0",
    copy: "Copy the value",
    stored: "The file stores this value under field id {{chip}}.",
    storedNull: "The file has the column {{chip}} and stores NULL in this row.",
    renamed:
      "The file calls it `{{name}}`. Iceberg matches columns by id, so the name does not matter.",
    widened:
      "The file stores {{chip}} as `{{from}}`. It is widened to `{{to}}` on read; the file is not rewritten.",
    converted: "The file stores {{chip}} as `{{from}}`, which is read as `{{to}}`.",
    partition: "The value of {{chip}} comes from the file's partition, as its manifest records it.",
    mapped:
      "The file has no field ids. The table's name mapping matches its column `{{name}}` to {{chip}}.",
    default:
      "The file has no column with the id {{chip}}, so it reads the column's initial default.",
    absent: "The file has no column with the id {{chip}}, so it reads NULL.",
    nullParent:
      "The whole struct {{chip}} `{{name}}` is NULL in this row, so none of its fields has a value.",
    pending: "This row belongs to an insert that is not committed yet.",
  },
} as const;
