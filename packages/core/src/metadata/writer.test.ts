import { expect, test } from "vitest";
import { writerOf } from "./writer.ts";

test.for([
  [{ "engine-name": "spark", "engine-version": "3.5.1", "spark.app.id": "local-1" }, "Spark 3.5"],
  [{ "engine-name": "spark", "engine-version": "4.0.3-SNAPSHOT" }, "Spark 4.0"],
  [{ "engine-name": "trino", "engine-version": "481" }, "Trino 481"],
  [{ "engine-name": "trino", "engine-version": "testversion" }, "Trino"],
  [{ "engine-name": " ", "flink.job-id": "5f1c" }, "Flink"],
  [{ trino_query_id: "20250101_000000_00001_abcde" }, "Trino"],
  [{ operation: "append", "iceberg-version": "Apache Iceberg 1.8.1" }, null],
])("the summary %j names %s", ([summary, writer]) => {
  expect(writerOf({ summary })).toBe(writer);
});
