import { resolve } from "node:path";
import { withBergscope } from "../bergscope.js";
import { interleave, timed } from "../measure.js";
import { grid, time, times } from "../report.js";
import { LAYOUTS, table } from "../tables.js";
import { FIRST_LOOK } from "./first-look.js";

const chosen = process.env.BERGSCOPE_BENCH_BASELINE;

/** Another checkout of Bergscope, already built. */
export const BASELINE = chosen && resolve(process.env.INIT_CWD ?? "", chosen);

const STEPS = {
  Census: (open) => timed(async () => (await open()).get("/columns")),
  ...FIRST_LOOK,
};

export async function baseline(rounds) {
  const cases = LAYOUTS.flatMap((layout) =>
    Object.keys(STEPS).map((step) => ({ name: `files-100k-${layout}`, step })),
  );
  let isOursFirst = false;
  const results = await interleave(rounds, cases, async ({ name, step }) => {
    const folder = await table(name);
    const on = async (checkout) =>
      (await withBergscope(({ open }) => STEPS[step](() => open(folder)), checkout)).wall;
    if (step === "Census" && name === cases[0].name) isOursFirst = !isOursFirst;
    return isOursFirst
      ? { ours: await on(), theirs: await on(BASELINE) }
      : { theirs: await on(BASELINE), ours: await on() };
  });
  const rows = results.map(({ name, step, ours, theirs }) => [
    name,
    step,
    time(ours),
    time(theirs),
    times(ours / theirs),
  ]);
  return {
    title: "Beside another checkout",
    figures: grid(["Table", "Step", "This checkout", "The other", "Ratio"], rows),
    targets: [],
  };
}
