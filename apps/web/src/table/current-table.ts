import type { TableDetail } from "@bergscope/core/shapes";
import { createContext, use } from "react";

export const CurrentTable = createContext<TableDetail | null>(null);

/** The open table. A view is rendered only once it is loaded, and afresh for another table. */
export function useTable(): TableDetail {
  const table = use(CurrentTable);
  if (!table) throw new Error("useTable needs a CurrentTable above it");
  return table;
}
