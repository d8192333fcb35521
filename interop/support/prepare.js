// Installs the judges into .tools, compiles the Java and lints the Python.
import { readdirSync, readFileSync, rmSync } from "node:fs";
import { join } from "node:path";
import { fail } from "../../scripts/process.js";
import {
  compileJava,
  conda,
  installIcebergJava,
  installPyIceberg,
  lintPython,
  maven,
  once,
  pip,
  run,
  works,
} from "./install.js";
import { installMetastores } from "./install-metastores.js";
import { installNessie } from "./install-nessie.js";
import { installStores } from "./install-stores.js";
import * as tools from "./tools.js";

const { CLASSES, INTEROP, SPARK_JARS, FLINK_JARS, TRINO_SERVER } = tools;
const SPARK_RUNTIME = "org.apache.iceberg:iceberg-spark-runtime-4.1_2.13:1.12.0";
const TRINO = "io.trino:trino-server:476:tar.gz";
const FLINK_POM = join(INTEROP, "flink", "pom.xml");

async function installTrino() {
  await maven(TRINO_SERVER, "copy", { artifact: TRINO });
  const archive = join(TRINO_SERVER, readdirSync(TRINO_SERVER)[0]);
  // Its plugins are hard links to each other's files, so none can be unpacked alone.
  await run("tar", "-xzf", archive, "-C", TRINO_SERVER, "--strip-components=1");
  const plugins = join(TRINO_SERVER, "plugin");
  const others = readdirSync(plugins).filter((name) => name !== "iceberg");
  for (const unused of [archive, ...others.map((name) => join(plugins, name))])
    rmSync(unused, { recursive: true });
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

await installIcebergJava();
await installPyIceberg();
if (process.argv.includes("--full")) {
  await pip("pyspark", join(INTEROP, "python", "requirements-spark.txt"));
  await once("iceberg-spark", SPARK_RUNTIME, () =>
    maven(SPARK_JARS, "copy", { artifact: SPARK_RUNTIME }),
  );
  await installMetastores();
  await installNessie();
  await installStores();
  await once("trino-server", TRINO, installTrino);
  await once("flink", readFileSync(FLINK_POM, "utf8"), () =>
    maven(FLINK_JARS, "copy-dependencies", { pom: FLINK_POM }),
  );
}

await compileJava(join(INTEROP, "java", "iceberg"), CLASSES);
await lintPython();
