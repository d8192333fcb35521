import type { FilePage, ManifestPage, TableDetail } from "@bergscope/core/shapes";
import { keepPreviousData, skipToken, useInfiniteQuery, useQuery } from "@tanstack/react-query";
import { baseName } from "../lib/file-names.ts";
import { request } from "./client.ts";
import { tableKey } from "./query.ts";

/** A version by its file's name, or a snapshot by its id. Neither means the current version. */
export type Moment = { version?: string; snapshot?: string };

/** A file by its recorded path. A deletion vector also has an offset. */
export type NodeAddress = { path: string; manifest?: string; offset?: string };

/** The last reply stays while the next loads, so `at` says which moment it is about. */
function useAtMoment<Reply, Query extends object>(
  table: TableDetail,
  moment: Moment,
  query: Query | undefined,
  read: (query: Moment & Query, signal: AbortSignal) => Promise<Reply>,
) {
  return useQuery({
    queryKey: tableKey(table, "tree", moment, query),
    queryFn: query
      ? async ({ signal, queryKey: [, , , metadataFile] }) => ({
          ...(await read({ ...moment, ...query }, signal)),
          at: `${moment.version ?? baseName(metadataFile)} ${moment.snapshot}`,
        })
      : skipToken,
    // A node of the current version may be no part of the next.
    meta: { isHeld: query && "path" in query && !moment.version && !moment.snapshot },
    placeholderData: keepPreviousData,
  });
}

export const useTree = (table: TableDetail, moment: Moment, earlier: number) =>
  useAtMoment(table, moment, { earlier }, (query, signal) =>
    request("GET /tables/:id/tree", { param: table, query, signal }),
  );

export const useInspection = (table: TableDetail, moment: Moment, node?: NodeAddress) =>
  useAtMoment(table, moment, node, (query, signal) =>
    request("GET /tables/:id/tree/node", { param: table, query, signal }),
  );

function usePages<Page extends { next: string | null }>(
  table: TableDetail,
  subject: object,
  read: (cursor: string | null, signal: AbortSignal) => Promise<Page>,
) {
  return useInfiniteQuery({
    queryKey: tableKey(table, "tree-pages", subject),
    queryFn: ({ pageParam: cursor, signal }) => read(cursor, signal),
    initialPageParam: null as string | null,
    getNextPageParam: (page) => page.next,
  });
}

/** The manifests of a group, or the files of a manifest. */
export const useMembers = (
  table: TableDetail,
  moment: Moment,
  of: { group: string } | { manifest: string },
) =>
  usePages<ManifestPage | FilePage>(table, { ...moment, ...of }, (cursor, signal) =>
    "group" in of
      ? request("GET /tables/:id/tree/manifests", {
          param: table,
          query: { ...moment, ...of, cursor },
          signal,
        })
      : request("GET /tables/:id/tree/files", {
          param: table,
          query: { ...moment, ...of, cursor },
          signal,
        }),
  );

export const useFileSearch = (table: TableDetail, moment: Moment, text: string) =>
  usePages(table, { ...moment, text }, (cursor, signal) =>
    request("GET /tables/:id/tree/search", {
      param: table,
      query: { ...moment, text, cursor },
      signal,
    }),
  );
