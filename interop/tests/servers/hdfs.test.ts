import { existsSync } from "node:fs";
import { userInfo } from "node:os";
import { delimiter, join } from "node:path";
import { beforeAll, expect, test } from "vitest";
import { failureOf } from "../../../apps/api/test/remote-support.ts";
import { javaCommand } from "../../support/judges.ts";
import { CITIES } from "../../support/lakehouse.ts";
import { freePort } from "../../support/servers.ts";
import { ownServers, rowsAt, storageWith, storeContract } from "../../support/stores.ts";
import { sorted } from "../../support/tables.ts";
import { HDFS_JARS, INTEROP, icebergJdk, LIBRARIES } from "../../support/tools.js";

const { home, serve } = ownServers();
const [standby, active] = [await freePort(), await freePort()];
const settings = {
  "hdfs.web-uri": `http://127.0.0.1:${standby},http://127.0.0.1:${active}`,
  "hdfs.user": userInfo().username,
};
const TABLE = "/warehouse/db/visits";

// WebHDFS is set up by its first request.
async function isReady() {
  if (!existsSync(join(home, "hdfs-site.xml"))) return undefined;
  const ask = (port) => fetch(`http://127.0.0.1:${port}/webhdfs/v1/?op=LISTSTATUS`);
  await ask(standby);
  return ask(active);
}

beforeAll(async () => {
  const libraries = join(LIBRARIES, "*") + delimiter + HDFS_JARS;
  const options = ["--add-opens=java.base/java.lang=ALL-UNNAMED", `-Djava.io.tmpdir=${home}`];
  const java = javaCommand(icebergJdk(), join(INTEROP, "hdfs/Cluster.java"), libraries, options);
  await serve(
    [...java, home, String(standby), String(active), ...CITIES.map(encodeURIComponent)],
    {},
    isReady,
    { cwd: home },
  );
}, 300_000);

storeContract("hdfs://lake/contract", settings);

test.each([
  [`hdfs://lake${TABLE}`, { HADOOP_CONF_DIR: home }],
  ["hdfs:///warehouse", { HADOOP_CONF_DIR: home }],
  [`webhdfs://127.0.0.1:${active}${TABLE}`, {}],
])("a table that Iceberg Java wrote opens as %s", async (location, env) => {
  expect(await rowsAt(location, env)).toEqual(
    sorted(CITIES.map((city, at) => [`${at + 1}`, city])),
  );
});

test("a range that begins at or past the end is empty", async () => {
  const [storage, file] = [storageWith(settings), "hdfs://lake/short"];
  await storage.replace(file, Uint8Array.of(1, 2));
  for (const start of [2, 3]) expect(await storage.read(file, { start, end: 9 })).toHaveLength(0);
});

test("a user without the right is denied", async () => {
  const storage = storageWith({ ...settings, "hdfs.user": "guest" });
  expect(await failureOf(storage.replace(`hdfs://lake${TABLE}/a`, Uint8Array.of(1)))).toMatchObject(
    {
      code: "access_denied",
      params: { setting: "hdfs.user" },
    },
  );
});
