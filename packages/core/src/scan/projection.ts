import { avroName } from "../formats/avro/iceberg-types.ts";
import type { StoredField, StoredValue } from "../formats/stored.ts";
import { groupVariantText } from "../formats/variant/shredded.ts";
import type { PartitionValue } from "../manifests/model.ts";
import { checkLimit } from "../problems/limits.ts";
import { fail } from "../problems/problem.ts";
import { conversion } from "../schema/conversion.ts";
import { isPromotion, primitiveOf, typeLabel } from "../schema/types.ts";
import { cellText, isStructCell, toCell, type Value } from "../schema/values.ts";
import { childrenOf, isPrimitive, isStruct, pathLabel, subtreeOf } from "../schema/walk.ts";
import type { Origin } from "../shapes/rows.ts";
import type { Cell, Field, Type } from "../shapes/schema.ts";

/** What a file offers to fill a schema's fields. */
export interface FileSide {
  file: string;
  columns: StoredField[];
  /** Whether the columns' ids came from the name mapping. */
  isMapped: boolean;
  /** Identity partition values, by the id of their source. */
  constants: ReadonlyMap<number, PartitionValue>;
  /** In place of Iceberg's rules for reading one type as another. */
  conversion?: typeof conversion;
}

export interface Projection {
  /** The file's top-level columns that it reads. */
  columns: number[];
  origins: Record<string, Origin>;
  /** A row's cells, from its stored values by column. */
  project(row: StoredValue[]): Cell[];
}

type Reader = (value: StoredValue) => Cell;
type MemberReader = (siblings: StoredValue[]) => Cell;

/** The names that writers store in place of one that Avro would not allow. */
export const escapedNames = (name: string): string[] =>
  /^[A-Za-z_]\w*$/.test(name) ? [] : [avroName(name), avroName(name, /[\p{L}\p{Nd}_]/u)];

export const isSameName = (storedName: string, name: string): boolean =>
  storedName === name || escapedNames(name).includes(storedName);

/** A struct's default lists only some children; the others take their own. */
function completeDefault(type: Type, cell: Cell | undefined): Cell {
  if (!isStruct(type) || !isStructCell(cell)) return cell ?? null;
  const given = (field: Field) => (field.id in cell ? cell[field.id] : field["initial-default"]);
  return Object.fromEntries(
    type.fields.map((field) => [field.id, completeDefault(field.type, given(field))]),
  );
}

/** Matches a schema's fields to a file's columns by id, at every depth. */
export function projectionOf(fields: Field[], side: FileSide): Projection {
  const { file, isMapped, constants } = side;
  const origins: Projection["origins"] = {};

  function primitiveReader(type: string, stored: string, path: string[]): Reader {
    const mismatch = () => ({ file, column: pathLabel(path), stored, type });
    const primitive = primitiveOf(type);
    if (primitive.kind === "unknown" || stored === "unknown") return () => null;
    if (primitive.kind === "unrecognized") fail("type_unrecognized", mismatch());
    const convert =
      (side.conversion ?? conversion)(stored, type) ?? fail("type_mismatch", mismatch());
    return (value) => {
      if (typeof value === "string" || value instanceof Uint8Array)
        checkLimit("valueBytes", value.length, file);
      const converted = convert(value as Value);
      if (converted === null) return null;
      if (converted !== undefined) return toCell(primitive, converted);
      const text = cellText(toCell(primitiveOf(stored), value as Value));
      return fail("value_too_wide", { ...mismatch(), value: text });
    };
  }

  function presentReader(type: Type, stored: StoredField, path: string[]): Reader {
    if (type === "variant" && stored.type === "struct")
      return (parts) => groupVariantText(stored, parts);
    if (isPrimitive(type)) return primitiveReader(type, stored.type, path);
    if (type.type !== stored.type) {
      fail("type_mismatch", {
        file,
        column: pathLabel(path),
        stored: stored.type,
        type: type.type,
      });
    }
    const list = (value: StoredValue) => value as StoredValue[];
    if (type.type === "struct") return structReader(type.fields, stored.children, path);
    const [first, second] = childrenOf(type).map((child, index) => {
      const storedChild = stored.children[index];
      if (!storedChild) throw new Error(`${pathLabel(path)} has no ${child.name}`);
      return storedReader(child, { ...storedChild, name: child.name }, path);
    }) as [Reader, Reader];
    if (type.type === "list") return (value) => list(value).map(first);
    return (value) => ({
      keys: list(value).map((pair) => first(list(pair)[0] ?? null)),
      values: list(value).map((pair) => second(list(pair)[1] ?? null)),
    });
  }

  function storedReader(field: Field, stored: StoredField, above: string[]): Reader {
    const path = [...above, field.name];
    const isWidened = stored.type !== "unknown" && isPromotion(stored.type, typeLabel(field.type));
    if (isWidened || isMapped || !isSameName(stored.name, field.name)) {
      const kind = isWidened ? "widened" : isMapped ? "mapped" : "stored";
      origins[field.id] = { kind, storedName: stored.name, storedType: stored.type };
    }
    const read = presentReader(field.type, stored, path);
    return (value) => (value === null ? null : read(value));
  }

  function structReader(members: Field[], stored: StoredField[], path: string[]): Reader {
    const readers = memberReaders(members, stored, path);
    return (value) => {
      const cells: Record<string, Cell> = {};
      for (const { id, read } of readers) cells[id] = read(value as StoredValue[]);
      return cells;
    };
  }

  function missingReader(field: Field, above: string[]): MemberReader {
    const path = [...above, field.name];
    const initial = field["initial-default"];
    if (initial !== undefined) {
      origins[field.id] = { kind: "default" };
      const cell = completeDefault(field.type, initial);
      return () => cell;
    }
    // A struct that the file lacks is still there if a partition value is known to be in it.
    const isKnown = ({ id }: Field) => (constants.get(id)?.value ?? null) !== null;
    if (isStruct(field.type) && subtreeOf(field).some(isKnown)) {
      return structReader(field.type.fields, [], path);
    }
    origins[field.id] = { kind: "absent" };
    return () =>
      field.required ? fail("required_missing", { file, column: pathLabel(path) }) : null;
  }

  function memberReaders(members: Field[], stored: StoredField[], path: string[]) {
    const indexes = new Map(stored.map((column, index) => [column.id, index]));
    return members.map((field): { id: number; index?: number; read: MemberReader } => {
      const { id, type } = field;
      const index = indexes.get(id) ?? -1;
      const [column, constant] = [stored[index], constants.get(id)];
      if (constant && isPrimitive(type) && (!column || isMapped)) {
        origins[id] = { kind: "partition" };
        const read = primitiveReader(type, constant.type, [...path, field.name]);
        const cell = constant.value === null ? null : read(constant.value);
        return { id, read: () => cell };
      }
      if (!column) return { id, read: missingReader(field, path) };
      const read = storedReader(field, column, path);
      return { id, index, read: (siblings) => read(siblings[index] ?? null) };
    });
  }

  const readers = memberReaders(fields, side.columns, []);
  return {
    columns: readers.flatMap(({ index }) => index ?? []),
    origins,
    project: (row) => readers.map(({ read }) => read(row)),
  };
}
