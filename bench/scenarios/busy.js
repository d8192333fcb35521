import assert from "node:assert/strict";
import { setTimeout as sleep } from "node:timers/promises";
import { withBergscope } from "../bergscope.js";
import { interleave, median, quantile, timed, usageOf } from "../measure.js";
import { atMost, grid, time } from "../report.js";
import { LAYOUTS, table } from "../tables.js";

const REQUESTS = { Table: (opened) => opened.get(), Preview: (opened) => opened.preview() };
const SAMPLES = 20;
const PAUSE_MS = 50;
const QUIET = { windowMs: 200, cpuMs: 20, stepMs: 20 };

/** Requests go out on a schedule, answered or not, so that a stall counts for all that it delays. */
async function latencies(ask) {
  const walls = Array.from({ length: SAMPLES }, async (_, at) => {
    await sleep(at * PAUSE_MS);
    return (await timed(ask)).wall;
  });
  return Promise.all(walls);
}

/** The time until a window begins in which the process hardly runs. */
async function timeToQuiet(pid) {
  const began = performance.now();
  const seen = [];
  for (; ; await sleep(QUIET.stepMs)) {
    const now = { at: performance.now() - began, cpu: usageOf(pid).cpu };
    if (Number.isNaN(now.cpu)) return now.cpu;
    const then = seen.findLast(({ at }) => now.at - at >= QUIET.windowMs);
    if (then && now.cpu - then.cpu <= QUIET.cpuMs) return then.at;
    seen.push(now);
  }
}

async function disturb({ layout, request }) {
  const folder = await table(`files-1m-${layout}`);
  return withBergscope(async ({ pid, open }) => {
    const opened = await open(folder);
    const ask = () => REQUESTS[request](opened);
    await ask();
    const idle = median(await latencies(ask));
    const cancel = new AbortController();
    const census = opened.get("/columns", cancel.signal).catch((error) => error);
    const during = await latencies(ask);
    cancel.abort();
    const stop = await timeToQuiet(pid);
    const outcome = await census;
    assert(
      outcome.name === "AbortError",
      `The census ended before it was cancelled. ${outcome.message ?? ""}`,
    );
    return { idle, usual: median(during), slow: quantile(during, 0.95), stop };
  });
}

export async function busy(rounds) {
  const cases = LAYOUTS.flatMap((layout) =>
    Object.keys(REQUESTS).map((request) => ({ layout, request })),
  );
  const results = await interleave(rounds, cases, disturb);
  const slowestStop = Math.max(...results.map(({ stop }) => stop));
  return {
    title: "Other requests during a census of 1,000,000 files",
    figures: grid(
      [
        "Layout",
        "Request",
        "Idle",
        "During, median",
        "During, 95th percentile",
        "Stop after cancel",
      ],
      results.map((r) => [r.layout, r.request, ...[r.idle, r.usual, r.slow, r.stop].map(time)]),
    ),
    targets: [
      ...results.map(({ layout, request, idle, slow }) =>
        atMost(`${request} request during a census: ${layout}`, slow, 2 * idle + 20, time),
      ),
      atMost("A cancelled census stops", slowestStop, 1000, time),
    ],
  };
}
