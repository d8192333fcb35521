import type { Page } from "@playwright/test";
import { sandboxTable } from "./sandbox.ts";
import type { Server } from "./server.ts";

const COLUMNS = "id BIGINT, status STRING, a INT, b INT, c INT, d INT, e INT, f INT, g INT";
const insert = (...rows: string[]) =>
  `INSERT INTO t VALUES ${rows.map((row) => `(${row}, 0, 0, 0, 0, 0, 0, 0)`)}`;
const OLD_ROWS = ["1, 'paid'", "2, 'test'", "9007199254740993, 'paid'"];

/** Three snapshots that share no file: the tag `old`, its rows again as `compacted`, and main. */
export async function overwritten(page: Page, server: Server) {
  const table = await sandboxTable(
    page,
    server,
    `CREATE TABLE t (${COLUMNS}); ${insert(...OLD_ROWS)}`,
  );
  for (const [tag, rows] of [
    ["old", OLD_ROWS.toReversed()],
    ["compacted", ["1, 'paid'", "3, '=新'", "9007199254740993, 'refunded'"]],
  ] as const) {
    await table.editMetadata<{ refs: Record<string, object>; "current-snapshot-id": number }>(
      (json) => {
        const { main, ...others } = json.refs;
        json.refs = { ...others, [tag]: { ...main, type: "tag" } };
        json["current-snapshot-id"] = -1;
      },
    );
    await table.catchUp();
    await table.commit(insert(...rows));
  }
  return table;
}
