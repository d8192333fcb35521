import type { SnapshotList, TableDetail } from "@bergscope/core/shapes";
import { useQuery } from "@tanstack/react-query";
import { request } from "./client.ts";
import { tableKey, tablePath } from "./query.ts";

/** Oldest first. */
export const useSnapshots = (table: TableDetail) =>
  useQuery({
    queryKey: tableKey(table, "snapshots"),
    queryFn: async ({ signal }) =>
      (await request<SnapshotList>(tablePath(table.id, "/snapshots"), { signal })).snapshots,
  });
