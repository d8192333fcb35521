// Every view of every large table, in a real browser.
import { createRequire } from "node:module";
import { join } from "node:path";
import { findBrowser } from "../../scripts/browser.js";
import { ROOT } from "../../scripts/process.js";
import { withBergscope } from "../bergscope.js";
import { median } from "../measure.js";
import { atMost, grid, time } from "../report.js";
import { TABLE_NAMES, table } from "../tables.js";
import { meterOf } from "./meter.js";
import { TOURS } from "./tours.js";

const LIMITS = { taskMs: 100, elements: 4000, scriptBytes: 300_000 };
const PAGE = { viewport: { width: 1440, height: 900 }, locale: "en-US" };

const kilobytes = (bytes) => `${Math.round(bytes / 1000)} kB`;
const worstOf = (rows, figure) => rows.reduce((a, b) => (b[figure] > a[figure] ? b : a));

const mediansOf = (samples) =>
  Object.fromEntries(
    Object.keys(samples[0]).map((key) => [key, median(samples.map((it) => it[key]))]),
  );

async function launch() {
  const { chromium } = createRequire(join(ROOT, "e2e", "package.json"))("@playwright/test");
  return chromium.launch({
    executablePath: await findBrowser(),
    chromiumSandbox: process.getuid?.() !== 0,
    args: ["--disable-gpu", "--no-proxy-server"],
  });
}

/** Opens a view with nothing cached in the browser, and measures that and each step of its tour. */
async function tour(chromium, opened, view) {
  const detail = await opened.get();
  const page = await chromium.newPage(PAGE);
  try {
    const meter = meterOf(page);
    const { path } = TOURS[view];
    const url = `${opened.origin}/#/${path ? `tables/${detail.id}/${path}` : ""}`;
    const opening = await meter.measure(() => page.goto(url));
    const steps = { open: { ...opening, script: await meter.gzippedBytes() } };
    for await (const [name, act] of TOURS[view].steps(page, detail)) {
      await meter.settle();
      steps[name] = await meter.measure(act);
    }
    return steps;
  } finally {
    await page.close();
  }
}

/** One row for a view: each step's figures are medians, and the row has the worst step's. */
async function measureView(chromium, opened, view, rounds) {
  const tours = [];
  while (tours.length < rounds) tours.push(await tour(chromium, opened, view));
  const [opening, ...steps] = Object.keys(tours[0]).map((step) => ({
    step,
    ...mediansOf(tours.map((each) => each[step])),
  }));
  for (const { step, wall, cpu, elements } of [opening, ...steps]) {
    console.error(`  ${view}, ${step}: ${time(wall)}, ${time(cpu)} of CPU, ${elements} elements`);
  }
  return {
    view,
    opening,
    script: opening.script,
    elements: worstOf([opening, ...steps], "elements").elements,
    wall: worstOf(steps, "wall").wall,
    cpu: worstOf(steps, "cpu").cpu,
    step: worstOf(steps, "cpu").step,
  };
}

const HEAD = ["Table", "View", "Elements", "Longest task", "CPU", "In", "Opening", "CPU", "Script"];

const cellsOf = ({ name, view, elements, wall, cpu, step, opening, script }) => [
  ...[name, view, elements, time(wall), time(cpu), step],
  ...[time(opening.wall), time(opening.cpu), kilobytes(script)],
];

function targetsOf(rows) {
  const worst = (what, figure, limit, format, among = rows) => {
    const row = worstOf(among, figure);
    return atMost(`Browser: ${what} (${row.view}, ${row.name})`, row[figure], limit, format);
  };
  // The page opens on Home, or on History for a single table.
  const firsts = rows.filter(({ view }) => view === "Home" || view === "History");
  const landings = firsts.length > 0 ? firsts : rows;
  return [
    worst("most elements", "elements", LIMITS.elements),
    worst("longest task", "wall", LIMITS.taskMs, time),
    worst("longest task by CPU time", "cpu", LIMITS.taskMs, time),
    worst("gzipped script of the first load", "script", LIMITS.scriptBytes, kilobytes, landings),
  ];
}

/** Those that `BERGSCOPE_BENCH_ONLY` lists, as in `wide-1000x500,Files`, or all if it lists none. */
function narrowed(names) {
  const words = process.env.BERGSCOPE_BENCH_ONLY?.split(",") ?? [];
  const named = names.filter((name) => words.includes(name));
  return named.length > 0 ? named : names;
}

export async function browser(rounds) {
  const chromium = await launch();
  const rows = [];
  try {
    for (const name of narrowed(TABLE_NAMES)) {
      const location = await table(name);
      console.error(name);
      await withBergscope(async ({ open }) => {
        const opened = await open(location);
        for (const view of narrowed(Object.keys(TOURS))) {
          if ((view === "Home") !== name.startsWith("warehouse")) continue;
          rows.push({ name, ...(await measureView(chromium, opened, view, rounds)) });
        }
      });
    }
  } finally {
    await chromium.close();
  }
  const title = `Views in Chromium ${chromium.version()}`;
  return { title, figures: grid(HEAD, rows.map(cellsOf)), targets: targetsOf(rows) };
}
