// Ordinary inputs at their usual size and at ten times that, each in a new server and sandbox.
import assert from "node:assert/strict";
import { withEmptyBergscope } from "../bergscope.js";
import { interleave, median, timed, usageOf } from "../measure.js";
import { atMost, grid, size, time, times } from "../report.js";
import { table } from "../tables.js";
import { BASELINE } from "./baseline.js";

const MB = 1e6;
const FURTHER_PREVIEWS = 5;
const CREATE = "CREATE TABLE costs (id int, note string);\n";

const repeated = (count, statementAt) =>
  Array.from({ length: count }, (_, at) => `${statementAt(at)};\n`).join("");
const inserts = (count) => repeated(count, (at) => `INSERT INTO costs VALUES (${at}, 'n${at}')`);
const wallOf = async (work) => (await timed(work)).wall;

async function readCells({ open }, megabytes) {
  const opened = await open(await table(`cells-${megabytes}mb`));
  return wallOf(async () => {
    const lengths = [];
    for (let cursor = ""; cursor !== null; ) {
      const page = await opened.get(`/rows?limit=100&cursor=${cursor}`);
      lengths.push(...page.rows.map(({ values: [, hex] }) => hex.length / 2));
      cursor = page.next;
    }
    assert.deepEqual(lengths, Array(10).fill(megabytes * MB));
  });
}

async function createWithInserts({ create }, count) {
  const { answer: made, wall } = await timed(() => create(CREATE + inserts(count)));
  assert.equal((await made.get()).totals.records, count);
  return wall;
}

async function previewInserts({ create }, count) {
  const [made, sql] = [await create(CREATE), inserts(count)];
  const { answer, wall } = await timed(() => made.post("/preview", { sql }));
  assert.deepEqual([answer.verdict, answer.steps.length], ["safe", count]);
  return wall;
}

async function commitInserts({ create }, count) {
  const made = await create(CREATE);
  const body = { sql: inserts(count), base: (await made.get()).base };
  const wall = await wallOf(() => made.post("/commits", body));
  assert.equal((await made.get()).totals.records, count);
  return wall;
}

async function addColumns({ create }, count) {
  const sql = CREATE + repeated(count, (at) => `ALTER TABLE costs ADD COLUMN c${at} int`);
  const { answer: made, wall } = await timed(() => create(sql));
  assert.equal((await made.get("/rows?limit=1")).columns.length, count + 2);
  return wall;
}

function refuse({ create }, count) {
  // Short statements keep the larger script under the limit on a request's body.
  const sql = CREATE + repeated(count - 1, () => "INSERT INTO costs VALUES (1, '')");
  return wallOf(() => assert.rejects(create(sql), /script_too_long/));
}

async function previewAgain({ open }, schemas) {
  const opened = await open(await table(`wide-1000x${schemas}`));
  const { base } = await opened.preview();
  const walls = [];
  for (let edit = 0; edit < FURTHER_PREVIEWS; edit++) {
    const further = [{ op: "add", name: `further_${edit}`, type: "int" }];
    walls.push(await wallOf(() => opened.preview({ base, further })));
  }
  return median(walls);
}

const INSERTS = {
  sizes: [100, 1000, 10_000],
  baselineUpTo: 1000,
  limits: { 1000: { growth: 12, memory: 400 * MB }, 10000: { growth: 12 } },
};

/** `run` gives the milliseconds of its work. `baselineUpTo` is the most that release 0.1.0 survives. */
const JOBS = {
  cells: {
    title: (count) => `Ten binary cells of ${count} MB`,
    run: readCells,
    sizes: [2, 20],
    baselineUpTo: 2,
    limits: { 2: { memory: 450 * MB } },
  },
  create: { title: (count) => `CREATE, then ${count} INSERTs`, run: createWithInserts, ...INSERTS },
  preview: { title: (count) => `A preview of ${count} INSERTs`, run: previewInserts, ...INSERTS },
  commit: { title: (count) => `A commit of ${count} INSERTs`, run: commitInserts, ...INSERTS },
  columns: {
    title: (count) => `CREATE, then ${count} ADD COLUMNs`,
    run: addColumns,
    sizes: [250, 2500],
    baselineUpTo: 250,
    limits: { 250: { memory: 300 * MB } },
  },
  refusal: {
    title: (count) => `Refusing ${count} statements`,
    run: refuse,
    sizes: [20_001, 200_010],
    baselineUpTo: 0,
    limits: { 20001: { wall: 1000 }, 200010: { wall: 1000 } },
  },
  wide: {
    title: (count) => `A further preview at 1,000 columns and ${count} schemas`,
    run: previewAgain,
    // Ten times the schemas are past the limit on a metadata file.
    sizes: [500],
    baselineUpTo: 500,
    limits: { 500: { share: 0.2 } },
  },
};

const ONLY = process.env.BERGSCOPE_BENCH_ONLY?.split(",") ?? [];

function chosenCases() {
  const named = Object.keys(JOBS).filter((name) => ONLY.includes(name));
  return (named.length > 0 ? named : Object.keys(JOBS)).flatMap((name) => {
    const job = JOBS[name];
    return job.sizes.slice(0, ONLY.includes("smallest") ? 1 : undefined).map((count) => ({
      job,
      count,
      title: job.title(count.toLocaleString("en")),
    }));
  });
}

const UNMEASURED = { wall: Number.NaN, memory: Number.NaN };

/** A size that fails fails the run, but leaves the other figures. */
async function measure({ job, count, title }, checkout) {
  const use = async (server) => ({
    wall: await job.run(server, count),
    memory: usageOf(server.pid).memory,
  });
  return withEmptyBergscope(use, checkout).catch((error) => {
    console.error(`${title}, in ${checkout ?? "this checkout"}:`, error);
    process.exitCode = 1;
    return UNMEASURED;
  });
}

const FIGURES = {
  wall: ["time", time],
  growth: ["time against a tenth of the size", times],
  memory: ["peak memory", size],
  share: ["time against the other checkout's", times],
};

export async function costs(rounds) {
  const medians = await interleave(rounds, chosenCases(), async (each) => {
    const isCompared = BASELINE && each.count <= each.job.baselineUpTo;
    const other = isCompared ? await measure(each, BASELINE) : UNMEASURED;
    return { ...(await measure(each)), otherWall: other.wall, otherMemory: other.memory };
  });
  const results = medians.map((each, at) => ({
    ...each,
    growth: medians[at - 1]?.job === each.job ? each.wall / medians[at - 1].wall : Number.NaN,
    share: each.wall / each.otherWall,
  }));
  const cell = (format, value) => (Number.isNaN(value) ? "" : format(value));
  const rows = results.map(({ title, wall, growth, memory, share, otherMemory }) => [
    title,
    time(wall),
    cell(times, growth),
    size(memory),
    cell(times, share),
    cell(size, otherMemory),
  ]);
  const head = ["Input", "Time", "Against a tenth", "Memory", "Against the other", "Its memory"];
  return {
    title: "What ordinary inputs cost",
    figures: grid(head, rows),
    targets: results.flatMap((each) =>
      Object.entries(each.job.limits[each.count] ?? {}).map(([figure, limit]) => {
        const [what, format] = FIGURES[figure];
        return atMost(`${each.title}: ${what}`, each[figure], limit, format);
      }),
    ),
  };
}
