import type { TableDetail } from "@bergscope/core/shapes";
import { request } from "./client.ts";
import { queryClient, tablePath } from "./query.ts";
import { refreshTableList, setTableDetail } from "./tables.ts";

async function listed(reply: Promise<TableDetail>): Promise<TableDetail> {
  const table = await reply;
  await refreshTableList();
  return table;
}

export const createTable = (sql: string, namespace?: string[]) =>
  listed(request("/tables", { body: { sql, namespace } }));

export const rehearseTable = (id: string) =>
  listed(request(tablePath(id, "/rehearsals"), { method: "POST" }));

export async function resetTable(id: string): Promise<void> {
  setTableDetail(await request(tablePath(id, "/reset"), { method: "POST" }));
  // Later commits reuse the names of the metadata files that are now gone.
  await queryClient.resetQueries({
    queryKey: ["table", id],
    predicate: ({ queryKey }) => queryKey[2] !== "detail",
  });
}

export async function deleteTable(id: string): Promise<void> {
  await request(tablePath(id), { method: "DELETE" });
  await refreshTableList();
}

/** Call once nothing shows a deleted table: a new one of its name would get its id. */
export const forgetTable = (id: string) => queryClient.removeQueries({ queryKey: ["table", id] });
