import { fullName, type QualifiedName, shownParts } from "../catalog/names.ts";
import type { ViewDefinition } from "../metadata/view.ts";
import { dialectOf, joined, type Reader, readSql } from "./reader.ts";

export function viewReader(name: QualifiedName, view: ViewDefinition): Reader {
  const defaults = {
    catalog: view.defaultCatalog ?? name.catalog,
    namespace: view.defaultNamespace,
  };
  return {
    identity: { kind: "view", name: fullName(name), parts: shownParts(name), file: null },
    ...joined(view.queries.map(({ sql, dialect }) => readSql(sql, dialectOf(dialect), defaults))),
  };
}
