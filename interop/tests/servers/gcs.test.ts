import { mkdirSync } from "node:fs";
import { join } from "node:path";
import { beforeAll, expect, test } from "vitest";
import { failureOf } from "../../../apps/api/test/remote-support.ts";
import { uniqueName } from "../../support/lakehouse.ts";
import { freePort } from "../../support/servers.ts";
import { ownServers, pyicebergTable, storageWith, storeContract } from "../../support/stores.ts";
import { FAKE_GCS } from "../../support/tools.js";

const { home, serve } = ownServers();
const port = await freePort();
const host = `http://127.0.0.1:${port}`;
// With a token, Arrow does not look for the machine's credentials.
const settings = {
  "gcs.service.host": host,
  "gcs.oauth2.token": "a-token",
  "gcs.oauth2.token-expires-at": String(Date.now() + 86_400_000),
};

beforeAll(async () => {
  mkdirSync(join(home, "data/lake"), { recursive: true });
  const flags = {
    scheme: "http",
    host: "127.0.0.1",
    port,
    backend: "memory",
    "external-url": host,
  };
  const args = Object.entries({ ...flags, data: join(home, "data") }).map(
    ([name, value]) => `-${name}=${value}`,
  );
  await serve([join(FAKE_GCS, "fake-gcs-server"), ...args], {}, () =>
    fetch(`${host}/storage/v1/b/lake`),
  );
}, 120_000);

storeContract("gs://lake", settings);
pyicebergTable("gs://lake", settings, { STORAGE_EMULATOR_HOST: host });

test("a missing bucket is named", async () => {
  const failure = await failureOf(storageWith(settings).list(`gs://absent/${uniqueName()}`));
  expect(failure).toMatchObject({ code: "bucket_missing", params: { bucket: "absent" } });
});
