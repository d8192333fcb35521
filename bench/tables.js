// The benchmark's tables. Each is written once, and has its name only when it is complete.
import { existsSync, mkdirSync, mkdtempSync, renameSync, rmSync } from "node:fs";
import { join, resolve } from "node:path";
import { step } from "../scripts/process.js";
import { BENCH, java, python } from "./peers.js";

const chosen = process.env.BERGSCOPE_BENCH_DIR;
const FOLDER = chosen ? resolve(process.env.INIT_CWD ?? "", chosen) : join(BENCH, ".tables");

const byJava = (shape, size) => async (location, staging) =>
  java("3g", "WriteTable", location, staging, shape, String(size));

const byPyIceberg = (original, data) => async (location, staging) =>
  python("rewrite_table.py", await table(original), location, staging, data);

const copied = (count) => async (_, staging) => [
  ...["node", join(BENCH, "copy-warehouse.js"), join(await table("warehouse-50"), "shop")],
  ...[staging, String(count)],
];

const WRITERS = {
  "files-100k-java": byJava("files", 100_000),
  "files-100k-pyiceberg": byPyIceberg("files-100k-java", "link"),
  "snapshots-10k": byJava("snapshots", 10_000),
  "manifests-10k": byJava("manifests", 10_000),
  "wide-1000x500": byJava("schemas", 500),
  "cells-2mb": byJava("cells", 2_000_000),
  "cells-20mb": byJava("cells", 20_000_000),
  "warehouse-50": byJava("warehouse", 50),
  "warehouse-500": copied(500),
  "warehouse-5000": copied(5000),
  "row-group-indexed": byJava("row-group", 500_000_000),
  "row-group-plain": byPyIceberg("row-group-indexed", "rewrite"),
  "sorted-500mb": byJava("sorted", 500_000_000),
  "files-1m-java": byJava("files", 1_000_000),
  "files-1m-pyiceberg": byPyIceberg("files-1m-java", "link"),
};

export const TABLE_NAMES = Object.keys(WRITERS);

/** Java fills Avro blocks of about 64 kB; PyIceberg writes one block per entry. */
export const LAYOUTS = ["java", "pyiceberg"];

/** The folder of a table, which is written first if need be. */
export async function table(name) {
  const location = join(FOLDER, name);
  if (existsSync(location)) return location;
  mkdirSync(FOLDER, { recursive: true });
  // Another run may be writing the same table. The first to finish gives it its name.
  const staging = mkdtempSync(join(FOLDER, `.${name}-`));
  process.on("exit", () => rmSync(staging, { recursive: true, force: true }));
  const command = await WRITERS[name](location, staging);
  console.error(`Writing ${location}`);
  await step(command);
  if (!existsSync(location)) renameSync(staging, location);
  return location;
}
