import { writeFileSync } from "node:fs";
import { beforeAll, describe, expect, test } from "vitest";
import { readingContract, storageContract } from "../../../apps/api/test/storage-contract.ts";
import { scratchFolder } from "../../../apps/api/test/support.ts";
import { HttpClient } from "../../../packages/core/src/storage/remote/http-client.ts";
import { s3Storage } from "../../../packages/core/src/storage/remote/s3.ts";
import { webStorage } from "../../../packages/core/src/storage/remote/web.ts";
import {
  assumeRole,
  codeOf,
  credentials,
  endpoint,
  REST,
  region,
  s3,
  s3Request,
  sqliteIn,
  startProduct,
  uniqueName,
  VISITS,
  writtenTable,
} from "../../support/lakehouse.ts";
import { sorted } from "../../support/tables.ts";

const newS3 = () => s3Storage(new HttpClient(), async () => ({ credentials, endpoint, region }));

describe("the storage over S3", () => {
  storageContract(() => ({ root: `s3://lake/${uniqueName()}`, storage: newS3(), other: newS3() }));

  test("lists more than a page of keys", async () => {
    const [storage, root] = [newS3(), `s3://lake/${uniqueName()}`];
    const names = Array.from({ length: 1050 }, (_, n) => `a+b ${n}=`);
    await Promise.all(names.map((name) => storage.replace(`${root}/${name}`, Uint8Array.of(1))));
    expect((await storage.list(root)).map(({ name }) => name).sort()).toEqual(names.sort());
  });
});

describe("the storage over a web server", () => {
  beforeAll(async () => {
    const reading = {
      Effect: "Allow",
      Principal: "*",
      Action: "s3:GetObject",
      Resource: "arn:aws:s3:::open/*",
    };
    await s3Request("PUT", "open");
    await s3Request(
      "PUT",
      "open?policy",
      JSON.stringify({ Version: "2012-10-17", Statement: [reading] }),
    );
  });

  // A public bucket is the web server, and files get there through S3.
  readingContract(() => {
    const [web, s3] = [webStorage(new HttpClient()), newS3()];
    const put = (path, bytes) => s3.replace(path.replace(endpoint, "s3:/"), bytes);
    const storage = { ...web, create: put, replace: put };
    return { root: `${endpoint}/open/${uniqueName()}`, storage, other: web };
  });
});

