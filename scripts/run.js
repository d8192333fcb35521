// Behind every npm script, so that Node and npm are all that a fresh clone needs.
import { rmSync } from "node:fs";
import { join } from "node:path";
import { findBrowser, findFirefox } from "./browser.js";
import { develop } from "./dev.js";
import { fail, ROOT, run, step } from "./process.js";
import { install, requireSupportedNode, tool, turbo } from "./workspace.js";

const build = () => turbo("build", "--output-logs=errors-only");
const buildStatic = () => turbo("build:static", "--output-logs=errors-only");

async function interop(script, args) {
  const CHROME_PATH = await findBrowser();
  await build();
  await step(["pnpm", "--dir", "interop", "run", script, ...args], { env: { CHROME_PATH } });
}

async function browserTests(project, env) {
  await build();
  await buildStatic();
  await step(["pnpm", "--dir", "e2e", "run", "test:browser", "--project", project], { env });
}

/** Each task gets the arguments after `--`, and runs once the workspace is installed. */
const TASKS = {
  build,
  dev: develop,

  async prepare() {
    // Turbo restores a build over what is there, and no file of an older one may be packed.
    for (const app of ["api", "web"]) {
      rmSync(join(ROOT, "apps", app, "dist"), { recursive: true, force: true });
    }
    await build();
  },

  async "build:static"() {
    await buildStatic();
    console.log(`The static site is in ${join(ROOT, "dist")}. Serve that folder from any host.`);
  },

  async start(args) {
    await build();
    // npm moves to the package's folder; the user's paths are relative to where they stood.
    const cwd = process.env.INIT_CWD ?? process.cwd();
    process.exitCode = await run(["node", join(ROOT, "bin", "bergscope.js"), ...args], { cwd });
  },

  async check() {
    await step(tool("biome", "check", "--error-on-warnings", "."));
    await step([
      "node",
      "--test",
      "--test-reporter=spec",
      "scripts/import-rules.test.js",
      "scripts/manual.test.js",
    ]);
    await turbo("typecheck", "--continue");
  },

  async "test:corpus"() {
    await build();
    await step(["pnpm", "--dir", "apps/api", "run", "test", "corpus"]);
  },

  async bench(args) {
    await build();
    process.exitCode = await run(["node", join(ROOT, "bench", "run.js"), ...args]);
  },

  async screenshots() {
    const CHROME_PATH = await findBrowser();
    await build();
    await step(["pnpm", "--dir", "e2e", "run", "screenshots"], { env: { CHROME_PATH } });
  },

  async test() {
    const CHROME_PATH = await findBrowser();
    await turbo("test", "--concurrency=1");
    await browserTests("views", { CHROME_PATH });
  },

  "test:thorough": async () => browserTests("thorough", { CHROME_PATH: await findBrowser() }),
  "test:firefox": () => browserTests("firefox", { FIREFOX_PATH: findFirefox() }),
  "test:package": () => step(["node", "--test", "--test-reporter=spec", "scripts/package.test.js"]),
  "test:interop": (args) => interop("test:interop", args),
  "test:interop:full": (args) => interop("test:interop:full", args),
};

const [name = "", ...args] = process.argv.slice(2);
if (!Object.hasOwn(TASKS, name)) {
  fail(`There is no task "${name}". The tasks are ${Object.keys(TASKS).join(", ")}.`);
}

// `pnpm install` runs `prepare` too, and this script runs `pnpm install`.
const insideInstall = name === "prepare" && process.env.npm_config_user_agent?.startsWith("pnpm/");
if (!insideInstall) {
  requireSupportedNode();
  await install();
  await TASKS[name](args);
}
