import { fieldsById, isStruct } from "@bergscope/core/pure";
import fc from "fast-check";
import { NAMES, VALUES, valuesFor } from "./values.ts";

const WIDER = { int: "long", float: "double", "decimal(9, 2)": "decimal(12, 2)" };
const NEW_TYPES = ["timestamp_ns", "timestamptz_ns", "unknown", "variant", "geometry", "geography"];
const TRANSFORMS = ["identity", "identity", "bucket[4]", "truncate[3]", "year", "day", "hour"];
const DOCS = ["", "plain", ...VALUES.string, "-- ; /* */", "''", "%_\\%\t"];

/** Seeded tables and changes, legal and not. Each change is drawn for the table as it then is. */
export function randomOf(seed) {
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
  const name = () => (chance(1) ? pick(["", " "]) : pick(NAMES));

  const primitive = (isV3) =>
    chance(isV3 ? 15 : 0) ? pick(NEW_TYPES) : pick(Object.keys(chance(35) ? WIDER : VALUES));
  const validValue = (type) => pick(valuesFor(3)[type]?.slice(0, 2) ?? [null]);
  const value = (type) => (chance(15) ? "no value" : pick(valuesFor(3)[type] ?? ["no value"]));

  function fields(most, depth, isV3) {
    const names = new Set([pick(NAMES.slice(0, 8)), ...some(most, () => pick(NAMES))]);
    return [...names].map((own) => {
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
      ...(chance(40) && { name: pick(NAMES) }),
    });
    const key = "write.metadata.metrics.column.";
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
        ...some(2, () => ({ op: "property", key, fieldId: fieldId(), value: "counts" })),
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
    const fresh = () => ({
      fieldId: pick([...fieldsById(schema).keys()]),
      transform: pick([...TRANSFORMS, "bucket[8]", "month"]),
    });
    const from = (some) => (active(some).length ? termOf(pick(active(some))) : fresh());
    const term = () => (chance(35) ? from(specs) : fresh());
    const current = () =>
      chance(90) ? from(specs.filter(({ id }) => id === defaultSpecId)) : fresh();
    const named = () => chance(25) && { name: pick(NAMES) };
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
      () => ({ op: "set-sort-order", fields: some(2, sortField) }),
      () => ({ op: "upgrade-format", version: 1 + below(3) }),
    ])();
  }

  return { table, change, layoutChange, chance };
}
