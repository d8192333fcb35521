// Measures a page from outside, so that the measuring adds no task of its own.
import { setTimeout as sleep } from "node:timers/promises";
import { gzipSync } from "node:zlib";

const CATEGORIES = ["disabled-by-default-devtools.timeline"];
const QUIET_MS = 300;
const PATIENCE_MS = 300_000;

/** The longest task of the page's main thread, by the clock and by the thread's CPU time. */
function longestTask(trace) {
  const { traceEvents } = JSON.parse(trace);
  const threadOf = ({ pid, tid }) => `${pid} ${tid}`;
  const main = new Set(
    traceEvents.filter(({ args }) => args?.name === "CrRendererMain").map(threadOf),
  );
  const tasks = traceEvents.filter((it) => it.name === "RunTask" && main.has(threadOf(it)));
  if (tasks.length === 0) throw new Error("The trace has no task of the page");
  const longest = (key) => tasks.reduce((most, task) => Math.max(most, task[key] ?? 0), 0) / 1000;
  return { wall: longest("dur"), cpu: longest("tdur") };
}

export function meterOf(page) {
  const scripts = [];
  const pending = new Set();
  const failures = [];
  page.on("request", (request) => pending.add(request));
  page.on("requestfinished", (request) => pending.delete(request));
  page.on("requestfailed", (request) => {
    pending.delete(request);
    const { errorText } = request.failure();
    // The page drops a request that it no longer needs.
    if (errorText !== "net::ERR_ABORTED") failures.push(`${errorText} from ${request.url()}`);
  });
  page.on("pageerror", (error) => failures.push(error.message));
  page.on("response", (response) => {
    if (response.status() >= 400) failures.push(`${response.status()} from ${response.url()}`);
    if (response.request().resourceType() === "script") scripts.push(response);
  });

  /** Until every reply has come and has been drawn. */
  async function settle() {
    const deadline = Date.now() + PATIENCE_MS;
    do {
      if (Date.now() > deadline) throw new Error("The page did not come to rest");
      await page.evaluate(() => new Promise(requestAnimationFrame));
      await sleep(QUIET_MS);
    } while (pending.size > 0);
    await page.evaluate(() => new Promise(requestAnimationFrame));
    if (failures.length > 0) throw new Error(failures.join("\n"));
  }

  return {
    settle,

    /** The longest task from the start of an action until the page rests, and its elements then. */
    async measure(act) {
      const browser = page.context().browser();
      await browser.startTracing(page, { categories: CATEGORIES });
      let trace;
      try {
        await act();
        await settle();
      } finally {
        trace = await browser.stopTracing();
      }
      const elements = await page.evaluate(() => document.querySelectorAll("*").length);
      return { ...longestTask(trace), elements };
    },

    /** Of all scripts fetched so far. */
    async gzippedBytes() {
      const bodies = await Promise.all(scripts.map((script) => script.body()));
      return bodies.reduce((sum, body) => sum + gzipSync(body).length, 0);
    },
  };
}
