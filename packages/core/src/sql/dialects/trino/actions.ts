import { breaking, safe } from "../../../changes/result.ts";
import type { TableMetadata } from "../../../metadata/model.ts";
import { problem } from "../../../problems/problem.ts";
import { isPrimitive, isStruct, pathLabel } from "../../../schema/walk.ts";
import type { Change } from "../../../shapes/change.ts";
import type { Type } from "../../../shapes/schema.ts";
import type { Action, FieldNode, Path, TrinoProperty, TypeNode } from "../../ast.ts";
import { findPath, resolveDotted, resolvePath } from "../../names.ts";
import { primitiveFrom, primitivesIn, writtenType } from "../../types.ts";
import type { Expansion, WrittenAction } from "../dialect.ts";
import { cannot, refuse } from "../limits.ts";
import {
  FILE_FORMAT,
  ORC_BLOOM_COLUMNS,
  PARQUET_BLOOM_PREFIX,
  parquetBloomKey,
  settingsFrom,
} from "./properties.ts";
import {
  endangeredFields,
  hasTrinoName,
  partitionChanges,
  partitionTermFrom,
  sortFieldFrom,
} from "./terms.ts";

/** Below format v3, Trino stores a new column's finer timestamps in microseconds. */
export function withStoredPrecision(field: FieldNode, formatVersion: number): FieldNode {
  const type = structuredClone(field.type);
  for (const node of primitivesIn(type))
    if (formatVersion < 3 && node.name.startsWith("time")) node.args = "6";
  return { ...field, type };
}

function addition(
  action: Extract<Action, { op: "add" }>,
  { schema, formatVersion }: TableMetadata,
): Expansion {
  const field = withStoredPrecision(action.field, formatVersion);
  // Trino looks for the column before it looks at the rest.
  if (action.ifAbsent && !action.parent.length && findPath(schema, [field.name]))
    return { actions: [{ ...action, field: { ...field, required: false } }] };
  if (!action.parent.length) {
    if (field.required) refuse("trino", cannot("add_required"));
    return { actions: [{ ...action, field }] };
  }
  if (action.position) refuse("trino", cannot("nested_position"));
  const { required, doc, ...plain } = field;
  const column = pathLabel([...action.parent, field.name]);
  const ignored = [...(required ? ["NOT NULL"] : []), ...(doc === undefined ? [] : ["COMMENT"])];
  return {
    actions: [{ ...action, field: plain }],
    remarks: ignored.map((clause) =>
      safe(problem("engine_ignores", { engine: "Trino", clause, column })),
    ),
  };
}

/** A row's fields are matched by their exact names, then added, dropped and put in order. */
function retyping(path: Path, old: Type, node: TypeNode): Action[] {
  if (isPrimitive(old) || node.kind === "primitive") return [{ op: "widen", path, type: node }];
  if (!isStruct(old) || node.kind !== "struct") return refuse("trino", cannot("element_type"));
  const [had, wanted] = [old.fields, node.fields].map((fields) =>
    fields.map(({ name }) => name),
  ) as [string[], string[]];
  const order = had.filter((name) => wanted.includes(name));
  const dropsFirst = order.length > 0;
  // A field that goes last steps aside for a new one with its name in another letter case.
  const isInTheWay = (name: string) =>
    !dropsFirst && wanted.some((each) => each.toLowerCase() === name.toLowerCase());
  const lastName = (name: string) => (isInTheWay(name) ? `${name}_dropped` : name);
  const renames = had
    .filter(isInTheWay)
    .map((name): Action => ({ op: "rename", path: [...path, name], name: lastName(name) }));
  const drops = had.flatMap((name): Action[] =>
    order.includes(name) ? [] : [{ op: "drop", path: [...path, lastName(name)], ifPresent: false }],
  );
  const rest = node.fields.flatMap((field, index): Action[] => {
    const own = [...path, field.name];
    const position = index ? { after: wanted[index - 1] ?? "" } : ("first" as const);
    const kept = old.fields.find(({ name }) => name === field.name);
    const from = order.indexOf(field.name);
    if (from >= 0) order.splice(from, 1);
    order.splice(index, 0, field.name);
    if (!kept || from < index)
      return [{ op: "add", parent: path, field, position, ifAbsent: false }];
    const isSame = field.type.kind === "primitive" && primitiveFrom(field.type) === kept.type;
    return [
      ...(isSame ? [] : retyping(own, kept.type, field.type)),
      ...(from === index ? [] : [{ op: "move" as const, path: own, position }]),
    ];
  });
  // A struct's last field can go only once a new one is there.
  return dropsFirst ? [...drops, ...rest] : [...renames, ...rest, ...drops];
}

