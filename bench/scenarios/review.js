import assert from "node:assert/strict";
import { spawnSync } from "node:child_process";
import { join } from "node:path";
import { ROOT } from "../../scripts/process.js";
import { withBergscope } from "../bergscope.js";
import { interleave, measured, timed } from "../measure.js";
import { inserts, migration } from "../migrations.js";
import { python } from "../peers.js";
import { atMost, grid, size, time, times } from "../report.js";
import { withStorage } from "../storage.js";
import { table } from "../tables.js";

const [TABLES, STATEMENTS] = [50, 500];
const SCRIPT = migration(STATEMENTS, TABLES);
const SIZES = [2000, 20_000];
const ONLY = process.env.BERGSCOPE_BENCH_ONLY?.split(",");

const lossesIn = ({ statements }) =>
  statements.flatMap(({ findings }) => findings).filter(({ code }) => code === "values_lost");

function checked(review, count) {
  assert.deepEqual(review.problems, []);
  assert.equal(review.statements.length, count);
  const isJudged = ({ verdict, keyword }) =>
    verdict === "unjudged" ? /UPDATE|DELETE/.test(keyword) : verdict !== "refused";
  assert.deepEqual(
    review.statements.find((each) => !isJudged(each)),
    undefined,
  );
  return review;
}

/** A new server that lists the tables and has opened none. A web server cannot list a folder. */
function withTables(folder, delay, use) {
  const served = (locations, watch) =>
    withBergscope(async (server) => {
      const tables = (await Promise.all(locations.map(server.openAll))).flat();
      assert.equal(tables.length, TABLES);
      return use({ ...server, tables, watch });
    });
  if (delay === undefined) return served([folder]);
  return withStorage(folder, { delay }, ({ url, watch }) =>
    served(
      Array.from({ length: TABLES }, (_, at) => `${url}/shop/t${at}`),
      watch,
    ),
  );
}

async function againstOpening(rounds, folder) {
  const cases = [{ place: "Local files" }, { place: "Storage 50 ms away", delay: 50 }];
  const results = await interleave(rounds, cases, async ({ delay }) => {
    const opening = await withTables(folder, delay, ({ tables, pid }) =>
      measured(pid, () => Promise.all(tables.map((each) => each.get()))),
    );
    const { wall, cpu, answer } = await withTables(folder, delay, ({ review, pid }) =>
      measured(pid, () => review({ sql: SCRIPT })),
    );
    assert.equal(lossesIn(checked(answer, STATEMENTS)).length, TABLES / 10);
    return { opening: opening.wall, reviewing: wall, cpu };
  });
  return {
    figures: grid(
      [
        `${STATEMENTS} statements over ${TABLES} tables`,
        "Opening them",
        "The review",
        "Its CPU time",
      ],
      results.map(({ place, opening, reviewing, cpu }) => [
        place,
        ...[opening, reviewing, cpu].map(time),
      ]),
    ),
    targets: results.map(({ place, opening, reviewing }) =>
      atMost(`Review against opening: ${place}`, reviewing, 2 * opening + 1000, time),
    ),
  };
}

async function againstPyIceberg(rounds, folder) {
  const one = join(folder, "shop", "t0");
  const bin = join(ROOT, "bin", "bergscope.js");
  const cases = [
    {
      name: "bergscope check",
      command: ["node", bin, "check", "-", "--source", one],
      input: migration(10, 1),
      status: 1,
      says: /values_lost/,
    },
    { name: "PyIceberg", command: python("pyiceberg_load.py", one), status: 0, says: /^20$/m },
  ];
  async function run({ command: [program, ...args], input, status, says }) {
    const env = { ...process.env, AWS_EC2_METADATA_DISABLED: "true", PYTHONDONTWRITEBYTECODE: "" };
    const { wall, answer } = await timed(() =>
      spawnSync(program, args, { input, env, encoding: "utf8" }),
    );
    assert.equal(answer.status, status, answer.stderr);
    assert.match(answer.stdout, says);
    return { wall };
  }
  // Python compiles its modules on the first run.
  await interleave(1, cases, run);
  const results = await interleave(rounds * 3, cases, run);
  return {
    figures: grid(
      ["One table", "From start to exit"],
      results.map(({ name, wall }) => [name, time(wall)]),
    ),
    targets: [
      atMost("Check against PyIceberg's load", results[0].wall / results[1].wall, 1, times),
    ],
  };
}

async function recheck(rounds, folder) {
  const [result] = await interleave(rounds, [{}], () =>
    withTables(folder, 50, async ({ review, watch }) => {
      const first = await watch(() => review({ sql: SCRIPT, showRows: true }));
      const sql = `${SCRIPT}ALTER TABLE shop.t0 RENAME COLUMN device TO platform`;
      const { basis } = first.answer;
      const again = await watch(() => timed(() => review({ sql, showRows: true, basis })));
      const losses = lossesIn(checked(again.answer.answer, STATEMENTS + 1));
      assert(losses.length > 0 && losses.every(({ rows }) => rows.rows.length > 0), "No rows.");
      return { first: first.requests, again: again.requests, wall: again.answer.wall };
    }),
  );
  return {
    figures: grid(
      ["Requests of a review with rows", "Of a recheck", "Its time"],
      [[result.first, result.again, time(result.wall)]],
    ),
    targets: [atMost("Recheck, requests", result.again, 0)],
  };
}

async function growth(rounds, folder) {
  const scripts = Object.entries({ "A migration": migration, INSERTs: inserts }).flatMap(
    ([kind, make]) =>
      [TABLES, 1].map((tables) => ({ name: `${kind}, tables: ${tables}`, make, tables })),
  );
  const cases = scripts.flatMap((script) => SIZES.map((count) => ({ ...script, count })));
  const results = await interleave(rounds, cases, ({ make, tables, count }) =>
    withTables(folder, undefined, async ({ review, pid }) => {
      const sql = make(count, tables);
      const { answer, ...usage } = await measured(pid, () => review({ sql }));
      checked(answer, count);
      return usage;
    }),
  );
  const pairs = scripts.map(({ name }) => results.filter((each) => each.name === name));
  return {
    figures: grid(
      ["Script", "Statements", "Time", "CPU", "Memory"],
      results.map(({ name, count, wall, cpu, memory }) => [
        name,
        count,
        time(wall),
        time(cpu),
        size(memory),
      ]),
    ),
    targets: pairs.map(([small, large]) =>
      atMost(`Review, ten times the statements: ${small.name}`, large.wall / small.wall, 12, times),
    ),
  };
}

const PARTS = { opening: againstOpening, check: againstPyIceberg, recheck, growth };

export async function review(rounds) {
  const [folder, parts] = [await table("warehouse-50"), []];
  for (const [name, measure] of Object.entries(PARTS))
    if (!ONLY || ONLY.includes(name)) parts.push(await measure(rounds, folder));
  return {
    title: "Reviewing a migration",
    figures: parts.map(({ figures }) => figures).join("\n\n"),
    targets: parts.flatMap(({ targets }) => targets),
  };
}
