import type { Rows, Scan, TableDetail } from "@bergscope/core/shapes";
import { useState } from "react";
import { queryClient, tableKey } from "../../../api/query.ts";
import { type RowsQuery, useRows } from "../../../api/rows.ts";
import { type Counted, useRowCount, useScan } from "../../../api/scan.ts";
import { isConditionError } from "./condition-input.tsx";

/** At most one is given: the one that can be done. */
export interface Controls {
  cancel?(): void;
  resume?(): void;
}

/** What is known so far of the present condition, and never of another. */
export interface FunnelState extends Controls {
  where: string;
  scan: Scan | undefined;
  counted: Counted | undefined;
  error: Error | null;
  retry(): unknown;
}

/** The rows of a query and, if it has a condition, its funnel. Both can be stopped and continued. */
export function useSearchedRows(table: TableDetail, query: RowsQuery) {
  const { where, file } = query;
  const subject = JSON.stringify(tableKey(table, query));
  const running = { subject, rows: false, funnel: false };
  const [stopped, setStopped] = useState(running);
  if (stopped.subject !== subject) setStopped(running);

  const read = useRows(table, query, { isHeld: true, enabled: !stopped.rows });
  const present = read.isPlaceholderData ? undefined : read.data;
  const scope = JSON.stringify(tableKey(table, { ...query, where: undefined }));
  const [last, setLast] = useState<{
    id: string;
    scope: string;
    rows: Rows;
    where: string | undefined;
  }>();
  if (present && present !== last?.rows) setLast({ id: table.id, scope, rows: present, where });
  // Under a refused condition, rows of another snapshot or schema would pass for this one's.
  const isInScope = last?.scope === scope;
  const isRefused = isInScope && isConditionError(read.error);
  const keepsLast = last?.id === table.id && (read.error ? isRefused : !stopped.rows);
  const rows = present ?? (keepsLast ? last.rows : undefined);

  // The routes of the funnel know nothing of a single file.
  const hasFunnel =
    where !== undefined && !file && (present ? present.snapshotId !== null : !read.error);
  // A ref or the table may move between two requests, so the funnel follows the rows' snapshot.
  const pinned = { snapshot: present?.snapshotId, schema: present?.schemaId, where };
  const isCounting = hasFunnel && present !== undefined && !stopped.funnel;
  const scan = useScan(table, pinned, isCounting);
  const count = useRowCount(table, pinned, isCounting && !scan.isPending);
  const isCounted = count.data?.next === null;

  const isSearching = where !== undefined && read.isFetching;
  function cancel() {
    // Rows that were not being searched for still come by scrolling.
    setStopped({ subject, rows: stopped.rows || isSearching, funnel: true });
    for (const name of ["rows", "scan", "count"])
      queryClient.cancelQueries({ queryKey: tableKey(table, name) });
  }
  function resume() {
    setStopped(running);
    if (stopped.rows && present?.next) read.fetchNextPage({ cancelRefetch: false });
  }
  const readMore = () => {
    if (read.hasNextPage && present && !read.error && !stopped.rows)
      read.fetchNextPage({ cancelRefetch: false });
  };
  const isBusy = isSearching || (isCounting && !isCounted && !count.error);
  const isStopped = stopped.rows || (hasFunnel && stopped.funnel && !isCounted);
  const controls: Controls = isBusy ? { cancel } : isStopped ? { resume } : {};

  const funnel: FunnelState | undefined = hasFunnel
    ? {
        where,
        scan: scan.data,
        counted: count.data,
        error: scan.error ?? count.error,
        retry() {
          if (scan.error) scan.refetch();
          if (count.isFetchNextPageError) count.fetchNextPage();
          else if (count.error || count.data?.unreadable.length) count.refetch();
        },
        ...controls,
      }
    : undefined;

  return {
    read,
    /** While `isStale`, those of an earlier query, whose condition was `shownWhere`. */
    rows,
    isStale: !present,
    /** Whether `rows` have the snapshot and schema that are asked for. */
    isInScope,
    shownWhere: present ? where : last?.where,
    isSearching,
    isStopped: stopped.rows,
    readMore,
    funnel,
    controls,
  };
}

export type SearchedRows = ReturnType<typeof useSearchedRows>;
