import { comparable } from "./schemas.ts";

/** What two tables must share to count as the same. Times, paths and file sizes may differ. */

const sortedMapping = (entries = []) =>
  entries
    .map(({ names, fields, "field-id": id }) => [id, names.toSorted(), sortedMapping(fields)])
    .sort(([a], [b]) => a - b);

/** The schema, with the properties and the name mapping that follow it. */
export function columnsOf({ schema, lastColumnId, properties: all }) {
  const { "schema.name-mapping.default": mapping = "[]", ...properties } = all;
  const shape = { ...comparable(schema), lastColumnId };
  return { shape, properties, mapping: sortedMapping(JSON.parse(mapping)) };
}

const SUMMARY = `operation added-records added-data-files total-records total-data-files
  changed-partition-count`.split(/\s+/);

const snapshotOf = ({ timestampMs, manifestList, summary, ...snapshot }) => ({
  ...snapshot,
  summary: SUMMARY.map((key) => summary[key]),
});

export function stateOf(metadata) {
  const { document, lastUpdatedMs, metadataLog, schemas, schema, properties, ...rest } = metadata;
  return {
    ...rest,
    ...columnsOf(metadata),
    schemaIds: [schema, ...schemas].map((each) => each["schema-id"]),
    snapshots: metadata.snapshots.map(snapshotOf),
    // Java logs main's snapshot again when only its retention changes, which no read can tell.
    snapshotLog: metadata.snapshotLog
      .map(({ snapshotId }) => snapshotId)
      .filter((id, index, ids) => id !== ids[index - 1]),
  };
}
