import { sortSuffix } from "../../../changes/sort-order.ts";
import { termText } from "../../../changes/terms.ts";
import type { ChangeOf } from "../../../shapes/change.ts";
import type { NamedTerm, TableStep } from "../../export/table-steps.ts";
import { sparkName, sparkPath, sparkString } from "./text.ts";

const MINUTE_MS = 60_000;
const UNITS = [
  ["DAYS", 1440],
  ["HOURS", 60],
] as const;

const term = ({ transform, source }: NamedTerm) =>
  termText(transform, sparkPath(source?.path ?? []));

function duration(ms: number): string {
  const minutes = ms / MINUTE_MS;
  const [unit, size] = UNITS.find(([, each]) => minutes % each === 0) ?? ["MINUTES", 1];
  return `${minutes / size} ${unit}`;
}

function refClause(change: ChangeOf<"create-ref" | "replace-ref" | "drop-ref">): string {
  const [type, name] = [change.type.toUpperCase(), sparkName(change.name)];
  if (change.op === "drop-ref")
    return `DROP ${type} ${change.ifPresent ? "IF EXISTS " : ""}${name}`;
  const { snapshotId, maxRefAgeMs, maxSnapshotAgeMs, minSnapshotsToKeep } = change;
  return [
    change.op === "create-ref"
      ? `CREATE ${type}${change.ifAbsent ? " IF NOT EXISTS" : ""}`
      : `${change.orCreate ? "CREATE OR " : ""}REPLACE ${type}`,
    name,
    snapshotId && `AS OF VERSION ${snapshotId}`,
    maxRefAgeMs && `RETAIN ${duration(maxRefAgeMs)}`,
    (minSnapshotsToKeep || maxSnapshotAgeMs) && "WITH SNAPSHOT RETENTION",
    minSnapshotsToKeep && `${minSnapshotsToKeep} SNAPSHOTS`,
    maxSnapshotAgeMs && duration(maxSnapshotAgeMs),
  ]
    .filter(Boolean)
    .join(" ");
}

/** What follows ALTER TABLE and its name, or a procedure with its arguments after the table. */
export function tableClause(step: TableStep): string | [procedure: string, ...args: string[]] {
  switch (step.op) {
    case "partition": {
      const { removed, added } = step;
      // A transform from the metadata is any text, so a field that Bergscope cannot make goes by its name.
      const isMade =
        removed &&
        /^(identity|year|month|day|hour|(bucket|truncate)\[\d+\])$/.test(removed.transform);
      const old = removed && (isMade ? term(removed) : sparkName(removed.name));
      if (!added) return `DROP PARTITION FIELD ${old}`;
      const fresh =
        term(added) + (added.alias === undefined ? "" : ` AS ${sparkName(added.alias)}`);
      return old ? `REPLACE PARTITION FIELD ${old} WITH ${fresh}` : `ADD PARTITION FIELD ${fresh}`;
    }
    case "sort": {
      const { fields, distribution } = step;
      const list = fields.map((field) => term(field) + sortSuffix(field)).join(", ");
      const order = list && `${distribution === "range" ? "" : " LOCALLY"} ORDERED BY ${list}`;
      return distribution === "hash"
        ? `WRITE DISTRIBUTED BY PARTITION${order}`
        : `WRITE${order || " UNORDERED"}`;
    }
    case "property":
      if (step.value === null) return `UNSET TBLPROPERTIES (${sparkString(step.key)})`;
      return `SET TBLPROPERTIES (${sparkString(step.key)} = ${sparkString(step.value)})`;
    case "upgrade":
      return `SET TBLPROPERTIES ('format-version' = '${step.version}')`;
    case "ref": {
      const { change } = step;
      if (change.op !== "fast-forward") return refClause(change);
      return ["fast_forward", sparkString(change.branch), sparkString(change.to)];
    }
  }
}
