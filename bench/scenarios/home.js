import assert from "node:assert/strict";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { withBergscope } from "../bergscope.js";
import { interleave, measured, start } from "../measure.js";
import { BENCH, python } from "../peers.js";
import { ask } from "../readers.js";
import { atLeast, atMost, grid, size, time, times } from "../report.js";
import { table } from "../tables.js";

const [FEW, MANY] = [500, 5000];
const DELAY_MS = 50;
/** The page asks less often, which would hide when the work ends. */
const POLL_MS = 200;
/** The rows of the list that fit a window. */
const SCREENFUL = 10;
/** A former name in every table, and a letter that most columns have, asked as the page does. */
const SEARCHES = ["referrer", "e"];

/** From naming the source until every table is read and the recent changes are dated. */
const bergscope = (source) =>
  withBergscope(async ({ pid, get, post }) => {
    const began = performance.now();
    const tables = new Map();
    const own = () =>
      [...tables.values()].filter((each) => each.source !== "sandbox" && each.summary);
    let useful;
    const { wall, cpu } = await measured(pid, async () => {
      await post("/sources", source);
      for (let after = ""; ; await sleep(POLL_MS)) {
        const reply = await get(`/inventory?after=${after}`);
        after = reply.revision;
        for (const each of reply.tables) tables.set(each.id, each);
        if (!useful && own().length >= SCREENFUL) useful = performance.now() - began;
        if (reply.recent.complete) return;
      }
    });
    const searches = [];
    for (const q of SEARCHES)
      searches.push(await measured(pid, () => get(`/search?q=${q}&limit=6`)));
    assert(searches[0].answer.matches.former >= own().length, "The search missed a table.");
    const records = own().reduce((sum, each) => sum + each.summary.totals.records, 0);
    const search = Math.max(...searches.map((each) => each.wall));
    const { memory } = searches.at(-1);
    return { answer: { tables: own().length, records }, wall, cpu, memory, useful, search };
  });

async function pyiceberg(place) {
  const peer = await start(python("pyiceberg_inventory.py"));
  return ask(peer, place).finally(peer.stop);
}

export async function home(rounds) {
  const cases = [];
  const catalogs = [];
  for (const count of [FEW, MANY]) {
    const location = await table(`warehouse-${count}`);
    const rest = await start(["node", join(BENCH, "rest-catalog.js"), location, `${DELAY_MS}`]);
    catalogs.push(rest);
    cases.push({ kind: "Folder", count, source: { location } });
    cases.push({ kind: "REST", count, source: { catalog: rest.firstLine } });
  }
  // The loop over the catalog mostly waits, for minutes, so it runs once.
  const waited = new Map();
  const results = await interleave(rounds, cases, async ({ kind, count, source }) => {
    const { answer, ...cost } = await bergscope(source);
    assert.equal(answer.tables, count);
    if (count === FEW) return cost;
    const loop = waited.get(kind) ?? (await pyiceberg(source.location ?? source.catalog));
    if (source.catalog) waited.set(kind, loop);
    assert.deepEqual(answer, loop.answer, `PyIceberg disagrees about the ${kind}.`);
    return { ...cost, loop: loop.wall };
  }).finally(() => Promise.all(catalogs.map((each) => each.stop())));

  return {
    title: `Home, in a folder and in a REST catalog ${DELAY_MS} ms away`,
    figures: grid(
      ["Source", "Tables", "First rows", "Complete", "CPU", "Peak memory", "Search", "PyIceberg"],
      results.map(({ kind, count, useful, wall, cpu, memory, search, loop }) => [
        ...[kind, count, time(useful), time(wall), time(cpu), size(memory), time(search)],
        loop ? time(loop) : "",
      ]),
    ),
    targets: results.flatMap(({ kind, count, useful, wall, memory, search, loop }) => {
      const few = results.find((each) => each.kind === kind && each.count === FEW);
      if (count === FEW) return [];
      return [
        atMost(`Home's first rows, ${kind}`, useful, 1000, time),
        atLeast(`Home against PyIceberg's loop, ${kind}`, loop / wall, 5, times),
        atMost(`Home's peak memory, ${kind}`, memory, 500e6, size),
        atMost(`A search, ${kind}`, search, 100, time),
        atMost(`Home for ten times the tables, ${kind}`, wall / few.wall, 11, times),
      ];
    }),
  };
}
