import type { TableMetadata } from "../../metadata/model.ts";
import { typeLabel } from "../../schema/types.ts";
import { childrenOf, isPrimitive, pathLabel } from "../../schema/walk.ts";
import type { Type } from "../../shapes/schema.ts";

/** Text as it is compared: in lower case, and composed in one way. */
export const folded = (text: string): string => text.toLowerCase().normalize();

export interface ColumnName {
  path: string[];
  /** The path, folded. */
  text: string;
  /** The schemas in which the field had it. Empty for a current name. */
  schemaIds: number[];
}

/** A field under its latest name. */
export interface NamedColumn extends ColumnName {
  fieldId: number;
  type: string;
  doc: string | undefined;
  isDropped: boolean;
  former: ColumnName[];
}

const NONE: ColumnName[] = [];
const NO_IDS: number[] = [];

const isSamePath = (path: string[], parent: string[], name: string) =>
  path.length === parent.length + 1 &&
  path.at(-1) === name &&
  parent.every((level, at) => level === path[at]);

/** Every field of the retained schemas, with all the paths that it has had. */
export function columnNames({ schema, schemas }: TableMetadata): NamedColumn[] {
  const columns = new Map<number, NamedColumn>();
  function visit(of: Type, parent: string[], schemaId: number) {
    for (const { id: fieldId, name, type, doc } of childrenOf(of)) {
      const column = columns.get(fieldId);
      const isIt = (known: ColumnName) => isSamePath(known.path, parent, name);
      const isOld = schemaId !== schema["schema-id"];
      let known = column && (isIt(column) ? column : column.former.find(isIt));
      if (!known) {
        const path = [...parent, name];
        const text = folded(pathLabel(path));
        const schemaIds = isOld ? [schemaId] : NO_IDS;
        known = { path, text, schemaIds };
        if (column) column.former = [...column.former, known];
        else
          columns.set(fieldId, {
            path,
            text,
            schemaIds,
            fieldId,
            type: typeLabel(type),
            doc,
            isDropped: isOld,
            former: NONE,
          });
      } else if (known.schemaIds !== NO_IDS) known.schemaIds.push(schemaId);
      if (!isPrimitive(type)) visit(type, known.path, schemaId);
    }
  }
  const older = schemas.filter((each) => each !== schema);
  for (const each of [schema, ...older.sort((a, b) => b["schema-id"] - a["schema-id"])])
    visit(each, [], each["schema-id"]);
  return [...columns.values()];
}
