import type { SchemaElement, SchemaTree } from "hyparquet";
import { getSchemaPath } from "hyparquet/src/schema.js";
import { inLibrary } from "../../problems/problem.ts";
import type { StoredField } from "../stored.ts";
import { type Convert, leafType } from "./leaf-type.ts";

export interface Leaf {
  /** Its place among the column chunks of a row group. */
  index: number;
  path: SchemaTree[];
  definition: number;
  repetition: number;
  convert: Convert;
}

/** A stored field with the levels that tell its nulls and its elements apart. */
export interface ParquetField extends StoredField {
  children: ParquetField[];
  leaves: Leaf[];
  /** The definition level from which it is not null. */
  definition: number;
  /** For a list or map: the levels of its repeated group. */
  repeated?: Levels;
}

interface Levels {
  definition: number;
  repetition: number;
}

function descend(levels: Levels, { element }: SchemaTree): Levels {
  const isRepeated = element.repetition_type === "REPEATED";
  return {
    definition: levels.definition + Number(isRepeated || element.repetition_type === "OPTIONAL"),
    repetition: levels.repetition + Number(isRepeated),
  };
}

/** Parquet's backward-compatibility rules: whether a list's repeated group is itself the element. */
function isTwoLevel(list: SchemaTree, repeated: SchemaTree): boolean {
  const { name } = repeated.element;
  return (
    repeated.children.length !== 1 ||
    repeated.children[0]?.element.repetition_type === "REPEATED" ||
    name === "array" ||
    name === `${list.element.name}_tuple`
  );
}

/** The values of a map that stores only its keys. */
const NO_VALUES: ParquetField = {
  id: undefined,
  name: "value",
  type: "unknown",
  required: false,
  definition: 0,
  children: [],
  leaves: [],
};

/** A file's columns, and those of them whose stored type Iceberg does not have. */
export function parquetColumns(schema: SchemaElement[]) {
  let leafCount = 0;
  const foreign: { column: string; stored: string }[] = [];

  const group = (node: SchemaTree, type: string, levels: Levels, children: ParquetField[]) => ({
    id: node.element.field_id,
    name: node.element.name,
    type,
    required: node.element.repetition_type !== "OPTIONAL",
    definition: levels.definition,
    children,
    leaves: children.flatMap((child) => child.leaves),
  });

  /** A node as one value, its own repetition already counted in `levels`. */
  function single(node: SchemaTree, above: SchemaTree[], levels: Levels): ParquetField {
    const path = [...above, node];
    const { element, children } = node;
    const [first] = children;
    if (!first) {
      const [type, convert, stored] = leafType(element);
      if (stored) foreign.push({ column: element.name, stored });
      const leaves = [{ index: leafCount++, path, ...levels, convert }];
      return { ...group(node, type, levels, []), leaves };
    }
    const annotation = element.logical_type?.type ?? element.converted_type;
    const wrapsRepeated = children.length === 1 && first.element.repetition_type === "REPEATED";
    const isMap = annotation === "MAP" || annotation === "MAP_KEY_VALUE";
    if (!wrapsRepeated || !(isMap || annotation === "LIST")) {
      return group(node, "struct", levels, fields(node, path, levels));
    }
    const repeated = descend(levels, first);
    if (isMap && ![1, 2].includes(first.children.length))
      throw new Error(`${element.name} is no valid map`);
    const inner =
      !isMap && isTwoLevel(node, first)
        ? [single(first, path, repeated)]
        : fields(first, [...path, first], repeated);
    if (isMap && inner.length === 1) {
      inner.push(NO_VALUES);
      foreign.push({ column: element.name, stored: "MAP<key>" });
    }
    return { ...group(node, isMap ? "map" : "list", levels, inner), repeated };
  }

  function fields(parent: SchemaTree, path: SchemaTree[], levels: Levels): ParquetField[] {
    return parent.children.map((node) => {
      const own = descend(levels, node);
      const field = single(node, path, own);
      if (node.element.repetition_type !== "REPEATED") return field;
      // A repeated field outside any list is a required list of itself.
      return { ...group(node, "list", levels, [{ ...field, id: undefined }]), repeated: own };
    });
  }

  const [root] = inLibrary(() => getSchemaPath(schema, []));
  if (!root) throw new Error("it has no schema");
  return { columns: fields(root, [root], { definition: 0, repetition: 0 }), foreign };
}
