import { rmSync } from "node:fs";
import { expect, test } from "vitest";
import { openApi } from "./support.ts";

async function filtered(where) {
  const api = await openApi();
  const table = await api.create(`CREATE TABLE t (day date, id bigint) PARTITIONED BY (month(day));
    INSERT INTO t VALUES ('2026-01-05', 1);
    INSERT INTO t VALUES ('2026-02-05', 2), ('2026-03-05', 3), ('2026-03-06', 4), ('2026-04-05', 9)`);
  const query = `where=${encodeURIComponent(where)}`;
  return { table, query, get: (route) => api.get(`${table.path}/${route}?${query}&fresh=true`) };
}

test("rows, their count and the scan agree, and the scan opens no data file", async () => {
  const { table, query, get } = await filtered("day >= '2026-03-01' AND id < 5");
  expect(await table.values(query, 1)).toEqual([
    ["2026-03-05", "3"],
    ["2026-03-06", "4"],
  ]);
  expect((await get("rows/count")).body).toMatchObject({ count: 2, filesDone: 1, next: null });
  const { body: scan } = await get("scan");
  expect(scan).toMatchObject({
    manifests: { total: 2, matched: 1 },
    files: { total: 4, inManifests: 3, inPartitions: 2, matched: 1 },
  });

  rmSync(`${(await table.detail()).folder}/data`, { recursive: true });
  expect((await get("scan")).body).toEqual(scan);
  expect((await get("rows/count")).status).not.toBe(200);
});

test("an alternative that is never true is not given as the reason", async () => {
  const { body } = await (await filtered("id = NULL OR id = 9")).get("scan");
  expect(body.skipped).toMatchObject([
    { count: 3, reason: { by: "statistics", condition: "id = 9" } },
  ]);
});

test("each route refuses a bad condition at its place", async () => {
  const [unknown, broken] = [await filtered("id = one"), await filtered("id = 1 2")];
  for (const route of ["rows", "rows/count", "scan"]) {
    expect(await unknown.get(route)).toMatchObject({
      status: 400,
      body: { error: { span: { start: 5, end: 8 } } },
    });
    expect(await broken.get(route)).toMatchObject({
      status: 400,
      body: { error: { params: { offset: 7 } } },
    });
  }
});
