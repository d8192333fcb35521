// Installs the servers and emulators of the stores other than S3.
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { fail, step } from "../../scripts/process.js";
import { maven, once, pip, run, works } from "./install.js";
import { AZURITE, FAKE_GCS, HDFS_JARS, INTEROP } from "./tools.js";

const AZURITE_PIN = "azurite@3.35.0";
const FAKE_GCS_PIN = "github.com/fsouza/fake-gcs-server@v1.56.0";
const HDFS_POM = join(INTEROP, "hdfs", "pom.xml");

export async function installStores() {
  await once("azurite", AZURITE_PIN, () =>
    run("npm", "install", "--silent", "--ignore-scripts", "--prefix", AZURITE, AZURITE_PIN),
  );
  await pip("adlfs", join(INTEROP, "python", "requirements-azure.txt"));
  await once("fake-gcs-server", FAKE_GCS_PIN, async () => {
    if (!works("go", "version")) fail("The emulator of GCS is built with Go: install it as `go`.");
    await step(["go", "install", FAKE_GCS_PIN], { cwd: INTEROP, env: { GOBIN: FAKE_GCS } });
  });
  await once("hdfs", readFileSync(HDFS_POM, "utf8"), () =>
    maven(HDFS_JARS, "copy-dependencies", { pom: HDFS_POM }),
  );
}
