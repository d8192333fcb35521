// Where the judges and the programs that run them are.
import { spawnSync } from "node:child_process";
import { existsSync, readdirSync } from "node:fs";
import { homedir } from "node:os";
import { join } from "node:path";
import { fileURLToPath } from "node:url";

export const INTEROP = fileURLToPath(new URL("..", import.meta.url));
export const TOOLS = join(INTEROP, ".tools");
export const LIBRARIES = join(TOOLS, "jars");
export const CLASSES = join(TOOLS, "classes");
export const SPARK_JARS = join(TOOLS, "spark");
export const FLINK_JARS = join(TOOLS, "flink");
export const TRINO_SERVER = join(TOOLS, "trino");
export const HDFS_JARS = join(TOOLS, "hdfs");
export const AZURITE = join(TOOLS, "azurite");
export const FAKE_GCS = join(TOOLS, "fake-gcs");
export const VENV = join(TOOLS, "venv");
export const PYTHON = join(VENV, process.platform === "win32" ? "Scripts" : "bin", "python");
export const CONDA_MINIO = join(TOOLS, "minio");
export const CONDA_JDK = join(TOOLS, "jdk");
export const MINIO = process.env.MINIO_PATH || join(CONDA_MINIO, "bin", "minio");

const JDK_FOLDERS = [
  "/usr/lib/jvm",
  "/Library/Java/JavaVirtualMachines",
  join(homedir(), ".sdkman/candidates/java"),
];

function versionOf(home) {
  const { stdout } = spawnSync(join(home, "bin", "javac"), ["-version"], { encoding: "utf8" });
  return Number(/javac (\d+)/.exec(stdout ?? "")?.[1]);
}

function findJdk(setting, suits, need) {
  const installed = JDK_FOLDERS.filter(existsSync).flatMap((folder) =>
    readdirSync(folder).flatMap((name) => [
      join(folder, name),
      join(folder, name, "Contents/Home"),
    ]),
  );
  const homes = [
    process.env[setting],
    process.env.JAVA_HOME,
    ...installed,
    join(CONDA_JDK, "lib/jvm"),
  ];
  const home = homes.find((each) => each && suits(versionOf(each)));
  if (!home) throw new Error(`${need}: install one, or set ${setting} to its folder.`);
  return home;
}

export const icebergJdk = () =>
  findJdk("JAVA_HOME", (found) => found >= 17 && found <= 21, "Iceberg needs a JDK from 17 to 21");

export const trinoJdk = () =>
  findJdk("TRINO_JAVA_HOME", (found) => found >= 25, "Trino's parser needs a JDK 25 or newer");
