import type { TableEntry } from "@bergscope/core/shapes";

export const qualifiedName = (table: Pick<TableEntry, "namespace" | "name">): string =>
  [...table.namespace, table.name].join(".");
