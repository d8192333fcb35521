import { spawn } from "node:child_process";
import { mkdtempSync, readdirSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { delimiter, join } from "node:path";
import { createInterface } from "node:readline";
import { printJson } from "@bergscope/core";
import {
  CLASSES,
  FLINK_JARS,
  INTEROP,
  icebergJdk,
  LIBRARIES,
  PYTHON,
  SPARK_JARS,
  TRINO_SERVER,
  trinoJdk,
} from "./tools.js";

/** A process that answers each line of JSON with one, and ends when its input does. */
export function start([program, ...args], env = {}) {
  const child = spawn(program, args, { cwd: INTEROP, env: { ...process.env, TZ: "UTC", ...env } });
  let log = "";
  child.stderr.on("data", (chunk) => {
    log = (log + chunk).slice(-4000);
  });
  const lines = createInterface({ input: child.stdout })[Symbol.asyncIterator]();
  return async (request) => {
    child.stdin.write(`${printJson(request)}\n`);
    const { value, done } = await lines.next();
    if (done) throw new Error(`${program} ended:\n${log}`);
    return JSON.parse(value);
  };
}

/** Calling a judge gives its result; `attempt` gives `{result}` or `{error}`. */
export function judge(launch) {
  let send = null;
  const attempt = (command, request) => {
    send ??= launch();
    return send({ command, ...request });
  };
  const call = async (command, request) => {
    const { result, error, trace } = await attempt(command, request);
    if (error !== undefined) throw new Error(`${command}: ${error}\n${trace ?? ""}`);
    return result;
  };
  return Object.assign(call, { attempt });
}

const UTF8 = ["-Dfile.encoding=UTF-8", "-Dstdin.encoding=UTF-8"];
const LIGHT = ["-XX:+UseSerialGC", "-XX:TieredStopAtLevel=1", "-Xms512m"];
export function javaCommand(home, main, libraries = LIBRARIES, options = []) {
  const classpath = [CLASSES, join(libraries, "*")].join(delimiter);
  return [join(home, "bin", "java"), ...UTF8, ...LIGHT, ...options, "-cp", classpath, main];
}
const jvm = (home, main) => start(javaCommand(home, main));
export const python = (script, env = {}) =>
  start([PYTHON, `python/${script}`], { PYTHONPYCACHEPREFIX: ".tools/pycache", ...env });

export const java = judge(() => jvm(icebergJdk(), "Judge"));
export const trino = judge(() => jvm(trinoJdk(), "java/TrinoJudge.java"));
export const pyiceberg = judge(() => python("pyiceberg_judge.py"));
export const lakehouse = judge(() => python("lakehouse_judge.py"));
export const searcher = judge(() => python("search_judge.py"));
export const spark = judge(() => {
  const sqlite = readdirSync(LIBRARIES).find((name) => name.startsWith("sqlite-jdbc"));
  return python("spark_judge.py", {
    JAVA_HOME: icebergJdk(),
    SPARK_LIBRARIES: [join(SPARK_JARS, "*"), join(LIBRARIES, sqlite)].join(delimiter),
    SPARK_LOCAL_IP: "127.0.0.1",
  });
});
export const flink = judge(() => {
  const opened = ["lang", "util"].map((name) => `--add-opens=java.base/java.${name}=ALL-UNNAMED`);
  return start(javaCommand(icebergJdk(), "flink/FlinkJudge.java", FLINK_JARS, opened));
});
export const trinoServer = judge(() => {
  const state = mkdtempSync(join(tmpdir(), "bergscope-trino-"));
  process.once("exit", () => rmSync(state, { recursive: true, force: true }));
  const options = ["-Xmx4g", "-XX:ReservedCodeCacheSize=256m", "-Djdk.attach.allowAttachSelf=true"];
  const libraries = join(TRINO_SERVER, "lib");
  return start(javaCommand(trinoJdk(), "java/TrinoServerJudge.java", libraries, options), {
    TRINO_HOME: TRINO_SERVER,
    TRINO_STATE: state,
  });
});
