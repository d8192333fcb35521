import { expect, test } from "vitest";
import { azureSettingsOf } from "./azure-properties.ts";
import { gcsSettingsOf } from "./gcs-properties.ts";
import { hdfsSettingsOf } from "./hdfs-properties.ts";
import { ossSettingsOf } from "./oss-properties.ts";

const machine = (variables) => ({
  variables,
  googleHeaders: async () => ({ authorization: "Bearer machine" }),
  azureToken: async (client) => client?.clientId ?? "machine",
});

const outcomeOf = (find, describe) =>
  Promise.resolve()
    .then(find)
    .then(describe, ({ problem }) => `${problem.code} ${problem.params.setting}`);

const token = (value) => ({ "gcs.oauth2.token": value });
const gcsAt = { "gcs.service.host": "https://other" };

test.each([
  [{}, {}, {}, "Bearer machine at https://storage.googleapis.com"],
  [token("own"), token("vended"), {}, "Bearer vended at https://storage.googleapis.com"],
  [{}, { ...token("vended"), ...gcsAt }, {}, "Bearer vended at https://other"],
  [gcsAt, {}, {}, "Bearer machine at https://other"],
  [{}, gcsAt, {}, "endpoint_untrusted gcs.service.host"],
  [token("own"), gcsAt, {}, "endpoint_untrusted gcs.service.host"],
  [{}, { ...token("google_default"), ...gcsAt }, {}, "endpoint_untrusted gcs.service.host"],
  [token("anon"), gcsAt, {}, "undefined at https://other"],
  [{}, {}, { STORAGE_EMULATOR_HOST: "emulator:1" }, "undefined at http://emulator:1"],
  [{ "gcs.requester-pays": "true" }, {}, {}, "store_setting_missing gcs.project-id"],
])("GCS with own %j, served %j and variables %j: %s", async (own, served, variables, outcome) => {
  const find = () => gcsSettingsOf({ own, served }, machine(variables), false);
  const describe = ({ signIn, endpoint }) => `${signIn?.authorization} at ${endpoint}`;
  expect(await outcomeOf(find, describe)).toBe(outcome);
});

const HOST = "a.dfs.core.windows.net";
const BLOB = "https://a.blob.core.windows.net";
const azureAt = { "adls.account-host": "other" };
const client = { "adls.tenant-id": "t", "adls.client-id": "app", "adls.client-secret": "s" };
const keyOf = (account) => ({
  AZURE_STORAGE_ACCOUNT_NAME: account,
  AZURE_STORAGE_ACCOUNT_KEY: "k",
});
const ofAnother = "BlobEndpoint=https://b.blob.core.windows.net;SharedAccessSignature=sig=b";
const inChina = "AccountName=a;AccountKey=k==;EndpointSuffix=core.chinacloudapi.cn";

test.each([
  [HOST, {}, {}, {}, `Bearer machine at ${BLOB}`],
  [HOST, client, {}, {}, `Bearer app at ${BLOB}`],
  [HOST, { "adls.client-id": "app" }, {}, {}, "store_setting_missing adls.tenant-id"],
  [HOST, { "adls.anon": "true" }, {}, {}, `undefined at ${BLOB}`],
  [HOST, client, { [`adls.sas-token.${HOST}`]: "vended" }, {}, `vended at ${BLOB}`],
  [HOST, {}, { "adls.sas-token.a": "vended", ...azureAt }, {}, "vended at https://other"],
  [HOST, {}, { "adls.sas-token.ab": "theirs" }, {}, `Bearer machine at ${BLOB}`],
  [HOST, {}, {}, keyOf("a"), `k at ${BLOB}`],
  [HOST, {}, {}, keyOf("b"), `Bearer machine at ${BLOB}`],
  [HOST, {}, {}, { AZURE_STORAGE_CONNECTION_STRING: ofAnother }, `Bearer machine at ${BLOB}`],
  [HOST, azureAt, {}, {}, "Bearer machine at https://other"],
  [HOST, {}, azureAt, {}, "endpoint_untrusted adls.account-host"],
  [HOST, { "adls.sas-token": "own" }, azureAt, {}, "endpoint_untrusted adls.account-host"],
  [`${HOST}.other`, {}, {}, {}, "azure_host_unknown adls.account-host"],
  [undefined, {}, {}, {}, "store_setting_missing adls.account-name"],
  [undefined, {}, { "adls.account-name": "other/" }, {}, "store_setting_invalid adls.account-name"],
  [
    undefined,
    { "adls.connection-string": inChina },
    {},
    {},
    "k== at https://a.blob.core.chinacloudapi.cn",
  ],
])(
  "Azure at %s with own %j, served %j and variables %j: %s",
  async (host, own, served, variables, outcome) => {
    const find = () => azureSettingsOf(host, { own, served }, machine(variables), false);
    const describe = ({ credential, endpoint }) =>
      `${credential?.key ?? credential?.sas ?? credential?.headers.authorization} at ${endpoint}`;
    expect(await outcomeOf(find, describe)).toBe(outcome);
  },
);

