import {
  canTransform,
  childrenOf,
  fieldsById,
  isPrimitive,
  isStruct,
  pathLabel,
} from "@bergscope/core/pure";
import fc from "fast-check";
import { NAMES, VALUES, valuesFor } from "./values.ts";

const WIDER = { int: "long", float: "double", "decimal(9, 2)": "decimal(12, 2)" };
const NEW_TYPES = ["timestamp_ns", "timestamptz_ns", "unknown", "variant", "geometry", "geography"];
const TRANSFORMS = ["identity", "identity", "bucket[4]", "truncate[3]", "year", "day", "hour"];
const DOCS = ["", "plain", ...VALUES.string, "-- ; /* */", "''", "%_\\%\t"];
const METRICS = "write.metadata.metrics.column.";
const REFS = ["main", "audit", "audit", "v1", "v1", "列 `1`"];
const PROPERTIES = {
  team: ["data", "", `it's "冰"`],
  comment: DOCS,
  "write.distribution-mode": ["none", "hash", "range"],
  "write.metadata.metrics.default": ["none", "counts", "truncate(2)", "full"],
  "write.metadata.previous-versions-max": ["1", "3"],
  "commit.retry.num-retries": ["2", "-1", "many"],
  "history.expire.min-snapshots-to-keep": ["2"],
  uuid: ["x"],
  owner: ["me"],
};

/**
 * Seeded tables and changes, legal and not. Each change is drawn for the table as it then is.
 * With `isPlain`, names and types are those that both judges can read rows of.
 */
