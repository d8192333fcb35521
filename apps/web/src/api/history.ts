import type { History, TableDetail } from "@bergscope/core/shapes";
import { useQuery } from "@tanstack/react-query";
import { request } from "./client.ts";
import { tableKey, tablePath } from "./query.ts";

/** `depth` follows that many older logs. The table's last history stays while the next loads. */
export const useHistory = (table: TableDetail, depth = 0) =>
  useQuery({
    queryKey: tableKey(table, "history", depth),
    queryFn: ({ signal }) =>
      request<History>(tablePath(table.id, "/history"), {
        query: { depth, schemas: "none" },
        signal,
      }),
    placeholderData: (last, query) =>
      tableKey(table).every((part, index) => query?.queryKey[index] === part) ? last : undefined,
  });
