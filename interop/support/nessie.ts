// Nessie over the run's MinIO. It vends no keys, and signs requests for its clients instead.
import { readdirSync } from "node:fs";
import { join } from "node:path";
import { credentials, endpoint, region } from "./lakehouse.ts";
import { freePort, serverGroup } from "./servers.ts";
import { TOOLS, trinoJdk } from "./tools.js";

export async function startNessie() {
  const { home, serve, stop } = serverGroup();
  const [port, managementPort] = [await freePort(), await freePort()];
  const s3 = "nessie.catalog.service.s3.default-options";
  const settings = {
    "quarkus.http.host": "127.0.0.1",
    "quarkus.http.port": port,
    "quarkus.management.host": "127.0.0.1",
    "quarkus.management.port": managementPort,
    "quarkus.otel.sdk.disabled": true,
    "nessie.catalog.default-warehouse": "lake",
    "nessie.catalog.warehouses.lake.location": "s3://lake/nessie",
    [`${s3}.endpoint`]: endpoint,
    [`${s3}.region`]: region,
    [`${s3}.path-style-access`]: true,
    [`${s3}.access-key`]: "urn:nessie-secret:quarkus:minio",
    "minio.name": credentials.accessKeyId,
    "minio.secret": credentials.secretAccessKey,
  };
  const folder = join(TOOLS, "nessie");
  const command = [
    join(trinoJdk(), "bin", "java"),
    "-Xmx512m",
    "-XX:TieredStopAtLevel=1",
    ...Object.entries(settings).map(([key, value]) => `-D${key}=${value}`),
    "-jar",
    join(folder, readdirSync(folder)[0]),
  ];
  const uri = `http://127.0.0.1:${port}/iceberg`;
  await serve(command, {}, () => fetch(`${uri}/v1/config`), { cwd: home }).catch(async (error) => {
    await stop();
    throw error;
  });
  return { uri, stop };
}
