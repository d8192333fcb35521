import type { WorkspaceOptions } from "@bergscope/core";

/** Each is loaded on first use: most runs need none. */
export const metastoreDrivers: WorkspaceOptions["metastoreDrivers"] = {
  connectHive: async (address) => (await import("./hive.ts")).hiveClient(address),
  connectDatabase: async (address, { isConfigured }) =>
    address.dialect === "mysql"
      ? (await import("./mysql.ts")).mysqlDatabase(address)
      : (await import("./postgresql.ts")).postgresDatabase(address, isConfigured),
  async ambientGlueEndpoint(profile) {
    const { AWS_ENDPOINT_URL_GLUE, AWS_ENDPOINT_URL, AWS_PROFILE } = process.env;
    const { parseKnownFiles } = await import("@smithy/shared-ini-file-loader");
    const profiles = await parseKnownFiles({ ignoreCache: true });
    const chosen = profiles[profile ?? (AWS_PROFILE || "default")];
    return AWS_ENDPOINT_URL_GLUE || AWS_ENDPOINT_URL || chosen?.endpoint_url;
  },
};
