import { withBergscope } from "../bergscope.js";
import { interleave, timed } from "../measure.js";
import { atMost, grid, time, times } from "../report.js";
import { LAYOUTS, table } from "../tables.js";

/** Each step has a process of its own, so that none finds what another has read. */
export const FIRST_LOOK = {
  Open: (open) => timed(async () => (await open()).get()),
  "First tree": (open) => open().then((opened) => timed(() => opened.get("/tree"))),
  "First preview": (open) => open().then((opened) => timed(() => opened.preview())),
};

export async function firstLook(rounds) {
  const cases = LAYOUTS.flatMap((layout) =>
    Object.keys(FIRST_LOOK).map((step) => ({ layout, step })),
  );
  const results = await interleave(rounds, cases, async ({ layout, step }) => {
    const on = async (files) => {
      const folder = await table(`files-${files}-${layout}`);
      return (await withBergscope(({ open }) => FIRST_LOOK[step](() => open(folder)))).wall;
    };
    return { small: await on("100k"), large: await on("1m") };
  });
  return {
    title: "A first look",
    figures: grid(
      ["Layout", "Step", "100,000 files", "1,000,000 files"],
      results.map(({ layout, step, small, large }) => [layout, step, time(small), time(large)]),
    ),
    targets: results.map(({ layout, step, small, large }) =>
      atMost(`${step}, ten times the files: ${layout}`, large / small, 2, times),
    ),
  };
}
