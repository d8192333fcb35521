import { MAIN } from "../metadata/model.ts";
import { fail } from "../problems/problem.ts";
import { isWritable, typeText } from "../schema/types.ts";
import { cellText, isMapCell, isStructCell, normalCell } from "../schema/values.ts";
import { childrenOf, isPrimitive, pathLabel } from "../schema/walk.ts";
import type { Cell, Field, Schema, StructCell } from "../shapes/schema.ts";
import type { DefinitionOf } from "./definition.ts";
import { refNamed } from "./refs.ts";

/** The rows of an insert as they will be stored: checked, in one spelling, with defaults filled in. */
function checkedRows(schema: Schema, rows: StructCell[]): StructCell[] {
  return rows.map((cells, index) => {
    const row = index + 1;

    function struct(fields: Field[], given: StructCell, above: string[]): StructCell {
      const unknown = Object.keys(given).find(
        (key) => !fields.some(({ id }) => String(id) === key),
      );
      if (unknown !== undefined) fail("field_not_found", { fieldId: unknown });
      const cellOf = (field: Field) =>
        field.id in given ? given[field.id] : field["write-default"];
      return Object.fromEntries(
        fields.map((field) => [field.id, value(field, cellOf(field) ?? null, above)]),
      );
    }

    function value({ name, type, required }: Field, cell: Cell, above: string[]): Cell {
      const path = [...above, name];
      const params = { row, column: pathLabel(path), type: typeText(type) };
      if (cell === null) return required ? fail("value_required", params) : null;
      if (!isWritable(type)) fail("value_unwritable", params);
      const invalid = () => fail("value_invalid", { ...params, value: cellText(cell) });
      if (isPrimitive(type)) return normalCell(type, cell) ?? invalid();
      if (type.type === "struct")
        return isStructCell(cell) ? struct(type.fields, cell, path) : invalid();
      const [first, second] = childrenOf(type) as [Field, Field];
      const all = (child: Field, items: Cell[]) => items.map((item) => value(child, item, path));
      if (type.type === "list") return Array.isArray(cell) ? all(first, cell) : invalid();
      if (!isMapCell(cell) || cell.keys.length !== cell.values.length) return invalid();
      const keys = all(first, cell.keys);
      if (new Set(keys.map(cellText)).size < keys.length) fail("map_key_repeated", params);
      return { keys, values: all(second, cell.values) };
    }

    return struct(schema.fields, cells, []);
  });
}

type MemberEdit = (id: number, value: Cell) => [id: number, value: Cell] | undefined;

/** A struct with the members of every struct in it changed or left out. */
function editMembers(struct: StructCell, edit: MemberEdit): StructCell {
  const inner = (value: Cell): Cell => {
    if (Array.isArray(value)) return value.map(inner);
    return typeof value === "object" && value !== null ? editMembers(value, edit) : value;
  };
  return Object.fromEntries(
    Object.entries(struct).flatMap(([key, value]) => {
      // A map's cell has `keys` and `values` instead of ids.
      const member = /^\d+$/.test(key) ? edit(Number(key), inner(value)) : [key, inner(value)];
      return member ? [member] : [];
    }),
  );
}

export const insert: DefinitionOf<"insert"> = {
  apply(metadata, { rows, branch: name = MAIN }) {
    if (name !== MAIN) refNamed(metadata, name, "branch");
    const checked = checkedRows(metadata.schema, rows);
    return {
      updates: [],
      requirements: [],
      remarks: [],
      checks: [],
      rows: checked,
      branch: { name },
    };
  },
  describe: ({ rows, branch }) => ({ from: branch ?? null, to: String(rows.length) }),
  mapFieldIds: (change, map) => ({
    ...change,
    rows: change.rows.map((row) => editMembers(row, (id, value) => [map(id), value])),
  }),
  isBarrier: true,
  without(change, { has, isIntended }) {
    let losesValues = false;
    const rows = change.rows.map((row) =>
      editMembers(row, (id, value) => {
        if (!has(id)) return [id, value];
        losesValues ||= value !== null;
        return undefined;
      }),
    );
    return losesValues && !isIntended ? null : { ...change, rows };
  },
};