const OSS = "https://oss-cn-hangzhou.aliyuncs.com";
const alibabas = { ALIBABA_CLOUD_ACCESS_KEY_ID: "machine", ALIBABA_CLOUD_ACCESS_KEY_SECRET: "s" };
const javas = { "client.access-key-id": "vended", "client.access-key-secret": "s" };

test.each([
  [{}, { ...javas, "oss.endpoint": OSS }, {}, `vended at ${OSS} in cn-hangzhou`],
  [{ "s3.endpoint": OSS }, {}, {}, `aws at ${OSS} in cn-hangzhou`],
  [{ "s3.region": "cn-hangzhou" }, {}, alibabas, `machine at ${OSS} in cn-hangzhou`],
  [{}, { "s3.region": "cn-hangzhou" }, {}, "oss_endpoint_missing s3.endpoint"],
  [{}, { "oss.endpoint": OSS }, alibabas, "endpoint_untrusted s3.endpoint"],
])("OSS with own %j, served %j and variables %j: %s", async (own, served, variables, outcome) => {
  const ambientS3 = async () => ({ credentials: { accessKeyId: "aws" }, region: "us-east-2" });
  const context = { ambientS3, ambientStores: machine(variables) };
  const find = () => ossSettingsOf({ own, served }, context, { withCredentials: true });
  const describe = ({ credentials, endpoint, region }) =>
    `${credentials.accessKeyId} at ${endpoint} in ${region}`;
  expect(await outcomeOf(find, describe)).toBe(outcome);
});

const pair = {
  "dfs.ha.namenodes.ns": "a, b",
  "dfs.namenode.http-address.ns.a": "a:1",
  "dfs.namenode.http-address.ns.b": "b:2",
};

test.each([
  ["hdfs", "nn:8020", {}, {}, "http://nn:9870"],
  ["hdfs", "nn:8020", {}, { "dfs.namenode.http-address": "0.0.0.0:50070" }, "http://nn:50070"],
  ["hdfs", "nn:8020", {}, { "dfs.http.policy": "HTTPS_ONLY" }, "https://nn:9871"],
  ["hdfs", "ns", {}, pair, "http://a:1,http://b:2"],
  ["hdfs", "b:8020", {}, pair, "http://b:2"],
  ["hdfs", "", {}, { ...pair, "fs.defaultFS": "hdfs://ns" }, "http://a:1,http://b:2"],
  ["hdfs", "", { "hdfs.host": "nn", "hdfs.port": "8020" }, {}, "http://nn:9870"],
  ["hdfs", "", {}, {}, "store_setting_missing hdfs.host"],
  ["hdfs", "nn:8020", { "hdfs.web-uri": "all", "hdfs.web-uri.nn": "its:1" }, {}, "http://its:1"],
  ["hdfs", "nn", { "hdfs.kerberos_ticket": "/t" }, {}, "hdfs_kerberos hdfs.kerberos_ticket"],
  ["swebhdfs", "nn:14000", { "hdfs.web-uri": "all" }, {}, "https://nn:14000"],
])("%s://%s with %j and site %j is at %s", async (scheme, authority, own, site, outcome) => {
  const find = () => hdfsSettingsOf(scheme, authority, own, { site });
  expect(await outcomeOf(find, ({ nameNodes }) => String(nameNodes))).toBe(outcome);
});
