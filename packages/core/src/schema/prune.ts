import type { Cell, Field, Schema } from "../shapes/schema.ts";
import { isPromotion, primitiveOf, typeLabel } from "./types.ts";
import { fromCell, isMapCell, isStructCell, type Value } from "./values.ts";
import {
  ancestryOf,
  childrenOf,
  fieldsById,
  isStruct,
  type Located,
  withChildren,
} from "./walk.ts";

/** A field as the schemas knew it at its widest, which can hold the values of every file. */
export function widestField(schemas: readonly Schema[], id: number): Located | undefined {
  return schemas.reduce<Located | undefined>((widest, schema) => {
    const located = fieldsById(schema).get(id);
    if (!located || !widest) return located ?? widest;
    return isPromotion(typeLabel(located.field.type), typeLabel(widest.field.type))
      ? widest
      : located;
  }, undefined);
}

/** The top-level column that holds a field, optional throughout and without other struct fields. */
export function columnLeadingTo(located: Located): Field {
  const leading = ancestryOf(located).map(({ field }) => ({ ...field, required: false }));
  return leading.reduce((child, parent) => {
    const kept = isStruct(parent.type)
      ? [child]
      : childrenOf(parent.type).map((each) => (each.id === child.id ? child : each));
    return { ...parent, type: withChildren(parent.type, kept) };
  });
}

/** A field's values within a cell of its top-level column. A null parent holds none. */
export function valuesAt(located: Located, cell: Cell): Cell[] {
  const { parent, role, field } = located;
  if (!parent) return [cell];
  return valuesAt(parent, cell).flatMap((holder): Cell[] => {
    if (Array.isArray(holder)) return holder;
    if (role === "field") return isStructCell(holder) ? [holder[field.id] ?? null] : [];
    return isMapCell(holder) ? holder[role === "key" ? "keys" : "values"] : [];
  });
}

/** The value of a primitive field that lies in no list or map; null if it or a parent is. */
export function soleValueAt(located: Located, cell: Cell): Value | null {
  const [own = null] = valuesAt(located, cell);
  return own === null ? null : (fromCell(primitiveOf(typeLabel(located.field.type)), own) ?? null);
}
