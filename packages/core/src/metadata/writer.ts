import type { Snapshot } from "./model.ts";

/** Keys that only one engine puts in a summary, for its versions that state no `engine-name`. */
const OWN_KEYS = {
  "spark.app.id": "Spark",
  "flink.job-id": "Flink",
  trino_query_id: "Trino",
  "kafka.connect.commit-id": "Kafka Connect",
};

/** The engine that a snapshot's summary names, as "Spark 3.5": a patch release is the same writer. */
export function writerOf({ summary }: Pick<Snapshot, "summary">): string | null {
  const stated = summary["engine-name"]?.trim();
  if (!stated) return Object.entries(OWN_KEYS).find(([key]) => key in summary)?.[1] ?? null;
  const version = /^\d+(\.\d+)?/.exec(summary["engine-version"] ?? "")?.[0];
  const name = stated.replace(/^./, (first) => first.toUpperCase());
  return version ? `${name} ${version}` : name;
}
