import type { TableDetail } from "@bergscope/core/shapes";
import { QueryClient } from "@tanstack/react-query";

export const queryClient = new QueryClient({
  defaultOptions: {
    queries: {
      // A key names one metadata file, and Iceberg files never change.
      staleTime: Number.POSITIVE_INFINITY,
      // Sharing compares with ===, so it would keep an old 0 in place of a new -0.
      structuralSharing: false,
      retry: false,
      // The API is on this machine, which need not be online.
      networkMode: "always",
    },
    mutations: { networkMode: "always" },
  },
});

/** The key for anything read from a table. It changes with each commit, so everything refreshes. */
export const tableKey = (table: TableDetail, ...parts: unknown[]) =>
  ["table", table.id, table.uuid, table.metadataFile, ...parts] as const;

export const INVENTORY_KEY = ["inventory"];
