import { parquetMetadata } from "hyparquet";
import { parquetWriteBuffer, type SchemaElement } from "hyparquet-writer";
import { decimalBytes } from "../../schema/decimal.ts";
import { isWritable, type Primitive, primitiveOf } from "../../schema/types.ts";
import { digitsOf, fromCell, isMapCell, isStructCell, isTimestamp } from "../../schema/values.ts";
import { childrenOf, isPrimitive } from "../../schema/walk.ts";
import type { Cell, Field, StructCell, Type } from "../../shapes/schema.ts";

type Physical = Omit<SchemaElement, "name">;

function physicalType(type: Primitive): Physical {
  if (isTimestamp(type)) {
    const isAdjustedToUTC = type.kind.startsWith("timestamptz");
    const unit = digitsOf(type) === 9 ? "NANOS" : "MICROS";
    return { type: "INT64", logical_type: { type: "TIMESTAMP", isAdjustedToUTC, unit } };
  }
  switch (type.kind) {
    case "boolean":
      return { type: "BOOLEAN" };
    case "int":
      return { type: "INT32" };
    case "long":
      return { type: "INT64" };
    case "float":
      return { type: "FLOAT" };
    case "double":
      return { type: "DOUBLE" };
    case "date":
      return { type: "INT32", converted_type: "DATE", logical_type: { type: "DATE" } };
    case "time":
      return {
        type: "INT64",
        logical_type: { type: "TIME", isAdjustedToUTC: false, unit: "MICROS" },
      };
    case "string":
      return { type: "BYTE_ARRAY", converted_type: "UTF8", logical_type: { type: "STRING" } };
    case "uuid":
      return { type: "FIXED_LEN_BYTE_ARRAY", type_length: 16, logical_type: { type: "UUID" } };
    case "fixed":
      return { type: "FIXED_LEN_BYTE_ARRAY", type_length: type.length };
    case "decimal": {
      const { precision, scale } = type;
      const storage: Physical =
        precision > 18
          ? { type: "FIXED_LEN_BYTE_ARRAY", type_length: decimalBytes(precision) }
          : { type: precision > 9 ? "INT64" : "INT32" };
      const logical_type = { type: "DECIMAL", precision, scale } as const;
      return { ...storage, converted_type: "DECIMAL", precision, scale, logical_type };
    }
    default:
      return { type: "BYTE_ARRAY" };
  }
}

const writableFields = (fields: Field[]) => fields.filter((field) => isWritable(field.type));

function elementsOf({ id, name, required, type }: Field): SchemaElement[] {
  const own = { name, field_id: id, repetition_type: required ? "REQUIRED" : "OPTIONAL" } as const;
  if (isPrimitive(type)) return [{ ...own, ...physicalType(primitiveOf(type)) }];
  const children = writableFields(childrenOf(type));
  const below = children.flatMap(elementsOf);
  if (type.type === "struct") return [{ ...own, num_children: children.length }, ...below];
  const annotation = type.type === "list" ? "LIST" : "MAP";
  return [
    { ...own, num_children: 1, converted_type: annotation, logical_type: { type: annotation } },
    {
      name: type.type === "list" ? "list" : "key_value",
      repetition_type: "REPEATED",
      num_children: children.length,
    },
    ...below,
  ];
}

function writerValue(type: Type, cell: Cell | undefined): unknown {
  if (cell === null || cell === undefined) return null;
  if (isPrimitive(type)) return fromCell(primitiveOf(type), cell);
  if (type.type === "list" && Array.isArray(cell)) {
    return cell.map((item) => writerValue(type.element, item));
  }
  if (type.type === "map" && isMapCell(cell)) {
    return cell.keys.map((key, index) => ({
      key: writerValue(type.key, key),
      value: writerValue(type.value, cell.values[index]),
    }));
  }
  if (!isStructCell(cell)) throw new Error(`a ${type.type} was not checked before writing`);
  return Object.fromEntries(
    childrenOf(type).map((field) => [field.name, writerValue(field.type, cell[field.id])]),
  );
}

/** Writes checked rows, with field ids at every depth, and gives each leaf's size by id. */
export function writeParquet(allFields: Field[], rows: StructCell[], write = parquetWriteBuffer) {
  const fields = writableFields(allFields);
  const schema = [{ name: "table", num_children: fields.length }, ...fields.flatMap(elementsOf)];
  const columnData = fields.map(({ id, name, type }) => ({
    name,
    data: rows.map((row) => writerValue(type, row[id])),
    // The writer's dictionary would take -0 for 0.
    encoding: "PLAIN" as const,
  }));
  const bytes = new Uint8Array(
    write({ schema, columnData, rowGroupSize: rows.length, createdBy: "bergscope" }),
  );
  const written = parquetMetadata(bytes);
  const leaves = written.schema.filter((element) => element.type);
  const chunks = written.row_groups[0]?.columns ?? [];
  const columnSizes = new Map(
    chunks.map(({ meta_data: chunk }, index) => [
      leaves[index]?.field_id ?? 0,
      Number(chunk?.total_compressed_size),
    ]),
  );
  return { bytes, columnSizes };
}
