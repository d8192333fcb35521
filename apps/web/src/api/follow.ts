import type { TableDetail } from "@bergscope/core/shapes";
import { hashKey, type InfiniteData, type Query } from "@tanstack/react-query";
import { useCallback, useEffect, useState } from "react";
import { IS_STATIC } from "../host/kind.ts";
import { queryClient, tableKey } from "./query.ts";
import { cachedTableDetail, fetchTableDetail, setTableDetail } from "./tables.ts";

const EVERY_MS = 2000;
const LONGEST_PAUSE_MS = 60_000;
/** The pause is this many times as long as the last look took, so that a slow source is spared. */
const SPARING = 4;
const READ_AHEAD_ROUNDS = 3;

/** The versions that the page came upon by itself, and not by something that the user did. */
const unasked = new WeakSet<TableDetail>();

/** The same for two versions with one schema. */
export const schemaBase = ({ base }: { base: string }) => base.replace(/_.*/, "");

function readAgain({ options, state }: Query, queryKey: unknown[]) {
  const moved = { ...options, queryKey, queryHash: hashKey(queryKey) };
  if (!("getNextPageParam" in options)) return queryClient.prefetchQuery(moved);
  const pages = (state.data as InfiniteData<unknown> | undefined)?.pages.length ?? 1;
  type Paged = Parameters<typeof queryClient.prefetchInfiniteQuery>[0];
  return queryClient.prefetchInfiniteQuery({ ...moved, pages } as unknown as Paged);
}

/** Reads what is on screen for the next version too, so that moving there shows no loading state. */
async function readAhead(shown: TableDetail, next: TableDetail, signal: AbortSignal) {
  const cache = queryClient.getQueryCache();
  const prefix = tableKey(shown);
  const keyOf = ({ queryKey }: Query) => [...tableKey(next), ...queryKey.slice(prefix.length)];
  // The user may ask for something else meanwhile.
  for (let round = 0; round < READ_AHEAD_ROUNDS && !signal.aborted; round++) {
    const missing = cache
      .findAll({ queryKey: prefix, type: "active" })
      .filter((query) => !query.meta?.isHeld && !cache.get(hashKey(keyOf(query))));
    await Promise.all(missing.map((query) => readAgain(query, keyOf(query))));
  }
}

async function look(id: string, signal: AbortSignal): Promise<void> {
  const shown = cachedTableDetail(id);
  // A commit of the user's own must not be taken for someone else's.
  const isUndisturbed = () =>
    !signal.aborted && !queryClient.isMutating() && cachedTableDetail(id) === shown;
  if (!shown || !isUndisturbed()) return;
  const next = await fetchTableDetail(id, signal);
  if (JSON.stringify(next) === JSON.stringify(shown) || !isUndisturbed()) return;
  if (schemaBase(next) === schemaBase(shown)) next.schema = shown.schema;
  // After a reset, the questions on screen may no longer make sense.
  if (next.uuid === shown.uuid && shown.schemaIds.every((each) => next.schemaIds.includes(each)))
    await readAhead(shown, next, signal);
  if (!isUndisturbed()) return;
  unasked.add(next);
  setTableDetail(next);
  queryClient.removeQueries({
    queryKey: ["table", id, shown.uuid],
    predicate: (query) => query.queryKey[3] !== next.metadataFile && !query.getObserversCount(),
  });
}

/** Follows other writers' commits while the tab is visible. Gives the error while that keeps failing. */
export function useFollowing(id: string): Error | undefined {
  const [failure, setFailure] = useState<{ id: string; error: Error }>();
  useEffect(() => {
    if (IS_STATIC) return;
    const stop = new AbortController();
    let failures = 0;
    let timer = setTimeout(tick, EVERY_MS);
    async function tick() {
      const start = performance.now();
      try {
        if (!document.hidden) {
          await look(id, stop.signal);
          failures = 0;
          setFailure(undefined);
        }
      } catch (error) {
        if (++failures > 1 && error instanceof Error) setFailure({ id, error });
      }
      const pause = Math.max(EVERY_MS * 2 ** failures, (performance.now() - start) * SPARING);
      if (!stop.signal.aborted) timer = setTimeout(tick, Math.min(pause, LONGEST_PAUSE_MS));
    }
    return () => {
      stop.abort();
      clearTimeout(timer);
    };
  }, [id]);
  return failure?.id === id ? failure.error : undefined;
}

/**
 * The table without other writers' later commits, for as long as `subject` stays the same, and a
 * way to catch up. Give the queries that use it `meta: { isHeld: true }`.
 */
export function useHeld(table: TableDetail, subject: string): [TableDetail, () => void] {
  const [held, setHeld] = useState({ table, subject });
  const catchUp = useCallback(() => setHeld({ table, subject }), [table, subject]);
  const moves = held.subject !== subject || (held.table !== table && !unasked.has(table));
  if (moves) catchUp();
  return [moves ? table : held.table, catchUp];
}
