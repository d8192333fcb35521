import { type ParquetField, parquetColumns } from "../../formats/parquet/column-tree.ts";
import { readFooter } from "../../formats/parquet/read.ts";
import { causeOf, fail, hasCode, isBug, problem } from "../../problems/problem.ts";
import { UNSIGNED_LONG } from "../../schema/conversion.ts";
import {
  primitive,
  type Target,
  type TargetField,
  TargetReader,
  type TargetType,
} from "../target.ts";

/** Writers store bytes, and the unit of a timestamp, more loosely than a table declares them. */
const ALIKE: Record<string, TargetType["alike"]> = {
  binary: ["geometry", "geography"],
  "fixed[16]": ["uuid"],
  timestamp_ns: ["timestamp"],
  timestamptz_ns: ["timestamptz"],
};

function typeOf(field: ParquetField, path: string[], reader: TargetReader): TargetType {
  const { type, children, leaves } = field;
  const [parent, leaf] = leaves[0]?.path.slice(-2).map(({ element }) => element) ?? [];
  if (type === "unknown") return reader.noEquivalent(path, "NULL");
  if (!children.length) {
    if (leaf?.type === "INT96")
      return primitive("timestamptz", ["timestamp", "timestamp_ns", "timestamptz_ns"]);
    const isUnsigned = leaf?.type === "INT64" && type === UNSIGNED_LONG;
    return primitive(type, isUnsigned ? ["long"] : ALIKE[type]);
  }
  if (parent?.logical_type?.type === "VARIANT" && !children[0]?.children.length)
    return primitive("variant");
  // Some writers do not mark a variant as one.
  const mayBeVariant = children.some(({ name, type }) => name === "metadata" && type === "binary");
  return {
    type,
    children: children.map((child) => targetField(child, path, reader)),
    alike: mayBeVariant ? ["variant"] : undefined,
  };
}

function targetField(field: ParquetField, above: string[], reader: TargetReader): TargetField {
  const { id, name, required } = field;
  return { id, name, required, ...typeOf(field, [...above, name], reader) };
}

async function columnsIn(bytes: Uint8Array) {
  const read = async (start: number, end: number) => bytes.subarray(start, end);
  try {
    const { footer } = await readFooter({ path: "footer", size: bytes.length, read });
    return parquetColumns(footer.schema);
  } catch (error) {
    if (isBug(error) || hasCode(error, "file_encrypted")) throw error;
    const cause = hasCode(error, "file_cut") ? "its footer is missing" : causeOf(error);
    return fail("target_invalid", { format: "Parquet file", cause });
  }
}

/** Reads the end of a Parquet file, in base64. */
export async function parquetTarget(footer: string): Promise<Target> {
  const bytes = Uint8Array.from(atob(footer), (unit) => unit.charCodeAt(0));
  const { columns, foreign } = await columnsIn(bytes);
  const reader = new TargetReader();
  const fields = columns.map((column) => targetField(column, [], reader));
  const notes = foreign.map(({ column, stored }) =>
    problem("match_nearest_type", { column, found: stored }),
  );
  return { fields, notes: [...reader.notes, ...notes] };
}
