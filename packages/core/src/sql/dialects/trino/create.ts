import { isWritePath } from "../../../changes/create.ts";
import { fieldsById } from "../../../schema/walk.ts";
import type { StatementOf } from "../../ast.ts";
import type { DeclaredTable } from "../../definition.ts";
import { primitiveFrom } from "../../types.ts";
import { cannot, refuse } from "../limits.ts";
import { withStoredPrecision } from "./actions.ts";
import { parquetBloomKey, settingsFrom } from "./properties.ts";
import { partitionTermFrom, sortFieldFrom, withTrinoName } from "./terms.ts";

export function trinoTable({
  columns,
  trinoProperties = [],
}: StatementOf<"create">): DeclaredTable {
  const settings = settingsFrom(trinoProperties);
  const {
    formatVersion = 2,
    partitioning = [],
    sortedBy = [],
    parquetBloomColumns = [],
  } = settings;
  const keys = settings.properties.map(([key]) => key);
  function typeOf(name: string) {
    const node = columns.find((column) => column.name === name)?.type;
    if (node?.kind !== "primitive") return undefined;
    // Here Trino takes no varchar with a length, though it stores one as it does the others.
    return node.name === "varchar" && node.args ? undefined : primitiveFrom(node);
  }
  return {
    columns: columns.map((column) => withStoredPrecision(column, formatVersion)),
    partitioningIn: (schema) =>
      partitioning.map((text) => withTrinoName(partitionTermFrom(text, schema), schema)),
    sortOrderIn: (schema) =>
      sortedBy.map((text) => {
        const field = sortFieldFrom(text, schema);
        return fieldsById(schema).get(field.fieldId)?.parent
          ? refuse("trino", cannot("sort_term", text))
          : field;
      }),
    identifiersIn: () => [],
    properties: Object.fromEntries([
      ...settings.properties.filter(([key, value]) => value !== null && !isWritePath(key)),
      ...parquetBloomColumns.map((name) => [parquetBloomKey(name, typeOf(name)), "true"]),
      ["format-version", String(formatVersion)],
    ]),
    notices: [],
    leftOut: [
      ...(settings.location === undefined ? [] : ["location"]),
      ...keys.filter(isWritePath),
    ],
  };
}
