import { useSources } from "./sources.ts";
import { useTableList } from "./tables.ts";

/** What the user has opened, apart from the sandbox. Undefined until that is known. */
export function useOwnTables() {
  const { tables = [], problems, isComplete } = useTableList();
  const catalogs = useSources().data?.catalogs;
  if (!isComplete || !catalogs) return undefined;
  return {
    own: tables.filter(({ source }) => source !== "sandbox"),
    sandbox: tables.filter(({ source }) => source === "sandbox"),
    /** Whether a source may hold tables that are not among these. */
    hasOthers: catalogs.length > 0 || problems.length > 0,
  };
}
