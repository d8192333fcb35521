import type { StoredField } from "../formats/stored.ts";
import type { PartitionValue } from "../manifests/model.ts";
import { problem } from "../problems/problem.ts";
import { isSameName, type Projection, projectionOf } from "../scan/projection.ts";
import { type Conversion, conversion } from "../schema/conversion.ts";
import { isPromotion, typeLabel } from "../schema/types.ts";
import {
  childrenOf,
  fieldsById,
  isPrimitive,
  type Located,
  pathLabel,
  withChildren,
} from "../schema/walk.ts";
import type { HiveWire } from "../shapes/hive.ts";
import type { Problem } from "../shapes/problem.ts";
import type { Field, StructType } from "../shapes/schema.ts";
import { flatColumns, type Mode, matchColumns, relabelled } from "./matching.ts";
import { hiveConversion, hiveType, isHiveWidening } from "./types.ts";

/** One data file, as Iceberg identifies its columns. */
export interface HiveSubject {
  file: string;
  columns: StoredField[];
  /** Identity partition values, which Hive has in the name of the file's folder. */
  constants: ReadonlyMap<number, PartitionValue>;
  /** The columns of the file's partition, if it was created earlier and not altered with CASCADE. */
  partitionFields?: Field[];
}

export interface Reading {
  wires: HiveWire[];
  error: Problem | null;
  projection(): Projection;
}

/** Hive knows no defaults and no required columns. */
function plain({ id, name, type }: Field): Field {
  return { id, name, required: false, type: withChildren(type, childrenOf(type).map(plain)) };
}

const wrapToInt: Conversion = (value) => Number(BigInt.asIntN(32, value as bigint));

function conversionFor({ partitionFields }: HiveSubject) {
  if (!partitionFields) return hiveConversion;
  // The reader gives the table's type, and the partition then expects its own.
  return (stored: string, type: string) => {
    if (stored === "long" && type === "int") return wrapToInt;
    return isHiveWidening(stored, type) ? undefined : hiveConversion(stored, type);
  };
}

/** A folder's name is text, and is parsed as whatever type the column has now. */
function fromPath(constant: PartitionValue, field: Field): PartitionValue {
  const type = typeLabel(field.type);
  const convert = conversion(constant.type, type);
  if (!convert) return constant;
  return { type, value: constant.value === null ? null : (convert(constant.value) ?? null) };
}

/** The values that come from the partition, and not from the file. */
function constantsOf(
  schema: StructType,
  { constants }: HiveSubject,
  stored: ReadonlyMap<number, StoredField>,
  mode: Mode,
) {
  const taken = new Map<number, PartitionValue>();
  for (const [id, constant] of constants) {
    const located = fieldsById(schema).get(id);
    // Hive cannot partition by a struct's field.
    if (located && (!stored.has(id) || (mode !== "iceberg" && !located.parent)))
      taken.set(id, fromPath(constant, located.field));
  }
  return taken;
}

type Judgement = Pick<HiveWire, "outcome" | "reason">;

function whyCorrect(
  { field, path }: Located,
  column: StoredField | undefined,
  mode: Mode,
): Problem | null {
  const params = { column: pathLabel(path), stored: column?.name ?? "" };
  if (!column) {
    return problem(
      field["initial-default"] === undefined ? "hive_absent" : "hive_iceberg_default",
      params,
    );
  }
  const type = typeLabel(field.type);
  if (isPromotion(column.type, type))
    return problem("hive_widened", { ...params, from: column.type, to: type });
  if (isSameName(column.name, field.name) || path.at(-1) === "element") return null;
  if (mode === "byName") return null;
  return problem(mode === "iceberg" ? "hive_same_id" : "hive_same_position", params);
}

/** How Iceberg, Hive by name or Hive by position wires a file to a table's fields. */
export function readingOf(schema: StructType, subject: HiveSubject, mode: Mode): Reading {
  const { file, columns, partitionFields } = subject;
  const right = matchColumns(schema.fields, columns, "iceberg");
  const constants = constantsOf(schema, subject, right, mode);
  // Hive has partition columns neither in its files nor among the columns that it numbers.
  const isData = ({ id }: Field | StoredField) => id === undefined || !subject.constants.has(id);
  const dataFields = schema.fields.filter(isData);
  const positions = new Map(dataFields.map(({ id }, index) => [id, index]));
  const visible = dataFields.slice(0, partitionFields?.filter(isData).length);
  const matches = mode === "iceberg" ? right : matchColumns(visible, columns.filter(isData), mode);
  const indexes = new Map(flatColumns(columns).map(({ column }, index) => [column, index]));
  const convert = conversionFor(subject);
  const isDropped = (column: StoredField) => !fieldsById(schema).has(column.id ?? 0);

  function judge(located: Located): Judgement {
    const { field, path, index, parent } = located;
    const [column, wanted] = [matches.get(field.id), right.get(field.id)];
    const type = typeLabel(field.type);
    const params = {
      column: pathLabel(path),
      position: (positions.get(field.id) ?? index) + 1,
      stored: column?.name ?? wanted?.name ?? "",
    };
    const wrong = (reason: Problem): Judgement => ({ outcome: "wrong", reason });
    if (mode === "iceberg") {
      const siblings = parent ? right.get(parent.field.id)?.children : columns;
      const reusesName = (each: StoredField) =>
        isSameName(each.name, field.name) && each.id !== undefined && isDropped(each);
      const isNew = !column && siblings?.some(reusesName);
      const reason = isNew ? problem("hive_new_id", params) : whyCorrect(located, column, mode);
      return { outcome: "correct", reason };
    }

    const isSameKind = column?.type === type || (type === "variant" && column === wanted);
    if (column && !isSameKind && !(isPrimitive(field.type) && convert(column.type, type))) {
      const exception = type === "string" ? "UnsupportedOperationException" : "ClassCastException";
      const types = { from: hiveType(column.type), to: hiveType(type), exception };
      return { outcome: "fails", reason: problem("hive_query_fails", { ...params, ...types }) };
    }
    if (column && column !== wanted) {
      if (mode === "byPosition") return wrong(problem("hive_other_position", params));
      return wrong(problem(isDropped(column) ? "hive_dropped_returns" : "hive_other_name", params));
    }
    if (wanted && !column) {
      if (!parent && !visible.includes(field))
        return wrong(problem("hive_partition_hides", params));
      return wrong(
        problem(mode === "byName" ? "hive_name_missing" : "hive_position_missing", params),
      );
    }
    if (!column && field["initial-default"] !== undefined) {
      return { outcome: "default", reason: problem("hive_no_default", params) };
    }
    return { outcome: "correct", reason: whyCorrect(located, column, mode) };
  }

  const wires = [...fieldsById(schema).values()].flatMap((located): HiveWire[] => {
    const { field, parent } = located;
    if (parent && matches.get(parent.field.id)?.type !== typeLabel(parent.field.type)) return [];
    if (constants.has(field.id)) {
      const isFromPath = mode !== "iceberg" && !parent;
      const reason = isFromPath ? problem("hive_from_path", { column: field.name }) : null;
      return [{ fieldId: field.id, column: null, outcome: "correct", reason }];
    }
    const column = matches.get(field.id);
    return [
      { fieldId: field.id, column: (column && indexes.get(column)) ?? null, ...judge(located) },
    ];
  });

  return {
    wires,
    error: wires.find(({ outcome }) => outcome === "fails")?.reason ?? null,
    projection: () =>
      projectionOf(schema.fields.map(plain), {
        file,
        constants,
        columns: relabelled(columns, matches),
        isMapped: false,
        conversion: convert,
      }),
  };
}
