import { createHmac, randomBytes } from "node:crypto";
import { join } from "node:path";
import { beforeAll, describe, expect, test } from "vitest";
import { failureOf } from "../../../apps/api/test/remote-support.ts";
import { freePort } from "../../support/servers.ts";
import { ownServers, pyicebergTable, storageWith, storeContract } from "../../support/stores.ts";
import { AZURITE } from "../../support/tools.js";

const { serve } = ownServers();
const port = await freePort();
const key = randomBytes(64).toString("base64");
const endpoint = `http://127.0.0.1:${port}/acct`;
const ROOT = "abfss://lake@acct.dfs.core.windows.net";
const place = {
  "adls.account-name": "acct",
  "adls.blob-storage-authority": `127.0.0.1:${port}`,
  "adls.dfs-storage-authority": `127.0.0.1:${port}`,
  "adls.blob-storage-scheme": "http",
  "adls.dfs-storage-scheme": "http",
};
const keyed = { ...place, "adls.account-key": key };
const connection = `AccountName=acct;AccountKey=${key};BlobEndpoint=${endpoint};`;

/** A shared access signature for the whole account. */
function sasUntil(se) {
  const fields = {
    sp: "rwdlac",
    ss: "b",
    srt: "sco",
    st: "",
    se,
    sip: "",
    spr: "",
    sv: "2019-12-12",
  };
  const sig = createHmac("sha256", Buffer.from(key, "base64"))
    .update(["acct", ...Object.values(fields), ""].join("\n"))
    .digest("base64");
  return String(
    new URLSearchParams(Object.entries({ ...fields, sig }).filter(([, value]) => value)),
  );
}
const sas = sasUntil("2999-01-01T00:00:00Z");

beforeAll(async () => {
  const main = join(AZURITE, "node_modules/azurite/dist/src/blob/main.js");
  const flags = "--silent --skipApiVersionCheck --inMemoryPersistence --disableTelemetry";
  await serve(
    [process.execPath, main, ...`${flags} --blobHost 127.0.0.1 --blobPort ${port}`.split(" ")],
    { AZURITE_ACCOUNTS: `acct:${key}` },
    () => fetch(`${endpoint}/lake?restype=container&${sas}`, { method: "PUT" }),
  );
}, 180_000);

describe("with a shared key", () => storeContract(ROOT, keyed));
describe("with a connection string", () =>
  storeContract("wasbs://lake@acct.blob.core.windows.net", {
    "adls.connection-string": connection,
  }));

pyicebergTable(
  ROOT,
  { "adls.connection-string": connection },
  { AZURE_STORAGE_CONNECTION_STRING: connection },
);

test("a vended SAS is taken for its own account", async () => {
  const storage = storageWith(place, {
    "adls.sas-token.other.dfs.core.windows.net": "sig=wrong",
    "adls.sas-token.acct.dfs.core.windows.net": sas,
  });
  await storage.replace(`${ROOT}/vended/a`, Uint8Array.of(7));
  expect(await storage.read(`${ROOT}/vended/a`)).toEqual(Uint8Array.of(7));
  expect(await storage.list(`${ROOT}/vended`)).toEqual([{ name: "a", isFolder: false }]);
});

test.each([
  ["a wrong key", ROOT, { "adls.account-key": btoa("another key!") }, "access_denied"],
  ["no credentials", ROOT, {}, "store_credentials_missing"],
  [
    "an old SAS",
    ROOT,
    { "adls.sas-token": sasUntil("2020-01-01T00:00:00Z") },
    "credentials_expired",
  ],
  ["a missing container", "abfss://absent", keyed, "bucket_missing"],
])("%s is explained", async (_, root, settings, code) => {
  const failure = await failureOf(storageWith({ ...place, ...settings }).list(`${root}/t`));
  expect(failure.code).toBe(code);
  expect(JSON.stringify(failure)).not.toContain("sig=");
});
