// Apart from previews, whose code the first load can do without: any table may have a commit to settle.
import type { TableDetail } from "@bergscope/core/shapes";
import type { ChangeBody } from "./changes.ts";
import { request } from "./client.ts";

export const commitChanges = (table: TableDetail, edit: ChangeBody, commitId?: string) =>
  request("POST /tables/:id/commits", {
    param: table,
    json: { base: table.base, commitId, ...edit },
  });

export const settleCommit = ({ id }: TableDetail, commitId: string) =>
  request("POST /tables/:id/commits/:commitId/settle", { param: { id, commitId } });
