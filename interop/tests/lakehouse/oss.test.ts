import { describe } from "vitest";
import { credentials, endpoint, region, s3 } from "../../support/lakehouse.ts";
import { pyicebergTable, storeContract } from "../../support/stores.ts";

describe("OSS, as MinIO", () => {
  const settings = { ...s3, "s3.force-virtual-addressing": "false" };
  storeContract("oss://lake", settings);
  pyicebergTable("oss://lake", settings, {
    OSS_ENDPOINT: endpoint,
    OSS_REGION: region,
    OSS_ACCESS_KEY_ID: credentials.accessKeyId,
    OSS_ACCESS_KEY_SECRET: credentials.secretAccessKey,
  });
});
