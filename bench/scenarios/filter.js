import assert from "node:assert/strict";
import { statSync } from "node:fs";
import { withBergscope } from "../bergscope.js";
import { interleave, measured, start, timed } from "../measure.js";
import { java, python } from "../peers.js";
import { ask } from "../readers.js";
import { atLeast, atMost, grid, percent, size, time, times } from "../report.js";
import { withStorage } from "../storage.js";
import { LAYOUTS, table } from "../tables.js";

/** Within the bounds of about one file in two hundred. */
const SESSION = "00a0000000000000";
const OTHER_COLUMN = "user_id = 20000000";
const ONE_DAY = "event_time >= '2024-10-05' AND event_time < '2024-10-06'";
const KEY = 1_234_567;
const WARM_UP_RUNS = 3;

const where = (condition) => `?where=${encodeURIComponent(condition)}`;
const keptBy = async (opened, condition) =>
  (await opened.get(`/scan${where(condition)}`)).files.matched;

const bergscope = (folder) =>
  withBergscope(async ({ pid, open }) => {
    let opened;
    const first = await measured(pid, async () => {
      opened = await open(folder);
      return keptBy(opened, `session_id = '${SESSION}'`);
    });
    return { ...first, second: (await timed(() => keptBy(opened, OTHER_COLUMN))).wall };
  });

const cold = (name) => async (folder) => {
  const peer = await start(python("planning.py", name, SESSION));
  return ask(peer, folder).finally(peer.stop);
};

export async function planning(rounds) {
  const folders = {};
  for (const layout of LAYOUTS) folders[layout] = await table(`files-100k-${layout}`);
  const jvm = await start(java("256m", "Planning", SESSION));
  const planners = {
    Bergscope: bergscope,
    PyIceberg: cold("pyiceberg"),
    DuckDB: cold("duckdb"),
    "Iceberg Java, warm": (folder) => ask(jvm, folder),
  };
  let expected;
  for (let run = 0; run < WARM_UP_RUNS; run++)
    for (const layout of LAYOUTS) expected = (await ask(jvm, folders[layout])).answer;
  const cases = LAYOUTS.flatMap((layout) =>
    Object.keys(planners).map((name) => ({ layout, name })),
  );
  const results = await interleave(rounds, cases, async ({ layout, name }) => {
    const { answer, ...cost } = await planners[name](folders[layout]);
    assert.equal(answer, expected, `${name} keeps other files than Iceberg Java.`);
    return cost;
  }).finally(jvm.stop);
  const find = (layout, name) =>
    results.find((each) => each.layout === layout && each.name === name);
  const lead = (layout, name) => find(layout, name).wall / find(layout, "Bergscope").wall;
  return {
    title: `Planning a filter that keeps ${expected} of 100,000 files`,
    figures: grid(
      ["Layout", "Planner", "Time", "CPU", "Time ÷ Bergscope's", "Peak memory", "A second filter"],
      results.map(({ layout, name, wall, cpu, memory, second }) => [
        ...[layout, name, time(wall), time(cpu), times(lead(layout, name)), size(memory)],
        second ? time(second) : "",
      ]),
    ),
    targets: LAYOUTS.flatMap((layout) => {
      const { wall, memory, second } = find(layout, "Bergscope");
      return [
        ...Object.entries({ PyIceberg: 12, DuckDB: 1, "Iceberg Java, warm": 1 }).map(
          ([name, least]) =>
            atLeast(
              `Planning, speed over that of ${name}: ${layout}`,
              lead(layout, name),
              least,
              times,
            ),
        ),
        atMost(`Planning, peak memory: ${layout}`, memory, 400e6, size),
        atMost(`A second filter against the first: ${layout}`, second / wall, 0.2, times),
      ];
    }),
  };
}

export async function partitionFilter(rounds) {
  const cases = LAYOUTS.map((layout) => ({ layout }));
  const results = await interleave(rounds, cases, async ({ layout }) => {
    async function on(files) {
      const folder = await table(`files-${files}-${layout}`);
      const { answer, wall } = await withBergscope(({ open }) =>
        timed(async () => keptBy(await open(folder), ONE_DAY)),
      );
      assert.equal(answer, 10_000);
      return wall;
    }
    return { small: await on("100k"), large: await on("1m") };
  });
  return {
    title: "Planning a filter on one partition of 10,000 files",
    figures: grid(
      ["Layout", "100,000 files", "1,000,000 files"],
      results.map(({ layout, small, large }) => [layout, time(small), time(large)]),
    ),
    targets: results.map(({ layout, small, large }) =>
      atMost(`A partition filter, ten times the files: ${layout}`, large / small, 2, times),
    ),
  };
}

export async function oneKey() {
  const { answer, reads, requests } = await withStorage(
    await table("sorted-500mb"),
    {},
    ({ url, watch }) =>
      withBergscope(async ({ open }) => {
        const opened = await open(url);
        return watch(() => timed(() => opened.get(`/rows${where(`event_id = ${KEY}`)}`)));
      }),
  );
  assert.deepEqual(
    [answer.answer.rows.map(({ values }) => values[0]), answer.answer.next],
    [[`${KEY}`], null],
  );
  const data = reads.filter(({ name }) => name.endsWith(".parquet"));
  const bytes = data.reduce((sum, read) => sum + read.bytes, 0);
  const share = bytes / statSync(data[0].file).size;
  return {
    title: "One key in a sorted file of 500 MB",
    figures: grid(
      ["Time", "Requests", "Read", "Share"],
      [[time(answer.wall), requests, size(bytes), percent(share)]],
    ),
    targets: [atMost("One key, share of the file read", share, 0.02, percent)],
  };
}
