import type { TableDetail } from "@bergscope/core/shapes";
import { type Input, request } from "./client.ts";
import { queryClient } from "./query.ts";
import { refreshTableList, setTableDetail } from "./tables.ts";

async function listed(reply: Promise<TableDetail>): Promise<TableDetail> {
  const table = await reply;
  await refreshTableList();
  return table;
}

export type Creation = Input<"POST /tables">["json"];

export const createTable = (json: Creation) => listed(request("POST /tables", { json }));

export const rehearseTable = (id: string) =>
  listed(request("POST /tables/:id/rehearsals", { param: { id } }));

export async function resetTable(id: string): Promise<void> {
  setTableDetail(await request("POST /tables/:id/reset", { param: { id } }));
  // Later commits reuse the names of the metadata files that are now gone.
  await queryClient.resetQueries({
    queryKey: ["table", id],
    predicate: ({ queryKey }) => queryKey[2] !== "detail",
  });
}

export async function deleteTable(id: string): Promise<void> {
  await request("DELETE /tables/:id", { param: { id } });
  await refreshTableList();
}

/** Call once nothing shows a deleted table: a new one of its name would get its id. */
export const forgetTable = (id: string) => queryClient.removeQueries({ queryKey: ["table", id] });
