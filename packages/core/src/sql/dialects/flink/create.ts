import { isWritePath } from "../../../changes/create.ts";
import { fail, problem } from "../../../problems/problem.ts";
import { pathLabel } from "../../../schema/walk.ts";
import type { Problem } from "../../../shapes/problem.ts";
import type { Schema } from "../../../shapes/schema.ts";
import type { FieldNode, Path, StatementOf, TypeNode } from "../../ast.ts";
import type { DeclaredTable } from "../../definition.ts";
import { resolvePath } from "../../names.ts";
import { cannot, refuse } from "../limits.ts";

/** What Flink adds to a table's properties when it shows them. */
export const CATALOG_OPTIONS = ["connector", "src-catalog"];

/** Flink tells names apart by their letter case. */
export function columnNamed(schema: Schema, name: string) {
  const { field } = resolvePath(schema, [name]);
  return field.name === name ? field : refuse("flink", cannot("letter_case", field.name));
}

/** Flink's parser forgets the comments of a row's fields, and their NOT NULL if the row is optional. */
export function asParsed(column: FieldNode): { field: FieldNode; notices: Problem[] } {
  const notices: Problem[] = [];
  function parsed(node: TypeNode, isRequired: boolean | undefined, path: Path): TypeNode {
    if (node.kind === "primitive") return node;
    if (node.kind === "list")
      return { ...node, element: parsed(node.element, node.required, path) };
    if (node.kind === "map")
      return {
        ...node,
        key: parsed(node.key, node.isKeyRequired, path),
        value: parsed(node.value, node.required, path),
      };
    const fields = node.fields.map(({ name, type, required, doc }) => {
      const ignore = (clause: string) =>
        notices.push(
          problem("engine_ignores", {
            engine: "Flink",
            clause,
            column: pathLabel([...path, name]),
          }),
        );
      if (doc !== undefined) ignore(`'${doc}'`);
      if (required && !isRequired) ignore("NOT NULL");
      const stays = required && isRequired;
      return { name, required: stays, type: parsed(type, stays, [...path, name]) };
    });
    return { ...node, fields };
  }
  return {
    field: { ...column, type: parsed(column.type, column.required, [column.name]) },
    notices,
  };
}

export function flinkTable(statement: StatementOf<"create">): DeclaredTable {
  const [primaryKey = [], second] = statement.primaryKeys ?? [];
  if (second) refuse("flink", cannot("add_primary_key"));
  const options = new Map(statement.properties);
  const provider = options.get("connector") ?? "iceberg";
  if (provider !== "iceberg") fail("provider_unsupported", { provider });
  const leftOut = [...options.keys()].filter(
    (key) => key.toLowerCase() === "location" || isWritePath(key),
  );
  for (const key of [...CATALOG_OPTIONS, ...leftOut]) options.delete(key);
  const columns = statement.columns.map(asParsed);
  return {
    columns: columns.map(({ field }) => ({
      ...field,
      required: field.required || primaryKey.includes(field.name),
    })),
    partitioningIn: (schema) =>
      statement.partitioning.map(({ path, transform }) => ({
        fieldId: columnNamed(schema, pathLabel(path)).id,
        transform,
      })),
    sortOrderIn: () => [],
    identifiersIn: (schema) => primaryKey.map((name) => columnNamed(schema, name).id),
    properties: Object.fromEntries(options),
    notices: columns.flatMap(({ notices }) => notices),
    leftOut,
  };
}
