import type { Preview, TableDetail } from "@bergscope/core/shapes";

/** Whether the changes insert rows into a table that takes none from Bergscope. */
export const needsEngine = ({ capabilities }: TableDetail, preview: Preview | undefined) =>
  !capabilities.insert && (preview?.cost.snapshots ?? 0) > 0;
