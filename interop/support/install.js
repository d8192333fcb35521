// Installs other Iceberg implementations into .tools, for the interop tests and the benchmark.
import { spawnSync } from "node:child_process";
import { existsSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { fail, ROOT, step } from "../../scripts/process.js";
import { INTEROP, icebergJdk, LIBRARIES, PYTHON, TOOLS, VENV } from "./tools.js";

const PLUGIN = "org.apache.maven.plugins:maven-dependency-plugin:3.8.1";
const POM = join(INTEROP, "java", "pom.xml");

export const works = (command, ...args) => spawnSync(command, args).status === 0;

function checkedJdk() {
  try {
    return icebergJdk();
  } catch (error) {
    return fail(error.message);
  }
}

const JAVA_HOME = checkedJdk();
export const run = (...command) => step(command, { cwd: INTEROP, env: { JAVA_HOME } });

/** Installs something unless it was installed from the same pins before. */
export async function once(name, pins, install) {
  const stamp = join(TOOLS, `${name}.installed`);
  if (existsSync(stamp) && readFileSync(stamp, "utf8") === pins) return;
  console.error(`Installing ${name} into interop/.tools`);
  await install();
  writeFileSync(stamp, pins);
}

export async function maven(folder, goal, { pom = POM, artifact } = {}) {
  if (!works("mvn", "--version")) fail("Iceberg Java needs Maven: install it as `mvn`.");
  rmSync(folder, { recursive: true, force: true });
  const chosen = artifact ? [`-Dartifact=${artifact}`] : [];
  await run(
    "mvn",
    "-B",
    "-q",
    "-f",
    pom,
    `-DoutputDirectory=${folder}`,
    `${PLUGIN}:${goal}`,
    ...chosen,
  );
}

export function pip(name, requirements) {
  return once(name, readFileSync(requirements, "utf8"), async () => {
    if (!existsSync(PYTHON)) {
      if (!works("python3", "-c", "import ensurepip, sys; sys.exit(sys.version_info < (3, 11))")) {
        fail("PyIceberg needs Python 3.11 or newer with venv: install it as `python3`.");
      }
      await run("python3", "-m", "venv", VENV);
    }
    const flags = ["--quiet", "--no-compile", "--disable-pip-version-check"];
    await run(PYTHON, "-m", "pip", "install", ...flags, "-r", requirements);
  });
}

export const installIcebergJava = () =>
  once("iceberg-java", readFileSync(POM, "utf8"), () => maven(LIBRARIES, "copy-dependencies"));

export const installPyIceberg = () => pip("pyiceberg", join(INTEROP, "python", "requirements.txt"));

export function compileJava(folder, classes) {
  const sources = readdirSync(folder).map((name) => join(folder, name));
  const javac = [join(JAVA_HOME, "bin", "javac"), "-proc:none", "-encoding", "UTF-8"];
  return run(...javac, "-cp", join(LIBRARIES, "*"), "-d", classes, ...sources);
}

/** All of the repository's, so that CI lints the benchmark's too. */
export async function lintPython() {
  await run(PYTHON, "-m", "ruff", "check", "--quiet", ROOT);
  await run(PYTHON, "-m", "ruff", "format", "--check", "--quiet", ROOT);
}

/** A program from conda-forge. `otherwise` tells a user without micromamba what else will do. */
export function conda(folder, pin, otherwise) {
  return once(pin.split("=")[0], pin, async () => {
    if (!works("micromamba", "--version")) fail(otherwise);
    rmSync(folder, { recursive: true, force: true });
    const channel = ["--override-channels", "-c", "conda-forge"];
    await run("micromamba", "create", "-q", "-y", "-p", folder, ...channel, pin);
  });
}
