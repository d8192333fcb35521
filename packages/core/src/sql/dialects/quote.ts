import type { SqlDialect } from "../../shapes/change.ts";
import { name as flinkName } from "./flink/text.ts";
import { sparkName } from "./spark/text.ts";
import { name as trinoName } from "./trino/text.ts";

const QUOTERS = { spark: sparkName, trino: trinoName, flink: flinkName };

/** A dotted name, with quotes where the dialect needs them. */
export const sqlPath = (path: string[], dialect: SqlDialect = "spark"): string =>
  path.map(QUOTERS[dialect]).join(".");
