import { z } from "zod";

/**
 * An exact value. Longs, decimals, dates, times, uuids and bytes (hex) are strings; a struct is
 * keyed by field id; a map is `{keys, values}`.
 */
export type Cell = null | boolean | number | string | Cell[] | { [key: string]: Cell };
export type StructCell = { [fieldId: string]: Cell };
export type MapCell = { keys: Cell[]; values: Cell[] };

/** A primitive is its Iceberg name, such as `long` or `decimal(9, 2)`. */
export type Type = string | StructType | ListType | MapType;

export interface Field {
  id: number;
  name: string;
  required: boolean;
  type: Type;
  doc?: string;
  "initial-default"?: Cell;
  "write-default"?: Cell;
}

export interface StructType {
  type: "struct";
  fields: Field[];
}

export interface ListType {
  type: "list";
  "element-id": number;
  element: Type;
  "element-required": boolean;
}

export interface MapType {
  type: "map";
  "key-id": number;
  key: Type;
  "value-id": number;
  value: Type;
  "value-required": boolean;
}

export interface Schema extends StructType {
  "schema-id": number;
  "identifier-field-ids"?: number[];
}

export const cellShape: z.ZodType<Cell> = z
  .lazy(() =>
    z.union([
      z.null(),
      z.boolean(),
      z.number(),
      z.string(),
      z.array(cellShape),
      z.record(z.string(), cellShape),
    ]),
  )
  .meta({ id: "Cell" });

// A new type's ids are assigned when it is added, so a caller may leave them out.
const id = z.int().default(0);

export const typeShape: z.ZodType<Type> = z
  .lazy(() =>
    z.union([
      z.string(),
      z.object({ type: z.literal("struct"), fields: z.array(fieldShape) }),
      z.object({
        type: z.literal("list"),
        "element-id": id,
        element: typeShape,
        "element-required": z.boolean().default(false),
      }),
      z.object({
        type: z.literal("map"),
        "key-id": id,
        key: typeShape,
        "value-id": id,
        value: typeShape,
        "value-required": z.boolean().default(false),
      }),
    ]),
  )
  .meta({ id: "Type" });

export const fieldShape: z.ZodType<Field> = z
  .object({
    id,
    name: z.string(),
    required: z.boolean().default(false),
    type: typeShape,
    doc: z.string().optional(),
    "initial-default": cellShape.optional(),
    "write-default": cellShape.optional(),
  })
  .meta({ id: "Field" });

export const schemaShape: z.ZodType<Schema> = z
  .object({
    type: z.literal("struct"),
    "schema-id": z.int(),
    "identifier-field-ids": z.array(z.int()).optional(),
    fields: z.array(fieldShape),
  })
  .meta({ id: "Schema" });

export const snapshotIdShape = z.string().regex(/^-?\d+$/, "expected a decimal string");
