import { spawn } from "node:child_process";
import { once } from "node:events";
import { resolve } from "node:path";
import { onTestFinished } from "vitest";
import { withoutShopTables } from "./small-demo.ts";
import { clientOf, ROOT } from "./support.ts";

// The settings of whoever runs the tests must not lead a test to any real service.
const ISOLATED = {
  ...Object.fromEntries(
    Object.entries(process.env).filter(
      ([name]) =>
        !/^(AWS|AZURE|GOOGLE|OSS|ALIBABA|HADOOP|STORAGE|PYICEBERG|BERGSCOPE)_|_proxy$/i.test(name),
    ),
  ),
  AWS_EC2_METADATA_DISABLED: "true",
  METADATA_SERVER_DETECTION: "none",
  AZURE_TOKEN_CREDENTIALS: "EnvironmentCredential",
};

/** Runs the built command. `ended` gives what it printed, and how it ended. */
export function runCommand(args, { nodeOptions = [], env = {}, cwd, first = "--no-open" } = {}) {
  const child = spawn(
    process.execPath,
    [...nodeOptions, `${ROOT}/bin/bergscope.js`, first, ...args],
    {
      env: { ...ISOLATED, ...env },
      cwd,
    },
  );
  const printed = { stdout: "", stderr: "" };
  for (const stream of ["stdout", "stderr"]) {
    child[stream].on("data", (chunk) => {
      printed[stream] += chunk;
    });
  }
  const ended = once(child, "close").then(([code, signal]) => ({ code, signal, ...printed }));
  onTestFinished(async () => {
    child.kill("SIGKILL");
    await ended;
  });
  return { child, ended };
}

export async function startServer(args, { hasShopTables = false, ...options } = {}) {
  const dataDir = args[args.indexOf("--data-dir") + 1];
  if (!hasShopTables) withoutShopTables(resolve(options.cwd ?? "", dataDir, "sandbox"));
  const { child, ended } = runCommand(["--port", "0", ...args], options);
  const failed = ended.then(({ stderr }) =>
    Promise.reject(new Error(`The server ended: ${stderr}`)),
  );
  failed.catch(() => {});
  const [line] = await Promise.race([once(child.stdout, "data"), failed]);
  const [url] = /http:\S+/.exec(String(line));
  return { ...clientOf((path, init) => fetch(url + path, init)), url, child, ended };
}

/** The options under which the command dies at its nth step of writing below a folder. */
export const killedAt = (folder, step) => ({
  nodeOptions: ["--import", new URL("kill-at-step.js", import.meta.url).href],
  env: { KILL_IN_FOLDER: folder, KILL_AT_STEP: String(step) },
});
