import { withBergscope } from "../bergscope.js";
import { interleave, timed, usageOf } from "../measure.js";
import { grid, size, time } from "../report.js";
import { table } from "../tables.js";

const TABLES = ["snapshots-10k", "manifests-10k", "wide-1000x500"];

const ROUTES = {
  Table: (opened) => opened.get(),
  History: (opened) => opened.get("/history"),
  Diff: (opened) => opened.get("/diff?from=0&to=3"),
  Snapshots: (opened) => opened.get("/snapshots"),
  Tree: (opened) => opened.get("/tree"),
  Rows: (opened) => opened.get("/rows?limit=100"),
  Preview: (opened) => opened.preview(),
  Census: (opened) => opened.get("/columns"),
};

async function visit({ name }) {
  const folder = await table(name);
  return withBergscope(async ({ pid, open }) => {
    const { answer: opened, wall } = await timed(() => open(folder));
    const figures = { open: wall };
    for (const [route, ask] of Object.entries(ROUTES)) {
      figures[route] = (await timed(() => ask(opened))).wall;
      figures[`${route} again`] = (await timed(() => ask(opened))).wall;
    }
    return { ...figures, memory: usageOf(pid).memory };
  });
}

export async function views(rounds) {
  const cases = TABLES.map((name) => ({ name }));
  const results = await interleave(rounds, cases, visit);
  const both = (route) => (each) => `${time(each[route])}, ${time(each[`${route} again`])}`;
  const rows = [
    ["Open", ...results.map(({ open }) => time(open))],
    ...Object.keys(ROUTES).map((route) => [route, ...results.map(both(route))]),
    ["Peak memory", ...results.map(({ memory }) => size(memory))],
  ];
  const title = "The views' routes, the first time and again";
  return { title, figures: grid(["Route", ...TABLES], rows), targets: [] };
}
