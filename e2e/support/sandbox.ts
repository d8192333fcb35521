import { readdir, readFile, writeFile } from "node:fs/promises";
import { join } from "node:path";
import type { TableDetail } from "@bergscope/core/shapes";
import { expect, type Page } from "@playwright/test";
import type { Server } from "./server.ts";

/** Makes a sandbox table by a script, and gives ways to change it as other writers or accidents would. */
export async function sandboxTable({ request }: Page, server: Server, sql: string) {
  async function post(path: string, data: object) {
    const reply = await request.post(`${server.url}/api/v1/tables${path}`, { data });
    expect(reply.ok(), await reply.text()).toBe(true);
    return (await reply.json()) as TableDetail;
  }
  let table = await post("", { sql });
  return {
    viewUrl: (view: string) => `${server.url}/#/tables/${table.id}/${view}`,
    /** All of the statements in one version. */
    async commit(statements: string) {
      table = await post(`/${table.id}/commits`, { base: table.base, sql: statements });
    },
    /** Takes the version that is there now as the base of the next commit. */
    async catchUp() {
      table = await (
        await request.get(`${server.url}/api/v1/tables/${table.id}?fresh=true`)
      ).json();
    },
    async files(pattern: RegExp) {
      const paths = await readdir(table.folder, { recursive: true });
      return paths.filter((path) => pattern.test(path)).map((path) => join(table.folder, path));
    },
    /** Edits the current metadata file. Long ids pass through as text, so that they stay exact. */
    async editMetadata<Json>(edit: (json: Json) => void) {
      const file = join(table.folder, table.metadataFile);
      const text = await readFile(file, "utf8");
      const json = JSON.parse(text.replace(/(:\s*)(\d{16,})/g, '$1"long $2"'));
      edit(json);
      await writeFile(file, JSON.stringify(json).replace(/"long (\d+)"/g, "$1"));
    },
  };
}

/** A script for a table `t` with this many data files of one row each. */
export function manyFiles(count: number): string {
  const rows = Array.from({ length: count }, (_, at) => `(${at}, 'x')`);
  return `CREATE TABLE t (k INT, v STRING) PARTITIONED BY (k); INSERT INTO t VALUES ${rows};`;
}
