// Installs the servers and clients of tests/servers/{databases,hive,glue}.test.ts.
import { readFileSync, rmSync } from "node:fs";
import { join } from "node:path";
import { conda, maven, once, run } from "./install.js";
import { METASTORES } from "./metastore-tools.js";
import { INTEROP, PYTHON } from "./tools.js";

const SOURCES = join(INTEROP, "metastores");

export async function installMetastores() {
  const otherwise = "The tests of JDBC catalogs need `micromamba`, which fetches their servers.";
  await conda(METASTORES.postgresql, "postgresql=18.6", otherwise);
  await conda(METASTORES.mysql, "mysql-server=9.6.0", otherwise);
  for (const name of ["jdbc", "hive3", "hive4"]) {
    const pom = join(SOURCES, name, "pom.xml");
    await once(name, readFileSync(pom, "utf8"), () =>
      maven(METASTORES[name], "copy-dependencies", { pom }),
    );
  }
  // Beside the other judges' packages, so that only the processes that need these see them.
  const requirements = join(SOURCES, "requirements.txt");
  await once("metastore-clients", readFileSync(requirements, "utf8"), () => {
    rmSync(METASTORES.python, { recursive: true, force: true });
    const flags = ["--quiet", "--no-deps", "--disable-pip-version-check"];
    return run(
      PYTHON,
      "-m",
      "pip",
      "install",
      ...flags,
      "-t",
      METASTORES.python,
      "-r",
      requirements,
    );
  });
}
