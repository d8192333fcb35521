import { spawn } from "node:child_process";
import { constants } from "node:os";
import { delimiter, isAbsolute, join } from "node:path";
import { fileURLToPath } from "node:url";

export const ROOT = fileURLToPath(new URL("..", import.meta.url));
export const TOOLS = join(ROOT, ".tools");

export const WINDOWS = process.platform === "win32";
const NETWORK_SETTING = /registry|proxy|^ca(file)?$|cert|strict.ssl|cache|auth|token|userconfig/i;

export function fail(sentence) {
  console.error(sentence);
  process.exit(1);
}

/** The outer npm passes its settings down. Only those that reach the network suit pnpm too. */
function environment() {
  const inherited = Object.entries(process.env).filter(([name]) => {
    const setting = /^npm_config_(.*)/i.exec(name)?.[1];
    return setting === undefined ? name.toUpperCase() !== "PATH" : NETWORK_SETTING.test(setting);
  });
  return {
    ...Object.fromEntries(inherited),
    PATH: [join(TOOLS, "node_modules", ".bin"), process.env.PATH].join(delimiter),
    TURBO_TELEMETRY_DISABLED: "1",
  };
}

/** Starts a command. `node` is this very Node; on Windows the others are scripts for a shell. */
export function launch([command, ...args], { env, ...options } = {}) {
  const settings = { cwd: ROOT, stdio: "inherit", env: { ...environment(), ...env }, ...options };
  if (command === "node") return spawn(process.execPath, args, settings);
  if (!WINDOWS) return spawn(command, args, settings);
  // A batch file that is found on the PATH loses its own folder if its name is quoted.
  const program = isAbsolute(command) ? `"${command}"` : command;
  return spawn([program, ...args.map((arg) => `"${arg}"`)].join(" "), { ...settings, shell: true });
}

/** Resolves to the child's exit code. Until then, a request to stop is the child's to answer. */
export function exitCodeOf(child) {
  // Windows sends Ctrl-C to the child itself, and a signal from here would end it abruptly.
  const forward = (signal) => WINDOWS || child.kill(signal);
  process.on("SIGINT", forward).on("SIGTERM", forward);
  return new Promise((resolve) => {
    child.on("error", (error) => fail(`Could not run ${child.spawnfile}: ${error.message}`));
    child.on("exit", (code, signal) => {
      process.off("SIGINT", forward).off("SIGTERM", forward);
      resolve(code ?? 128 + constants.signals[signal]);
    });
  });
}

export const run = (command, options) => exitCodeOf(launch(command, options));

/** Standard output is kept for the product, which prints its URL there. */
export const TO_STDERR = ["ignore", 2, 2];

/** Runs a command that must succeed. */
export async function step(command, options) {
  const code = await run(command, { stdio: TO_STDERR, ...options });
  if (code !== 0) process.exit(code);
}
