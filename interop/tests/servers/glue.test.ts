import { afterAll, beforeAll, expect, test } from "vitest";
import { browsedContract } from "../../support/browsed-contract.ts";
import {
  credentials,
  endpoint,
  region,
  s3,
  startProduct,
  uniqueName,
  VISITS,
  writtenTable,
} from "../../support/lakehouse.ts";
import { metastoreJudge, startMoto, stopServers } from "../../support/metastores.ts";
import { sorted } from "../../support/tables.ts";

let moto = null;
beforeAll(async () => {
  moto = await startMoto();
}, 180_000);
afterAll(stopServers);

const catalogOf = () => ({
  ...s3,
  type: "glue",
  warehouse: `s3://lake/${uniqueName()}`,
  "glue.endpoint": moto.endpoint,
  "glue.access-key-id": "glue-key",
  "glue.secret-access-key": "glue-secret",
});

browsedContract("glue", "Glue", catalogOf);

test("the word glue opens the catalog of a profile, which also reads its files", async () => {
  const { name } = await writtenTable(catalogOf(), ["db", uniqueName()], metastoreJudge);
  const keys = `aws_access_key_id=${credentials.accessKeyId}\naws_secret_access_key=${credentials.secretAccessKey}`;
  const api = await startProduct([], {
    files: { ".aws/credentials": `[analyst]\n${keys}\n` },
    env: { AWS_ENDPOINT_URL: endpoint, AWS_ENDPOINT_URL_GLUE: moto.endpoint },
  });
  const properties = { "glue.region": region, "glue.profile-name": "analyst" };
  const opened = await api.post("/sources", { catalog: "glue", properties });
  expect(opened.status, opened.text).toBe(201);
  expect(sorted(await (await api.tableNamed(name[1])).values())).toEqual(sorted(VISITS));
});
