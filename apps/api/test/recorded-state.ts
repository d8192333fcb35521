import { parseLongs } from "./mock-server.ts";

/** What engines write without being asked. */
const UNASKED =
  /^(owner|created-at|commit\.retry\.num-retries|write\.format\.default|write\.\w+\.compression-codec)$/;

const camelCase = (key) => key.replace(/-(\w)/g, (_, letter) => letter.toUpperCase());

function inCamelCase(value) {
  if (Array.isArray(value)) return value.map(inCamelCase);
  if (typeof value !== "object") return value;
  const kept = Object.entries(value).filter(([key]) => !key.endsWith("-default"));
  return Object.fromEntries(kept.map(([key, inner]) => [camelCase(key), inCamelCase(inner)]));
}

/** A metadata file in the form of a recorded case's `state`. It is read without Bergscope's parser. */
export function recordedStateOf(text) {
  const json = parseLongs(text);
  const current = (list, key, id) => inCamelCase(json[list].find((each) => each[key] === json[id]));
  const { fields, identifierFieldIds = [] } = current("schemas", "schema-id", "current-schema-id");
  function ancestorsOf(id) {
    const parent = json.snapshots.find((each) => each["snapshot-id"] === id)["parent-snapshot-id"];
    return parent === undefined ? 0 : ancestorsOf(parent) + 1;
  }
  const refs = Object.entries(json.refs ?? {}).map(([name, { "snapshot-id": id, ...ref }]) => [
    name,
    { ...inCamelCase(ref), ancestors: ancestorsOf(id) },
  ]);
  return {
    formatVersion: json["format-version"],
    fields,
    identifierFieldIds: identifierFieldIds.toSorted((a, b) => a - b),
    lastColumnId: json["last-column-id"],
    defaultSpecId: json["default-spec-id"],
    partitionFields: current("partition-specs", "spec-id", "default-spec-id").fields,
    lastPartitionId: json["last-partition-id"],
    defaultSortOrderId: json["default-sort-order-id"],
    sortFields: current("sort-orders", "order-id", "default-sort-order-id").fields,
    properties: Object.fromEntries(
      Object.entries(json.properties).filter(([key]) => !UNASKED.test(key)),
    ),
    refs: Object.fromEntries(refs),
  };
}