describe("a table straight from S3", () => {
  const { accessKeyId, secretAccessKey } = credentials;
  const variables = {
    AWS_ENDPOINT_URL: endpoint,
    AWS_REGION: region,
    AWS_ACCESS_KEY_ID: accessKeyId,
    AWS_SECRET_ACCESS_KEY: secretAccessKey,
  };
  const profile = {
    ".aws/config": `[profile lake]\nregion = ${region}\nendpoint_url = ${endpoint}\n`,
    ".aws/credentials": `[lake]\naws_access_key_id = ${accessKeyId}\naws_secret_access_key = ${secretAccessKey}\n`,
  };
  const location = "s3://lake/warehouse/direct/visits";
  beforeAll(() => writtenTable(REST, ["direct", "visits"]).then(() => {}), 120_000);

  test.each([
    ["variables", location, { env: variables }],
    ["variables", "s3://lake/warehouse/direct/", { env: variables }],
    ["another region's variables", location, { env: { ...variables, AWS_REGION: "us-west-2" } }],
    ["a profile", location.replace("s3", "s3a"), { files: profile, env: { AWS_PROFILE: "lake" } }],
  ])("opens read-only with %s from %s", async (_, source, settings) => {
    const table = await (await startProduct([source, "--allow-writes"], settings)).tableNamed(
      "visits",
    );
    expect(sorted(await table.values())).toEqual(sorted(VISITS));
    expect(await table.detail()).toMatchObject({ writable: false, folder: location });
    expect(codeOf(await table.commit("ALTER TABLE visits DROP COLUMN tags"))).toBe(
      "read_only_catalog",
    );
  });

  test("opens once credentials have appeared, without a restart", async () => {
    const file = `${scratchFolder()}/credentials`;
    const env = { AWS_ENDPOINT_URL: endpoint, AWS_SHARED_CREDENTIALS_FILE: file };
    const product = await startProduct([], { env });
    expect(codeOf(await product.post("/sources", { location }))).toBe("credentials_missing");
    writeFileSync(file, profile[".aws/credentials"].replace("[lake]", "[default]"));
    expect((await product.post("/sources", { location })).status).toBe(201);
  });

  describe("through a catalog that names", () => {
    const role = { "s3.role-arn": "arn:minio:iam:::role/reader" };
    const withProfile = { "client.profile-name": "lake" };
    async function rowsWith(settings) {
      const catalog = { ...sqliteIn(scratchFolder()), warehouse: `s3://lake/${uniqueName()}` };
      await writtenTable({ ...catalog, ...s3 }, ["db", "visits"]);
      const lake = { ...catalog, "s3.endpoint": endpoint, ...settings };
      const files = { ...profile, ".pyiceberg.yaml": JSON.stringify({ catalog: { lake } }) };
      // The machine's own keys are wrong, so only the profile's can read.
      const env = { ...variables, AWS_SECRET_ACCESS_KEY: "not-the-secret" };
      const product = await startProduct(["--catalog", "lake"], { files, env });
      const table = await product.tableNamed("visits");
      return codeOf(await product.get(table.path)) ?? sorted(await table.values());
    }

    test.each([
      ["a profile", withProfile, sorted(VISITS)],
      ["a profile and a role", { ...withProfile, ...role }, sorted(VISITS)],
      ["a role that the machine may not assume", role, "role_failed"],
      ["a missing profile", { "s3.profile-name": "absent" }, "profile_failed"],
      ["no one", { ...withProfile, "s3.anonymous": "true" }, "credentials_missing"],
    ])("%s", async (_, settings, outcome) => {
      expect(await rowsWith(settings)).toEqual(outcome);
    });
  });

  test("opens with temporary credentials", async () => {
    const reply = await assumeRole();
    const [AWS_ACCESS_KEY_ID, AWS_SECRET_ACCESS_KEY, AWS_SESSION_TOKEN] = [
      "AccessKeyId",
      "SecretAccessKey",
      "SessionToken",
    ].map((name) => new RegExp(`<${name}>(.*?)<`).exec(reply)[1]);
    const env = { ...variables, AWS_ACCESS_KEY_ID, AWS_SECRET_ACCESS_KEY, AWS_SESSION_TOKEN };
    const table = await (await startProduct([location], { env })).tableNamed("visits");
    expect(sorted(await table.values())).toEqual(sorted(VISITS));
  });

  test.each([
    [
      "a wrong secret",
      location,
      { AWS_SECRET_ACCESS_KEY: "not-the-secret" },
      "access_denied",
      "SignatureDoesNotMatch",
    ],
    [
      "no keys",
      location,
      { AWS_ACCESS_KEY_ID: "", AWS_SECRET_ACCESS_KEY: "" },
      "credentials_missing",
      location,
    ],
    ["a missing bucket", "s3://absent/db/t", {}, "bucket_missing", "absent"],
    ["a file in a missing bucket", "s3://absent/v1.metadata.json", {}, "bucket_missing", endpoint],
    ["a missing table", "s3://lake/absent", {}, "no_table", "s3://lake/absent"],
  ])("explains %s", async (_, source, changed, code, named) => {
    const env = { ...variables, ...changed };
    const { body, text } = await (await startProduct([], { env })).post("/sources", {
      location: source,
    });
    expect(body.error).toMatchObject({ code, message: expect.stringContaining(named) });
    expect(text).not.toContain(env.AWS_SECRET_ACCESS_KEY || secretAccessKey);
  });
});
