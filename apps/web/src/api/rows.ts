import { fieldsById } from "@bergscope/core/pure";
import type { Rows, TableDetail } from "@bergscope/core/shapes";
import { keepPreviousData, useInfiniteQuery } from "@tanstack/react-query";
import { request } from "./client.ts";
import { tableKey } from "./query.ts";

export type RowsQuery = {
  [Name in "snapshot" | "ref" | "asOf" | "schema" | "file" | "manifest" | "where"]?: string;
};

/** A page of a very wide table has fewer rows, since all of it is parsed at once. */
const pageSize = ({ schema }: TableDetail) => (fieldsById(schema).size > 200 ? 80 : 200);

/** What several reads have to say, each thing once. */
export function problemsOf(reads: readonly Rows[]) {
  const distinct = (list: "unreadable" | "notices") => [
    ...new Map(reads.flatMap((read) => read[list]).map((each) => [each.message, each])).values(),
  ];
  return { unreadable: distinct("unreadable"), notices: distinct("notices") };
}

/** Pages of one read as a single Rows. Each page numbers its files afresh. */
export function mergePages([first, ...rest]: Rows[]): Rows | undefined {
  if (!first) return undefined;
  const pages = [first, ...rest];
  const files = new Map(pages.flatMap((page) => page.files).map((file) => [file.path, file]));
  const indexes = new Map([...files.keys()].map((path, index) => [path, index]));
  return {
    ...first,
    rows: pages.flatMap((page) => {
      const renumbered = page.files.map((file) => indexes.get(file.path));
      return page.rows.map((row) => ({ ...row, file: renumbered[row.file] ?? -1 }));
    }),
    files: [...files.values()],
    ...problemsOf(pages),
    next: (rest.at(-1) ?? first).next,
  };
}

const selectRows = ({ pages }: { pages: Rows[] }) => mergePages(pages);

/** All rows read so far. The last result stays, as placeholder data, while a new query loads. */
export const useRows = (
  table: TableDetail,
  query: RowsQuery,
  { isHeld = false, enabled = true } = {},
) =>
  useInfiniteQuery({
    queryKey: tableKey(table, "rows", query),
    queryFn: ({ pageParam: cursor, signal }) =>
      request("GET /tables/:id/rows", {
        param: table,
        query: { ...query, cursor, limit: pageSize(table), unreadable: "report" },
        signal,
      }),
    initialPageParam: null as string | null,
    getNextPageParam: (page) => page.next,
    select: selectRows,
    enabled,
    meta: { isHeld },
    placeholderData: keepPreviousData,
  });
