import { isRefusedListing } from "@bergscope/core/pure";
import type { TableEntry } from "@bergscope/core/shapes";
import { useQueries } from "@tanstack/react-query";
import { useCallback, useEffect, useMemo, useState } from "react";
import { contentsQuery, type PageAddress, useSources } from "../../../api/sources.ts";
import { useLoadedTable, useLookup, useTableList } from "../../../api/tables.ts";
import { type CatalogGroup, groupTables } from "../table-groups.ts";
import {
  type Catalog,
  catalogRows,
  groupRows,
  isIn,
  pageKey,
  type RailRow,
  type Toggled,
} from "./rail-rows.ts";

/** With more tables than this, only the open table's namespace starts unfolded. */
const UNFOLD_UP_TO = 24;
const NO_CATALOGS: Catalog[] = [];

/** The pages of catalogs that have been asked for. */
function usePages() {
  const [addresses, setAddresses] = useState<PageAddress[]>([]);
  const results = useQueries({ queries: addresses.map(contentsQuery) });
  const reads = new Map(
    addresses.flatMap((address, index) => {
      const read = results[index];
      return read ? [[pageKey(address), read] as const] : [];
    }),
  );
  const read = useCallback(
    (address: PageAddress) =>
      setAddresses((last) =>
        last.some((each) => pageKey(each) === pageKey(address)) ? last : [...last, address],
      ),
    [],
  );
  return { reads, read };
}

/** The rail as one flat list: the catalogs, then the other tables; or the matches of a search. */
export function useRailRows(query: string, id: string | undefined, isSearchStopped: boolean) {
  const sources = useSources();
  const catalogs = sources.data?.catalogs ?? NO_CATALOGS;
  const listed = useTableList();
  const searchesCatalogs = query !== "" && catalogs.length > 0;
  const all = useTableList("list", searchesCatalogs && !isSearchStopped);
  // What no listing shows is still found by its full name.
  const named = useLookup(
    query.includes(".") && all.problems.some(isRefusedListing) ? query : undefined,
  );
  const current = useLoadedTable(id);
  const { reads, read } = usePages();
  const [toggled, setToggled] = useState<Toggled>(new Map());

  const groups = useMemo(() => groupTables(listed.tables ?? [], query), [listed.tables, query]);
  const matches = useMemo(() => {
    const inCatalog = (table: TableEntry) => catalogs.some((catalog) => isIn(catalog, table));
    if (!query) return [];
    const walked = all.tables ?? [];
    const unlisted = named.data?.tables.filter(({ id }) => !walked.some((each) => each.id === id));
    return groupTables([...walked, ...(unlisted ?? [])].filter(inCatalog), query);
  }, [all.tables, named.data, catalogs, query]);

  const unfoldAll = query !== "" || (listed.tables?.length ?? 0) <= UNFOLD_UP_TO;
  // A search must show its matches even in a namespace that the user folded.
  const searchKey = (key: string) => (query ? `${key} ${query}` : key);
  const rowsOf = (group: CatalogGroup) =>
    groupRows(
      group,
      (key, tables) =>
        toggled.get(searchKey(key)) ??
        (!tables || unfoldAll || tables.some((table) => table.id === id)),
    );

  const { error, problems, refetch } = searchesCatalogs ? all : listed;
  const failures = [
    ...[...problems, ...(error ? [error] : [])].map((problem) => ({ problem, retry: refetch })),
    ...(sources.error && !error ? [{ problem: sources.error, retry: sources.refetch }] : []),
  ];
  const rows: RailRow[] = [
    ...(query ? [] : catalogs.flatMap((catalog) => catalogRows(catalog, reads, toggled, current))),
    ...groups.flatMap(rowsOf),
    // After the others, which then hold still while these arrive.
    ...matches.flatMap(rowsOf),
    ...failures.map((failure, at) => ({
      ...failure,
      kind: "problem" as const,
      key: `${at}`,
      depth: 0,
    })),
  ];

  const urgent = rows.find((row) => row.kind === "unread" && row.isUrgent);
  useEffect(() => {
    if (urgent?.kind === "unread") read(urgent.address);
  }, [urgent, read]);

  return {
    rows,
    read,
    toggle: (key: string, isOpen: boolean) =>
      setToggled((last) => new Map(last).set(searchKey(key), isOpen)),
    isLoading: !listed.tables && !listed.error,
    search: searchesCatalogs
      ? { count: all.tables?.length ?? 0, isOver: all.isComplete || all.error !== null }
      : undefined,
  };
}
