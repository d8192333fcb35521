import { mkdirSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { scratchFolder } from "../../apps/api/test/support.ts";
import { parseMetadata } from "../../packages/core/src/metadata/parse.ts";
import { flink, spark, trinoServer } from "./judges.ts";
import { comparable } from "./schemas.ts";

/** The newest metadata of the only table below a folder. Each engine numbers its files. */
function newestIn(folder) {
  const numberOf = (path) => Number(/(?:^|\/)v?(\d+)[^/]*$/.exec(path)[1]);
  const files = readdirSync(folder, { recursive: true }).filter((path) =>
    /(^|\/)[^./][^/]*\.metadata\.json$/.test(path),
  );
  const file = `${folder}/${files.sort((a, b) => numberOf(a) - numberOf(b)).at(-1)}`;
  return parseMetadata(readFileSync(file), file);
}

/** Each opens a warehouse, and gives a function that runs a statement in its namespace `db`. */
const OPENERS = {
  async spark(warehouse) {
    await spark("use", { warehouse });
    await spark("run", { statements: ["CREATE NAMESPACE IF NOT EXISTS db", "USE db"] });
    return (sql) => spark.attempt("run", { statements: [sql] });
  },
  flink: async (warehouse) => (sql) => flink.attempt("run", { warehouse, statements: [sql] }),
  async trino(warehouse) {
    const run = (sql) => trinoServer.attempt("run", { schema: "db", statements: [sql] });
    await run("CALL system.unregister_table('db', 't')");
    await run("DROP SCHEMA IF EXISTS db");
    await trinoServer("run", {
      schema: "db",
      statements: [`CREATE SCHEMA db WITH (location = 'local://${warehouse}/db')`],
    });
    return run;
  },
};

/** A real engine on a warehouse for one table, `db.t`. */
export async function engineOn(dialect, warehouse = scratchFolder()) {
  const attempt = await OPENERS[dialect](warehouse);
  async function run(sql) {
    // As in each engine's shell, the closing semicolon is no part of a statement.
    const { result, error } = await attempt(sql.replace(/;$/, ""));
    if (error !== undefined) throw new Error(error);
    return result;
  }
  async function runScript({ statements }) {
    for (const { text, expressible } of statements)
      if (expressible) for (const sql of text.split(/(?<=^SET .*;)\n/m)) await run(sql);
  }
  return {
    attempt,
    run,
    runScript,
    folder: `${warehouse}/db/t`,
    metadata: () => newestIn(warehouse),
  };
}

/** A real engine on a copy of the metadata of a table of Bergscope's. */
export async function engineOnCopy(dialect, table) {
  const engine = await engineOn(dialect);
  const { folder, metadataFile } = await table.detail();
  const location = dialect === "trino" ? `local://${engine.folder}` : engine.folder;
  const text = readFileSync(`${folder}/${metadataFile}`, "utf8");
  // Trino numbers its files from the name of the last.
  const file = dialect === "trino" ? `00001-${crypto.randomUUID()}` : "v1";
  mkdirSync(`${engine.folder}/metadata`, { recursive: true });
  writeFileSync(
    `${engine.folder}/metadata/${file}.metadata.json`,
    text.replace(`"${folder}"`, `"${location}"`),
  );
  if (dialect === "trino") await engine.run(`CALL system.register_table('db', 't', '${location}')`);
  else writeFileSync(`${engine.folder}/metadata/version-hint.text`, "1");
  return engine;
}

/** What engines write without being asked. */
const DEFAULTS =
  /^(owner|commit\.retry\.num-retries|write\.format\.default|write\.\w+\.compression-codec)$/;

/** All that DDL decides of a table, with its ids. */
export function stateOf({ formatVersion, schema, lastColumnId, properties, ...metadata }) {
  const current = (list, id) => list.find((each) => each.id === id)?.fields ?? [];
  return {
    formatVersion,
    ...comparable(schema),
    lastColumnId,
    partitioning: current(metadata.specs, metadata.defaultSpecId),
    order: current(metadata.sortOrders, metadata.defaultSortOrderId),
    properties: Object.fromEntries(
      Object.entries(properties).filter(([key]) => !DEFAULTS.test(key)),
    ),
  };
}
