import type { TableDetail } from "@bergscope/core/shapes";
import { useQuery } from "@tanstack/react-query";
import { request } from "./client.ts";
import { tableKey } from "./query.ts";

/** `depth` follows that many older logs. The table's last history stays while the next loads. */
export const useHistory = (table: TableDetail, depth = 0) =>
  useQuery({
    queryKey: tableKey(table, "history", depth),
    queryFn: ({ signal }) =>
      request("GET /tables/:id/history", {
        param: table,
        query: { depth, schemas: "none" },
        signal,
      }),
    placeholderData: (last, query) =>
      tableKey(table).every((part, index) => query?.queryKey[index] === part) ? last : undefined,
  });
