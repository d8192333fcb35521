import type { SourceList } from "@bergscope/core/shapes";
import { queryOptions, useMutation, useQuery } from "@tanstack/react-query";
import { IS_STATIC } from "../host/kind.ts";
import { ApiError, type Input, request } from "./client.ts";
import { INVENTORY_KEY, queryClient } from "./query.ts";
import { LISTING_FRESH_MS, refreshTableList } from "./tables.ts";

export type Source = Input<"POST /sources">["json"];

/** One page of what lies directly in a catalog's namespace. */
export interface PageAddress {
  catalogId: string;
  namespace: string[];
  cursor?: string;
}

const NO_SERVER: SourceList = {
  catalogs: [],
  configured: [],
  canOpen: false,
  opened: [],
  startTableId: null,
};

export const useSources = () =>
  useQuery({
    queryKey: ["sources"],
    queryFn: ({ signal }) => (IS_STATIC ? NO_SERVER : request("GET /sources", { signal })),
  });

export const contentsQuery = ({ catalogId, namespace, cursor }: PageAddress) =>
  queryOptions({
    queryKey: ["contents", catalogId, namespace, cursor],
    staleTime: LISTING_FRESH_MS,
    queryFn: ({ signal }) =>
      request("GET /sources/:id/contents", {
        param: { id: catalogId },
        query: { level: namespace, cursor },
        signal,
      }),
  });

/** Reads every listing again. It does not wait for those of catalogs, which may take long. */
export function refreshListings() {
  queryClient.invalidateQueries({ queryKey: ["contents"] });
  return Promise.all([
    refreshTableList(),
    queryClient.invalidateQueries({ queryKey: ["sources"] }),
  ]);
}

export const useOpenSource = () =>
  useMutation({
    mutationFn: (body: Source) => request("POST /sources", { json: body }),
    // What was sent may hold a secret.
    gcTime: 0,
    onSuccess: refreshListings,
  });

export const useRemoveSource = (onSettled: () => Promise<void>) =>
  useMutation({
    mutationFn: (id: string) =>
      request("DELETE /sources/opened/:id", { param: { id } }).catch((error) => {
        // Another tab, or a request whose reply was lost, got there first.
        if (!(error instanceof ApiError && error.problem.code === "source_not_open")) throw error;
      }),
    onSettled: () => Promise.all([onSettled(), refreshListings()]),
  });

/** What is found joins the listings of its catalog. */
export const useOpenByName = (id: string, level: string[]) =>
  useMutation({
    mutationFn: (name: string) =>
      request("GET /sources/:id/named", { param: { id }, query: { level, name } }),
    onSuccess() {
      queryClient.invalidateQueries({ queryKey: ["contents", id] });
      queryClient.invalidateQueries({ queryKey: INVENTORY_KEY });
    },
  });
