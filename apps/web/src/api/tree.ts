import type {
  FilePage,
  FileSearch,
  Inspection,
  ManifestPage,
  TableDetail,
  Tree,
} from "@bergscope/core/shapes";
import { keepPreviousData, useInfiniteQuery, useQuery } from "@tanstack/react-query";
import { baseName } from "../lib/file-names.ts";
import { request } from "./client.ts";
import { tableKey, tablePath } from "./query.ts";

/** A version by its file's name, or a snapshot by its id. Neither means the current version. */
export type Moment = { version?: string; snapshot?: string };

/** A file by its recorded path. A deletion vector also has an offset. */
export type NodeAddress = { path: string; manifest?: string; offset?: string };

type Query = Record<string, string | number | undefined>;

/** The last reply stays while the next loads, so `at` says which moment it is about. */
function useAtMoment<Reply>(table: TableDetail, route: string, moment: Moment, query?: Query) {
  return useQuery({
    queryKey: tableKey(table, route, moment, query),
    queryFn: async ({ signal, queryKey: [, , , metadataFile] }) => ({
      ...(await request<Reply>(tablePath(table.id, route), {
        query: { ...moment, ...query },
        signal,
      })),
      at: `${moment.version ?? baseName(metadataFile)} ${moment.snapshot}`,
    }),
    enabled: query !== undefined,
    // A node of the current version may be no part of the next.
    meta: { isHeld: query?.path !== undefined && !moment.version && !moment.snapshot },
    placeholderData: keepPreviousData,
  });
}

export const useTree = (table: TableDetail, moment: Moment, earlier: number) =>
  useAtMoment<Tree>(table, "/tree", moment, { earlier });

export const useInspection = (table: TableDetail, moment: Moment, node?: NodeAddress) =>
  useAtMoment<Inspection>(table, "/tree/node", moment, node);

function usePages<Page extends { next: string | null }>(
  table: TableDetail,
  route: string,
  query: Query,
) {
  return useInfiniteQuery({
    queryKey: tableKey(table, route, query),
    queryFn: ({ pageParam: cursor, signal }) =>
      request<Page>(tablePath(table.id, route), { query: { ...query, cursor }, signal }),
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
  usePages<ManifestPage | FilePage>(table, "group" in of ? "/tree/manifests" : "/tree/files", {
    ...moment,
    ...of,
  });

export const useFileSearch = (table: TableDetail, moment: Moment, text: string) =>
  usePages<FileSearch>(table, "/tree/search", { ...moment, text });
