// Installs the judges into .tools, compiles the Java and lints the Python.
import { spawnSync } from "node:child_process";
import { existsSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { fail, step } from "../../scripts/process.js";
import * as tools from "./tools.js";

const { CLASSES, INTEROP, LIBRARIES, PYTHON, SPARK_JARS, TOOLS, VENV } = tools;
const PLUGIN = "org.apache.maven.plugins:maven-dependency-plugin:3.8.1";
const SPARK_RUNTIME = "org.apache.iceberg:iceberg-spark-runtime-4.1_2.13:1.12.0";

const works = (command, ...args) => spawnSync(command, args).status === 0;
const textOf = (file) => readFileSync(join(INTEROP, file), "utf8");

function checkedJdk() {
  try {
    return tools.icebergJdk();
  } catch (error) {
    return fail(error.message);
  }
}

const JAVA_HOME = checkedJdk();
const run = (...command) => step(command, { cwd: INTEROP, env: { JAVA_HOME } });

/** Installs something unless it was installed from the same pins before. */
async function once(name, pins, install) {
  const stamp = join(TOOLS, `${name}.installed`);
  if (existsSync(stamp) && readFileSync(stamp, "utf8") === pins) return;
  console.error(`Installing ${name} into interop/.tools`);
  await install();
  writeFileSync(stamp, pins);
}

async function maven(folder, ...args) {
  if (!works("mvn", "--version")) fail("The interop tests need Maven: install it as `mvn`.");
  rmSync(folder, { recursive: true, force: true });
  await run("mvn", "-B", "-q", "-f", "java/pom.xml", `-DoutputDirectory=${folder}`, ...args);
}

async function pip(requirements) {
  if (!existsSync(PYTHON)) {
    if (!works("python3", "-c", "import ensurepip, sys; sys.exit(sys.version_info < (3, 11))")) {
      fail("The interop tests need Python 3.11 or newer with venv: install it as `python3`.");
    }
    await run("python3", "-m", "venv", VENV);
  }
  const flags = ["--quiet", "--no-compile", "--disable-pip-version-check"];
  await run(PYTHON, "-m", "pip", "install", ...flags, "-r", requirements);
}

/** A program from conda-forge. `otherwise` tells a user without micromamba what else will do. */
function conda(folder, pin, otherwise) {
  return once(pin.split("=")[0], pin, async () => {
    if (!works("micromamba", "--version")) fail(otherwise);
    rmSync(folder, { recursive: true, force: true });
    const channel = ["--override-channels", "-c", "conda-forge"];
    await run("micromamba", "create", "-q", "-y", "-p", folder, ...channel, pin);
  });
}

if (!process.env.MINIO_PATH) {
  await conda(
    tools.CONDA_MINIO,
    "minio-server=2025.01.20.14.49.07",
    "The interop tests need MinIO: install `micromamba`, which fetches it, or set MINIO_PATH to its binary.",
  );
}
if (!works(tools.MINIO, "--version")) fail(`MinIO does not run: ${tools.MINIO}`);
try {
  tools.trinoJdk();
} catch (error) {
  await conda(tools.CONDA_JDK, "openjdk=25.0.2", error.message);
}

const pipOnce = (name, file) => once(name, textOf(file), () => pip(file));

await once("iceberg-java", textOf("java/pom.xml"), () =>
  maven(LIBRARIES, `${PLUGIN}:copy-dependencies`),
);
await pipOnce("pyiceberg", "python/requirements.txt");
if (process.argv.includes("--full")) {
  await pipOnce("pyspark", "python/requirements-spark.txt");
  await once("iceberg-spark", SPARK_RUNTIME, () =>
    maven(SPARK_JARS, `${PLUGIN}:copy`, `-Dartifact=${SPARK_RUNTIME}`),
  );
}

const sources = readdirSync(join(INTEROP, "java/iceberg")).map((name) => `java/iceberg/${name}`);
const javac = [join(JAVA_HOME, "bin", "javac"), "-proc:none", "-encoding", "UTF-8"];
await run(...javac, "-cp", join(LIBRARIES, "*"), "-d", CLASSES, ...sources);
await run(PYTHON, "-m", "ruff", "check", "--quiet", ".");
await run(PYTHON, "-m", "ruff", "format", "--check", "--quiet", ".");
