import type { TableDetail } from "@bergscope/core/shapes";
import { useQuery } from "@tanstack/react-query";
import { request } from "./client.ts";
import { tableKey } from "./query.ts";

/** Oldest first. */
export const useSnapshots = (table: TableDetail) =>
  useQuery({
    queryKey: tableKey(table, "snapshots"),
    queryFn: async ({ signal }) =>
      (await request("GET /tables/:id/snapshots", { param: table, signal })).snapshots,
  });
