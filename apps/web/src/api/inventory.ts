import type { Inventory } from "@bergscope/core/shapes";
import { keepPreviousData, skipToken, useQuery } from "@tanstack/react-query";
import { useRef } from "react";
import { request } from "./client.ts";
import { INVENTORY_KEY, queryClient } from "./query.ts";

const POLL_MS = 400;
/** Ids are long, and they travel in the address. */
const MOST_URGENT = 20;

function merged(last: Inventory | undefined, reply: Inventory): Inventory {
  if (!last || reply.isWhole) return reply;
  if (!reply.tables.length) return { ...reply, tables: last.tables };
  const byId = new Map([...last.tables, ...reply.tables].map((table) => [table.id, table]));
  return { ...reply, tables: [...byId.values()] };
}

/** Every table, filling in until all are read. Those whose ids are put in `urgent` are read first. */
export function useInventory(changes: number) {
  const urgent = useRef<string[]>([]);
  const queryKey = [...INVENTORY_KEY, changes];
  const query = useQuery({
    queryKey,
    async queryFn({ signal }) {
      const last = queryClient.getQueryData<Inventory>(queryKey);
      const first = urgent.current.slice(0, MOST_URGENT);
      const query = { after: last?.revision, changes, first };
      return merged(last, await request("GET /inventory", { query, signal }));
    },
    staleTime: 0,
    placeholderData: keepPreviousData,
    refetchInterval: ({ state }) => !state.error && !state.data?.recent.complete && POLL_MS,
  });
  return { ...query, urgent };
}

/** Has every source listed and read again. A failure shows in the read that follows. */
export async function refreshInventory(): Promise<void> {
  const query = { fresh: "true", changes: 0 };
  await request("GET /inventory", { query }).catch(() => {});
  await queryClient.invalidateQueries({ queryKey: INVENTORY_KEY });
}

/** It is asked again whenever `progress` changes. A reply says which text it answers. */
export const useSearch = (q: string, limit: number, progress: string) =>
  useQuery({
    queryKey: ["search", q, limit, progress],
    queryFn: q
      ? async ({ signal }) => ({
          ...(await request("GET /search", { query: { q, limit }, signal })),
          q,
        })
      : skipToken,
    placeholderData: keepPreviousData,
    refetchInterval: ({ state }) => !state.error && state.data?.complete === false && POLL_MS,
    gcTime: 0,
  });