export function randomOf(seed, { isPlain = false } = {}) {
  const names = isPlain ? NAMES.slice(0, 8) : NAMES;
  let numbers = [];
  let batch = 0;
  function below(count) {
    if (!numbers.length) {
      numbers = fc.sample(fc.noBias(fc.nat()), { seed: seed * 1000 + batch++, numRuns: 200 });
    }
    return numbers.pop() % count;
  }
  const pick = (items) => items[below(items.length || 1)];
  const chance = (percent) => below(100) < percent;
  const some = (most, make) => Array.from({ length: below(most + 1) }, make);
  const name = () => (chance(1) ? pick(["", " "]) : pick(names));

  const primitive = (isV3) =>
    chance(isV3 && !isPlain ? 15 : 0)
      ? pick(NEW_TYPES)
      : pick(Object.keys(chance(35) ? WIDER : VALUES));
  const validValue = (type) => pick(valuesFor(3)[type]?.slice(0, 2) ?? [null]);
  const value = (type) => (chance(15) ? "no value" : pick(valuesFor(3)[type] ?? ["no value"]));

  function fields(most, depth, isV3) {
    const taken = new Set([pick(names.slice(0, 8)), ...some(most, () => pick(names))]);
    return [...taken].map((own) => {
      const field = { id: 0, name: own, type: type(depth, isV3) };
      const cell = isV3 && chance(20) ? validValue(field.type) : null;
      return {
        ...field,
        required: field.type !== "unknown" && chance(35),
        ...(chance(15) && { doc: pick(DOCS) }),
        ...(cell !== null && { "initial-default": cell, "write-default": cell }),
      };
    });
  }

  function type(depth, isV3) {
    const inner = () => type(depth - 1, isV3);
    const struct = () => ({ type: "struct", fields: fields(2, depth - 1, isV3) });
    const item = () => (chance(50) ? struct() : inner());
    const [kind, required] = [depth > 0 ? below(10) : 9, chance(25)];
    if (kind < 2) return struct();
    if (kind === 2) {
      return { type: "list", "element-id": 0, element: item(), "element-required": required };
    }
    if (kind > 3) return primitive(isV3);
    const key = chance(25) ? struct() : primitive(false);
    return {
      type: "map",
      "key-id": 0,
      key,
      "value-id": 0,
      value: item(),
      "value-required": required,
    };
  }

  function table() {
    const version = 1 + below(3);
    const fieldId = () => 1 + below(9);
    const partition = () => ({
      op: "partition",
      fieldId: chance(70) ? column() : fieldId(),
      transform: pick(TRANSFORMS),
      ...(chance(40) && { name: pick(names) }),
    });
    const columns = fields(7, 2, version === 3);
    const column = () => 1 + below(columns.length);
    return {
      fields: columns,
      properties: { "format-version": String(version) },
      setup: [
        ...some(8, () => (chance(35) ? { op: "unpartition" } : partition())),
        ...some(2, () => ({ op: "sort", fieldId: fieldId() })),
        ...some(6, () => ({ op: "set-identifiers", fieldIds: [fieldId()] })),
        ...some(1, () => ({ op: "map-names" })),
        ...some(2, () => ({ op: "property", key: METRICS, fieldId: fieldId(), value: "counts" })),
      ],
    };
  }

  function change({ schema, schemas, lastColumnId, formatVersion }) {
    const all = [...fieldsById(schema).values()];
    const anyId = () => 1 + below(lastColumnId + 1);
    const among = (suits) => (chance(70) && pick(all.filter(suits))) || pick(all);
    const idAmong = (suits) => (chance(5) ? anyId() : among(suits).field.id);
    const fieldId = idAmong(({ role }) => role === "field");
    const parentOf = (id) => fieldsById(schema).get(id)?.parent?.field.id ?? null;
    const position = (parentId) => {
      const sibling = idAmong(({ field }) => parentOf(field.id) === parentId);
      return pick(["first", "last", { after: sibling }, { before: sibling }]);
    };
    const isV3 = formatVersion === 3 || chance(8);
    const add = () => {
      const parentId = chance(50) ? null : idAmong(({ field }) => isStruct(field.type));
      const own = chance(2) ? { type: "struct", fields: [] } : type(2, isV3);
      return {
        op: "add",
        parentId,
        name: name(),
        type: own,
        required: chance(15),
        ...(chance(25) && { doc: pick(DOCS) }),
        ...(isV3 && chance(40) && { default: value(own) }),
        ...(chance(40) && { position: position(parentId) }),
      };
    };
    const widen = () => {
      const { id, type: from } = among(({ field }) => field.type in WIDER).field;
      const other = chance(30) ? pick(["decimal(12, 3)", "decimal(39, 2)"]) : primitive(true);
      return { op: "widen", fieldId: id, type: (chance(65) && WIDER[from]) || other };
    };
    const own = fieldsById(schema).get(fieldId)?.field.type;
    const identifier = () => idAmong(({ field }) => field.required);
    return pick([
      add,
      add,
      add,
      widen,
      () => ({ op: "drop", fieldId }),
      () => ({ op: "drop", fieldId }),
      () => ({ op: "rename", fieldId, name: name() }),
      () => ({ op: "rename", fieldId, name: name() }),
      () => ({ op: "move", fieldId, position: position(parentOf(fieldId)) }),
      () => ({ op: "make-optional", fieldId: identifier() }),
      () => ({ op: "make-required", fieldId: chance(15) ? anyId() : fieldId }),
      () => ({ op: "set-doc", fieldId, doc: chance(25) ? null : pick(DOCS) }),
      () => ({ op: "set-default", fieldId, value: chance(25) ? null : value(own) }),
      () => ({ op: "set-identifiers", fieldIds: some(2, identifier) }),
      () => ({ op: "restore", schemaId: below(schemas.length + 1) }),
      () => {
        const ids = schemas.flatMap((each) => [...fieldsById(each).keys()]);
        return {
          op: "undrop",
          fieldId: pick(ids.filter((id) => !fieldsById(schema).has(id))) ?? 1,
        };
      },
    ])();
  }

  /** A change of the partitioning, the sort order or the format version. */
  function layoutChange({ schema, specs, defaultSpecId }) {
    const termOf = ({ sourceIds, transform }) => ({ fieldId: sourceIds[0], transform });
    const active = (some) =>
      some.flatMap(({ fields: all }) => all).filter(({ transform }) => transform !== "void");
    const any = () => ({
      fieldId: pick([...fieldsById(schema).keys()]),
      transform: pick([...TRANSFORMS, "bucket[8]", "month"]),
    });
    const isLegal = ({ fieldId, transform }) =>
      canTransform(fieldsById(schema).get(fieldId), transform);
    const fresh = () => some(6, any).find(isLegal) ?? any();
    const from = (some) => (active(some).length ? termOf(pick(active(some))) : fresh());
    const term = () => (chance(35) ? from(specs) : fresh());
    const current = () =>
      chance(90) ? from(specs.filter(({ id }) => id === defaultSpecId)) : fresh();
    const named = () => chance(25) && { name: pick(names) };
    const sortField = () => ({
      ...fresh(),
      direction: pick(["asc", "desc"]),
      nullOrder: pick(["nulls-first", "nulls-last"]),
    });
    return pick([
      ...Array(3).fill(() => ({ op: "add-partition-field", ...term(), ...named() })),
      ...Array(2).fill(() => ({ op: "drop-partition-field", ...current() })),
      ...Array(2).fill(() => ({
        op: "replace-partition-field",
        from: current(),
        ...term(),
        ...named(),
      })),
      () => {
        const sorted = some(2, sortField);
        const distribution = sorted.length && chance(60) ? "range" : "hash";
        return { op: "set-sort-order", fields: sorted, ...(chance(40) && { distribution }) };
      },
      () => ({ op: "upgrade-format", version: 1 + below(3) }),
    ])();
  }

  function propertyChange({ schema, properties }) {
    const op = "set-property";
    if (chance(25)) return { op, key: pick([...Object.keys(properties), "absent"]), value: null };
    const key = pick(Object.keys(PROPERTIES));
    if (chance(50)) return { op, key, value: pick(PROPERTIES[key]) };
    const column = chance(20) ? name() : pathLabel(pick([...fieldsById(schema).values()]).path);
    return chance(75)
      ? { op, key: METRICS + column, value: pick(PROPERTIES["write.metadata.metrics.default"]) }
      : { op, key: `write.parquet.bloom-filter-enabled.column.${column}`, value: "false" };
  }

  const struct = (members) => Object.fromEntries(members.map((field) => [field.id, cell(field)]));
  function cell({ type: own, required }) {
    if (!required && chance(15)) return null;
    if (isPrimitive(own)) return validValue(own.replace(/^decimal\(\d+, 2\)/, "decimal(9, 2)"));
    if (isStruct(own)) return struct(own.fields);
    const [keys, values] = childrenOf(own).map((child) => [cell(child)]);
    return values ? { keys, values } : keys;
  }
  const row = ({ schema }) => struct(schema.fields);

  const insert = (metadata) => ({
    op: "insert",
    rows: [row(metadata), ...some(2, () => row(metadata))],
    ...(chance(45) && { branch: pick(chance(85) ? [...metadata.refs.keys()] : REFS) ?? "main" }),
  });

  /** A change of a branch or tag, main included. */
  function refChange({ refs, snapshots }) {
    const snapshotId = (chance(90) && pick(snapshots)?.id) || "7";
    const known = () => (chance(80) && pick([...refs.keys()])) || pick(REFS);
    const ref = (own) => ({
      name: own,
      type: (chance(85) && refs.get(own)?.type) || pick(["branch", "branch", "tag"]),
    });
    const amount = () => (chance(5) ? 0 : 1 + below(5));
    const settings = () => ({
      ...(chance(snapshots.length ? 50 : 5) && { snapshotId }),
      ...(chance(30) && { maxRefAgeMs: amount() * 86_400_000 }),
      ...(chance(20) && { maxSnapshotAgeMs: amount() * 60_000 }),
      ...(chance(20) && { minSnapshotsToKeep: amount() }),
    });
    const create = () => ({
      op: "create-ref",
      ...ref(pick(REFS)),
      ...settings(),
      ifAbsent: chance(20),
    });
    return pick([
      create,
      create,
      create,
      () => ({ op: "replace-ref", ...ref(known()), ...settings(), orCreate: chance(30) }),
      () => ({ op: "drop-ref", ...ref(known()), ifPresent: chance(20) }),
      () => ({ op: "fast-forward", branch: chance(30) ? pick(REFS) : known(), to: known() }),
      () => ({ op: "set-current-snapshot", snapshotId }),
      () => ({ op: "rollback", snapshotId }),
    ])();
  }

  const KINDS = [
    ...Array(6).fill(change),
    ...Array(4).fill(layoutChange),
    ...Array(2).fill(propertyChange),
    ...Array(3).fill(insert),
    ...Array(5).fill(refChange),
  ];
  // Some sequences dwell on one kind, since what a spec or a branch was before decides its corners.
  const dwelling = isPlain
    ? []
    : [[], Array(25).fill(layoutChange), Array(10).fill(refChange)][seed % 3];
  const kinds = [...KINDS, ...dwelling];
  const anyChange = (metadata) =>
    (!metadata.snapshots.length && chance(25) ? insert : pick(kinds))(metadata);

  return { table, change, anyChange, row };
}