function typeChange(
  action: Extract<Action, { op: "widen" }>,
  { schema }: TableMetadata,
): Expansion {
  // Here Trino does not put a type that Iceberg has in the place of one that it lacks.
  const inexact = primitivesIn(action.type).find(
    ({ name, args }) =>
      /^(tinyint|smallint|char)$/.test(name) || (name.startsWith("time") && args !== "6"),
  );
  if (inexact) refuse("trino", cannot("declare_type", writtenType(inexact)));
  const { field, path, parent, role } = resolvePath(schema, action.path);
  if (role !== "field") refuse("trino", cannot("element_type"));
  if (isPrimitive(field.type)) return { actions: [action] };
  if (parent) refuse("trino", cannot("nested_type"));
  const actions = retyping(path, field.type, action.type);
  const faults = actions.flatMap((each) => {
    if (each.op !== "add" || each.parent.length < 2) return [];
    return breaking(
      problem("trino_nested_add_fault", { column: pathLabel([...each.parent, each.field.name]) }),
    );
  });
  return { actions, remarks: faults, isChecked: true };
}

function propertyChanges(given: TrinoProperty[], metadata: TableMetadata): Expansion {
  const { schema, properties: stored } = metadata;
  const fixed = given.find(([key]) => key === "location" || key === "orc_bloom_filter_fpp");
  if (fixed) refuse("trino", cannot("set_property", fixed[0]));
  const format = stored[FILE_FORMAT]?.toUpperCase() ?? "PARQUET";
  const { properties, formatVersion, partitioning, sortedBy, parquetBloomColumns } = settingsFrom(
    given,
    format,
  );
  const foreign = given.find(
    ([key]) => key.endsWith("_bloom_filter_columns") && !key.startsWith(format.toLowerCase()),
  );
  if (foreign) refuse("trino", cannot("set_property", foreign[0]));
  const orcColumns = new Map(properties).get(ORC_BLOOM_COLUMNS)?.split(",");
  for (const name of orcColumns ?? []) resolveDotted(schema, name);
  if (parquetBloomColumns) {
    const keys = parquetBloomColumns.map((name) =>
      parquetBloomKey(name, schema.fields.find((field) => field.name === name)?.type),
    );
    for (const key of Object.keys(stored))
      if (key.startsWith(PARQUET_BLOOM_PREFIX) && !keys.includes(key)) properties.push([key, null]);
    for (const key of keys) properties.push([key, "true"]);
  }
  const changes = properties.map(([key, value]): Change => ({ op: "set-property", key, value }));
  if (formatVersion !== undefined) changes.push({ op: "upgrade-format", version: formatVersion });
  if (partitioning)
    changes.push(
      ...partitionChanges(partitioning, {
        ...metadata,
        formatVersion: formatVersion ?? metadata.formatVersion,
      }),
    );
  if (sortedBy) {
    const fields = sortedBy.map((text) => sortFieldFrom(text, schema));
    changes.push({
      op: "set-sort-order",
      fields,
      ...(!fields.length && { distribution: "unchanged" }),
    });
  }
  const isExtra = given.find(([key]) => key === "extra_properties");
  const extras = isExtra ? settingsFrom([isExtra]).properties : [];
  const terms = partitioning?.map((text) => partitionTermFrom(text, schema));
  const { name } =
    endangeredFields(terms ?? [], metadata).find((field) => hasTrinoName(field, schema)) ?? {};
  return {
    actions: changes.map((change) => ({ op: "resolved", change })),
    remarks: [
      ...extras.map(([key]) => safe(problem("trino_extra_property", { key }))),
      ...(name ? [breaking(problem("trino_time_field_fault", { name }))] : []),
    ],
    isChecked: true,
  };
}

export function trinoActions(action: WrittenAction, metadata: TableMetadata): Expansion {
  if (action.op === "trino-properties") return propertyChanges(action.properties, metadata);
  const written = action.op === "add" ? action.parent : "path" in action ? action.path : [];
  const at = written.length ? findPath(metadata.schema, written) : undefined;
  const isList = at && !isPrimitive(at.field.type) && !isStruct(at.field.type);
  if (at && (at.path.length > written.length || (action.op === "add" && isList)))
    refuse("trino", cannot("short_path"));
  if (action.op === "add") return addition(action, metadata);
  if (action.op === "widen") return typeChange(action, metadata);
  if (at && action.op === "make-optional" && !at.field.required)
    refuse("trino", cannot(at.parent ? "nested_optional" : "already_optional"));
  if (at && action.op === "rename" && action.name === at.field.name.toLowerCase())
    refuse("trino", cannot("same_name"));
  if (at && action.op === "drop" && `${at.path.slice(1)}` !== `${written.slice(1)}`)
    return action.ifPresent
      ? { actions: [] }
      : refuse("trino", cannot("letter_case", pathLabel(at.path)));
  return { actions: [action] };
}
