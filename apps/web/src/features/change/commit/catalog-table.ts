import type { Preview, TableDetail } from "@bergscope/core/shapes";

export const inCatalog = ({ source }: TableDetail) => source === "rest" || source === "sqlite";

/** A catalog's table takes changes of its schema, but no rows. */
export const needsEngine = (table: TableDetail, preview: Preview | undefined) =>
  inCatalog(table) && (preview?.cost.snapshots ?? 0) > 0;
