// The other implementations: installing them, and the commands that start them.
import { execFileSync } from "node:child_process";
import { readdirSync } from "node:fs";
import { delimiter, join } from "node:path";
import {
  compileJava,
  installIcebergJava,
  installPyIceberg,
  lintPython,
  pip,
} from "../interop/support/install.js";
import { icebergJdk, LIBRARIES, PYTHON } from "../interop/support/tools.js";
import { ROOT } from "../scripts/process.js";

export const BENCH = join(ROOT, "bench");
const CLASSES = join(BENCH, ".tools", "classes");

export async function installPeers() {
  await installIcebergJava();
  await installPyIceberg();
  await pip("duckdb", join(BENCH, "python", "requirements.txt"));
  await compileJava(join(BENCH, "java"), CLASSES);
  await lintPython();
}

export const java = (heap, main, ...args) => [
  join(icebergJdk(), "bin", "java"),
  // The collector with the best throughput; the default one is tuned for short pauses.
  "-XX:+UseParallelGC",
  `-Xmx${heap}`,
  "-Dslf4j.internal.verbosity=ERROR",
  ...["-cp", [CLASSES, join(LIBRARIES, "*")].join(delimiter), main, ...args],
];

export const python = (script, ...args) => [
  PYTHON,
  `-Xpycache_prefix=${join(BENCH, ".tools", "pycache")}`,
  join(BENCH, "python", script),
  ...args,
];

export function peerVersions() {
  const jar = readdirSync(LIBRARIES)
    .map((name) => /^iceberg-api-(.*)\.jar$/.exec(name))
    .find(Boolean);
  const script =
    "from importlib.metadata import version as v; print('PyIceberg', v('pyiceberg') + ', DuckDB', v('duckdb'))";
  return `Iceberg Java ${jar[1]}, ${execFileSync(PYTHON, ["-c", script], { encoding: "utf8" }).trim()}`;
}
