import type { Contents, SourceList, TableList } from "@bergscope/core/shapes";
import { queryOptions, useMutation, useQuery } from "@tanstack/react-query";
import { IS_STATIC } from "../host/kind.ts";
import { request } from "./client.ts";
import { queryClient } from "./query.ts";
import { LISTING_FRESH_MS, refreshTableList } from "./tables.ts";

export type Source = { location: string } | { catalog: string; properties?: object };

/** One page of what lies directly in a catalog's namespace. */
export interface PageAddress {
  catalogId: string;
  namespace: string[];
  cursor?: string;
}

const NO_SERVER: SourceList = { catalogs: [], configured: [], canOpen: false };

export const useSources = () =>
  useQuery({
    queryKey: ["sources"],
    queryFn: ({ signal }) => (IS_STATIC ? NO_SERVER : request<SourceList>("/sources", { signal })),
  });

export const contentsQuery = ({ catalogId, namespace, cursor }: PageAddress) =>
  queryOptions({
    queryKey: ["contents", catalogId, namespace, cursor],
    staleTime: LISTING_FRESH_MS,
    queryFn({ signal }) {
      const query = new URLSearchParams(namespace.map((level) => ["level", level]));
      if (cursor) query.set("cursor", cursor);
      const path = `/sources/${encodeURIComponent(catalogId)}/contents?${query}`;
      return request<Contents>(path, { signal });
    },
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
    mutationFn: (body: Source) => request<TableList>("/sources", { body }),
    // What was sent may hold a secret.
    gcTime: 0,
    onSuccess: refreshListings,
  });
