import type { TableMetadata } from "../metadata/model.ts";
import { fail, problem } from "../problems/problem.ts";
import { NAME_MAPPING, nameMappingOf } from "../schema/name-mapping.ts";
import { fieldsById, pathLabel } from "../schema/walk.ts";
import type { DefinitionOf } from "./definition.ts";
import { nearMissOf, valuesOfProperty } from "./known-properties.ts";
import { breaking, type Remark, safe, unchanged } from "./result.ts";
import { shortLabel } from "./targets.ts";

const LATEST_FORMAT = 3;
const METRICS_PREFIX = "write.metadata.metrics.column.";

/** Engines show these as properties, though they are other parts of the table. */
const REFUSED_KEYS = [
  "owner",
  "location",
  "provider",
  "sort-order",
  "identifier-fields",
  "format-version",
  "current-snapshot-id",
  "cherry-pick-snapshot-id",
];
const IGNORED_KEYS = [
  "uuid",
  "snapshot-count",
  "current-snapshot-summary",
  "current-snapshot-timestamp-ms",
  "current-schema",
  "default-partition-spec",
  "default-sort-order",
];

/** Refuses what Iceberg refuses at a commit or in a new table, and warns of what fails only at the next write. */
function remarksOnValue({ schema }: TableMetadata, key: string, value: string): Remark[] {
  if (key === NAME_MAPPING) nameMappingOf({ [key]: value });
  if (key.startsWith(METRICS_PREFIX)) {
    const column = key.slice(METRICS_PREFIX.length);
    const names = [...fieldsById(schema).values()].flatMap((each) => [
      pathLabel(each.path),
      shortLabel(each),
    ]);
    if (!names.includes(column)) fail("column_not_found", { column });
  }
  const [values, meant] = [valuesOfProperty(key), nearMissOf(key)];
  if (meant) return [safe(problem("property_near_miss", { key, meant }))];
  if (!values || values.pattern.test(value)) return [];
  const params = { key, value, expected: values.expected };
  if (key.startsWith("commit.retry.")) fail("property_value_refused", params);
  return [breaking(problem("property_value_unknown", params))];
}

export const setProperty: DefinitionOf<"set-property"> = {
  apply(metadata, { key, value }) {
    const { properties } = metadata;
    const old = Object.hasOwn(properties, key) ? properties[key] : null;
    if (value !== null && (REFUSED_KEYS.includes(key) || key.startsWith("encryption.")))
      fail("property_reserved", { key });
    if (value !== null && IGNORED_KEYS.includes(key))
      return { ...unchanged(), remarks: [safe(problem("property_ignored", { key }))] };
    if (old === value) return unchanged();
    if (key.startsWith("encryption.")) fail("property_reserved", { key });
    const own =
      key === NAME_MAPPING
        ? breaking(problem("name_mapping_set", {}))
        : safe(problem("property_set", {}));
    return {
      updates: [
        value === null
          ? { action: "remove-properties", removals: [key] }
          : { action: "set-properties", updates: { [key]: value } },
      ],
      requirements: [],
      remarks: [own, ...(value === null ? [] : remarksOnValue(metadata, key, value))],
      checks: [],
    };
  },
  describe: ({ key, value }) => ({ to: value === null ? key : `${key} = ${value}` }),
  mapFieldIds: (change) => change,
  subject: ({ key }) => `property ${key}`,
  // Both may set the write distribution.
  staysAfter: ["set-sort-order"],
};

export const upgradeFormat: DefinitionOf<"upgrade-format"> = {
  apply({ formatVersion, uuid }, { version }) {
    if (version < 1 || version > LATEST_FORMAT) fail("format_version_invalid", { version });
    if (version < formatVersion) fail("format_downgrade", { formatVersion });
    if (version === formatVersion) return unchanged();
    if (!uuid) fail("upgrade_needs_uuid", {});
    return {
      updates: [{ action: "upgrade-format-version", formatVersion: version }],
      requirements: [],
      remarks: [breaking(problem("format_upgraded", { version }))],
      checks: [],
    };
  },
  describe: ({ version }, { formatVersion }) => ({ from: `v${formatVersion}`, to: `v${version}` }),
  mapFieldIds: (change) => change,
};
