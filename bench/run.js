// Prints the benchmark's report as Markdown. docs/performance.md has the method.
import { parseArgs } from "node:util";
import { fail } from "../scripts/process.js";
import { browser } from "./browser/scenario.js";
import { installPeers, peerVersions } from "./peers.js";
import { grid, machine, time } from "./report.js";
import { BASELINE, baseline } from "./scenarios/baseline.js";
import { busy } from "./scenarios/busy.js";
import { census, scale } from "./scenarios/census.js";
import { costs } from "./scenarios/costs.js";
import { oneKey, partitionFilter, planning } from "./scenarios/filter.js";
import { firstLook } from "./scenarios/first-look.js";
import { home } from "./scenarios/home.js";
import { overview } from "./scenarios/overview.js";

import { newCommit, previewReads } from "./scenarios/reads.js";
import { review } from "./scenarios/review.js";
import { views } from "./scenarios/views.js";
import { TABLE_NAMES, table } from "./tables.js";

const SCENARIOS = {
  census,
  scale,
  overview,
  commit: newCommit,
  "first-look": firstLook,
  planning,
  "partition-filter": partitionFilter,
  "one-key": oneKey,
  views,
  reads: previewReads,
  busy,
  costs,
  review,
  home,
  browser,
  ...(BASELINE && { baseline }),
};

const USAGE = `Usage: npm run bench -- [SCENARIO...] [--rounds N] [--tables]

Scenarios: ${Object.keys(SCENARIOS).join(", ")}. The default is all, in 3 rounds.
--tables only writes the tables, to BERGSCOPE_BENCH_DIR or bench/.tables.
BERGSCOPE_BENCH_BASELINE names another built checkout, and adds the scenario baseline
and a comparison to costs.`;

function readArguments() {
  const options = {
    rounds: { type: "string", default: "3" },
    tables: { type: "boolean" },
    help: { type: "boolean" },
  };
  try {
    const { values, positionals } = parseArgs({ options, allowPositionals: true });
    const unknown = positionals.find((name) => !Object.hasOwn(SCENARIOS, name));
    if (unknown !== undefined) throw new Error(`There is no scenario "${unknown}".`);
    if (!/^[1-9]\d*$/.test(values.rounds)) throw new Error("--rounds takes a number from 1 up.");
    const chosen = positionals.length > 0 ? positionals : Object.keys(SCENARIOS);
    return { ...values, rounds: Number(values.rounds), chosen };
  } catch (error) {
    return fail(`${error.message}\n\n${USAGE}`);
  }
}

async function report({ chosen, rounds }, hardware) {
  console.log(`# Benchmark\n\n${hardware} ${peerVersions()}. Medians of ${rounds} round(s).`);
  const targets = [];
  for (const name of chosen) {
    const began = performance.now();
    try {
      const result = await SCENARIOS[name](rounds);
      console.log(`\n## ${result.title}\n\n${result.figures}`);
      targets.push(...result.targets);
      console.error(`(${name} took ${time(performance.now() - began)})`);
    } catch (error) {
      console.error(error);
      targets.push([`Scenario ${name}`, "an error", "", "**failed**"]);
      process.exitCode = 1;
    }
  }
  if (targets.length > 0)
    console.log(`\n## Targets\n\n${grid(["Target", "Measured", "Limit", "Verdict"], targets)}`);
}

// Exit handlers end the processes under test.
for (const signal of ["SIGINT", "SIGTERM"]) process.on(signal, () => process.exit(1));

const wanted = readArguments();
if (wanted.help) {
  console.log(USAGE);
} else {
  const hardware = machine();
  await installPeers();
  if (wanted.tables) for (const name of TABLE_NAMES) console.log(await table(name));
  else await report(wanted, hardware);
}
