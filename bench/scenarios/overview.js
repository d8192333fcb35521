import assert from "node:assert/strict";
import { withBergscope } from "../bergscope.js";
import { interleave, measured } from "../measure.js";
import { atMost, grid, size, time, times } from "../report.js";
import { LAYOUTS, table } from "../tables.js";

const FILES = 1_000_000;

/** Each gives the data files and the rows that it found. */
const READS = {
  Census: async (opened) => opened.get("/columns"),
  async Overview(opened) {
    const { counted, isPartial } = await opened.get("/overview");
    assert(!isPartial, "The overview left files out");
    return { dataFiles: counted.files, records: counted.records };
  },
  "Overview's totals": async (opened) => (await opened.get("/overview?manifestLimit=0")).totals,
};

export async function overview(rounds) {
  const cases = [];
  for (const layout of LAYOUTS) {
    const folder = await table(`files-1m-${layout}`);
    cases.push(...Object.keys(READS).map((read) => ({ layout, folder, read })));
  }
  let rows;
  const results = await interleave(rounds, cases, async ({ folder, read }) => {
    const { answer, ...cost } = await withBergscope(({ pid, open }) =>
      measured(pid, async () => READS[read](await open(folder))),
    );
    rows ??= answer.records;
    assert.deepEqual([answer.dataFiles, answer.records], [FILES, rows], `${read} of ${folder}`);
    return cost;
  });
  const wallOf = (layout, read) => results.find((r) => r.layout === layout && r.read === read).wall;
  const figures = grid(
    ["Layout", "Read", "Time", "CPU", "Peak memory"],
    results.map(({ layout, read, wall, cpu, memory }) => [
      layout,
      read,
      time(wall),
      time(cpu),
      size(memory),
    ]),
  );
  const targets = LAYOUTS.flatMap((layout) => [
    atMost(
      `Overview ÷ census: ${layout}`,
      wallOf(layout, "Overview") / wallOf(layout, "Census"),
      1.5,
      times,
    ),
    atMost(`Overview's totals: ${layout}`, wallOf(layout, "Overview's totals"), 500, time),
  ]);
  return { title: "A cold overview of 1,000,000 files", figures, targets };
}
