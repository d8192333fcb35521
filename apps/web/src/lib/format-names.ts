/** How the formats of data files are written, by their names in the API. */
export const FORMAT_NAMES = new Map([
  ["parquet", "Parquet"],
  ["avro", "Avro"],
  ["orc", "ORC"],
]);
