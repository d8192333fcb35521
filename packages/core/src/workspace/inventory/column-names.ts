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
  /** The newest schema in which the field had it. */
  schemaId: number;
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
      let path = column && (isIt(column) ? column : column.former.find(isIt))?.path;
      if (!path) {
        path = [...parent, name];
        const text = folded(pathLabel(path));
        const isDropped = schemaId !== schema["schema-id"];
        if (column) column.former = [...column.former, { path, text, schemaId }];
        else
          columns.set(fieldId, {
            path,
            text,
            schemaId,
            fieldId,
            type: typeLabel(type),
            doc,
            isDropped,
            former: NONE,
          });
      }
      if (!isPrimitive(type)) visit(type, path, schemaId);
    }
  }
  const older = schemas.filter((each) => each !== schema);
  for (const each of [schema, ...older.sort((a, b) => b["schema-id"] - a["schema-id"])])
    visit(each, [], each["schema-id"]);
  return [...columns.values()];
}
