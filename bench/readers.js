// Everything that takes a census. Each gives its cost, and its answer in one form.
import assert from "node:assert/strict";
import { withBergscope } from "./bergscope.js";
import { measured, start } from "./measure.js";
import { java, python } from "./peers.js";

const WARM_UP_RUNS = 3;

function answerOf({ dataFiles, records, columns }) {
  const entries = columns.map(({ id, files, bytes, nulls }) => [id, { files, bytes, nulls }]);
  return { dataFiles, records, columns: Object.fromEntries(entries) };
}

export const ask = (peer, folder) =>
  measured(peer.pid, async () => {
    peer.input.write(`${folder}\n`);
    return JSON.parse(await peer.nextLine());
  });

/** `covers` picks the part of a whole census that a reader can give. */
function reader(name, read, covers = (census) => census) {
  return {
    name,
    read,
    async check(folder, expected) {
      const { answer, ...cost } = await read(folder);
      assert.deepEqual(
        answer,
        covers(expected),
        `${name} disagrees with Iceberg Java on ${folder}`,
      );
      return cost;
    },
  };
}

const inPython = (script, mode) => async (folder) => {
  const peer = await start(python(script, mode));
  return ask(peer, folder).finally(peer.stop);
};

/** One JVM for all rounds, which has read these tables before. */
async function warmJvm(mode, folders) {
  const peer = await start(java("256m", "Census", mode));
  for (let run = 0; run < WARM_UP_RUNS; run++) {
    for (const folder of folders) await ask(peer, folder);
  }
  return { read: (folder) => ask(peer, folder), stop: peer.stop };
}

export const bergscope = reader("Bergscope", (folder) =>
  withBergscope(({ pid, open }) =>
    measured(pid, async () => answerOf(await (await open(folder)).get("/columns"))),
  ),
);

export const pyiceberg = reader("PyIceberg", inPython("pyiceberg_census.py", "gc"));

const DROPPED_ID = 20;
function todaysColumns({ columns }) {
  const { [DROPPED_ID]: _dropped, ...kept } = columns;
  return { dataFiles: null, records: null, columns: kept };
}

export const otherColdReaders = [
  reader("PyIceberg, collector off", inPython("pyiceberg_census.py", "no-gc")),
  reader("DuckDB, `iceberg_column_stats`", inPython("duckdb_census.py", "iceberg"), todaysColumns),
  reader("DuckDB, SQL over `read_avro`", inPython("duckdb_census.py", "avro")),
];

export async function withWarmReaders(folders, use) {
  const [census, inflate] = [await warmJvm("census", folders), await warmJvm("inflate", folders)];
  try {
    return await use({
      icebergJava: reader("Iceberg Java, warm", census.read),
      floor: reader("Inflating alone", inflate.read, ({ dataFiles }) => ({ dataFiles })),
    });
  } finally {
    await Promise.all([census.stop(), inflate.stop()]);
  }
}
