import { interleave } from "../measure.js";
import { bergscope, otherColdReaders, pyiceberg, withWarmReaders } from "../readers.js";
import { atLeast, atMost, grid, size, time, times } from "../report.js";
import { LAYOUTS, table } from "../tables.js";

const tablesOf = (files) => LAYOUTS.map((layout) => `files-${files}-${layout}`);

/** Times each reader on each table. Every answer of every round must be Iceberg Java's. */
async function race(rounds, sizes, choose) {
  const folders = {};
  for (const name of [...tablesOf("100k"), ...sizes.flatMap(tablesOf)]) {
    folders[name] = await table(name);
  }
  const warmUp = tablesOf("100k").map((name) => folders[name]);
  return withWarmReaders(warmUp, async (warm) => {
    const cases = [];
    for (const files of sizes) {
      // Both layouts hold the same entries.
      const { answer } = await warm.icebergJava.read(folders[`files-${files}-java`]);
      for (const name of tablesOf(files)) {
        cases.push(...choose(warm).map((reader) => ({ name, reader, answer })));
      }
    }
    const results = await interleave(rounds, cases, ({ name, reader, answer }) =>
      reader.check(folders[name], answer),
    );
    const find = (name, reader) =>
      results.find((r) => r.name === name && [r.reader, r.reader.name].includes(reader));
    const rows = results.map(({ name, reader, wall, cpu, memory }) => {
      const ours = find(name, bergscope);
      const ratios = [times(wall / ours.wall), times(cpu / ours.cpu)];
      return [name, reader.name, time(wall), time(cpu), ...ratios, size(memory)];
    });
    const head = ["Table", "Reader", "Time", "CPU", "Time ÷ Bergscope's", "CPU ÷ Bergscope's"];
    return { find, figures: grid([...head, "Peak memory"], rows) };
  });
}

export async function census(rounds) {
  const { find, figures } = await race(rounds, ["100k"], ({ icebergJava, floor }) => [
    bergscope,
    pyiceberg,
    ...otherColdReaders,
    icebergJava,
    floor,
  ]);
  const targets = tablesOf("100k").flatMap((name) => {
    const { wall, memory } = find(name, bergscope);
    const lead = find(name, pyiceberg).wall / wall;
    return [
      atLeast(`Census, speed over PyIceberg's: ${name}`, lead, 3, times),
      atLeast(
        `Census, speed over warm Java's: ${name}`,
        find(name, "Iceberg Java, warm").wall / wall,
        1,
        times,
      ),
      atMost(`Census, peak memory: ${name}`, memory, 400e6, size),
    ];
  });
  return { title: "A cold census of 100,000 files", figures, targets };
}

export async function scale(rounds) {
  const { find, figures } = await race(rounds, ["100k", "1m"], ({ icebergJava }) => [
    bergscope,
    icebergJava,
  ]);
  const targets = LAYOUTS.flatMap((layout) => {
    const [small, large] = ["100k", "1m"].map((n) => find(`files-${n}-${layout}`, bergscope));
    return [
      atLeast(
        `Census of 1,000,000, speed over warm Java's: ${layout}`,
        find(`files-1m-${layout}`, "Iceberg Java, warm").wall / large.wall,
        1.5,
        times,
      ),
      atMost(`Ten times the files, time: ${layout}`, large.wall / small.wall, 11, times),
      atMost(`Ten times the files, memory: ${layout}`, large.memory / small.memory, 1.5, times),
    ];
  });
  return { title: "A census of ten times the files", figures, targets };
}
