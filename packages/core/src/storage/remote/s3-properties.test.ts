import { expect, test } from "vitest";
import { awsEndpoint, awsIdentity } from "./aws.ts";
import { s3SettingsOf } from "./s3-properties.ts";

const keys = (id) => ({ "s3.access-key-id": id, "s3.secret-access-key": "secret" });
const at = (host) => ({ "s3.endpoint": `https://${host}` });
const machine =
  (endpoint) =>
  async (withCredentials, { profile, role }) => {
    const source = role?.source?.accessKeyId ?? profile?.name ?? "machine";
    return {
      endpoint,
      region: `${profile?.name ?? "machine"}-region`,
      credentials: withCredentials && { accessKeyId: role ? `${role.arn} of ${source}` : source },
    };
  };

test.each([
  [{}, { ...keys("vended"), "s3.region": "r" }, "local", "vended at https://local"],
  [{}, { ...keys("vended"), ...at("served") }, "local", "vended at https://served"],
  [keys("own"), at("served"), undefined, "own at https://served"],
  [at("own"), at("served"), "local", "machine at https://own"],
  [{}, at("served"), undefined, "endpoint_untrusted"],
  [{ "s3.profile-name": "p" }, at("served"), "local", "endpoint_untrusted"],
  [{ "s3.role-arn": "r" }, at("served"), undefined, "endpoint_untrusted"],
  [{}, at("local/"), "local", "machine at https://local"],
  [{ "s3.anonymous": "True" }, at("served"), undefined, "undefined at https://served"],
  [{ "s3.anonymous": "maybe" }, {}, undefined, "store_setting_invalid"],
  [at("user:secret@own"), {}, undefined, "store_setting_invalid"],
  [{ "client.profile-name": "c", "s3.profile-name": "s" }, {}, undefined, "s at undefined"],
  [{ "client.role-arn": "r", ...keys("own") }, {}, undefined, "r of own at undefined"],
  [{}, { "s3.profile-name": "p", "s3.role-arn": "r" }, undefined, "machine at undefined"],
])("own %j and served %j, with the machine at %s, give %s", async (own, served, host, outcome) => {
  const found = await s3SettingsOf({ own, served }, machine(host), { withCredentials: true }).then(
    ({ credentials, endpoint }) => `${credentials?.accessKeyId} at ${endpoint}`,
    (error) => error.problem.code,
  );
  expect(found).toBe(outcome);
});

test.each([
  [{ ...keys("s3"), "s3.region": "s" }, "machine in machine-region"],
  [{ "glue.profile-name": "g", "client.profile-name": "c" }, "g in g-region"],
  [
    { "client.access-key-id": "c", "client.secret-access-key": "s", "client.region": "r" },
    "c in r",
  ],
])("another service with %j signs as %s", async (own, outcome) => {
  const { credentials, region } = await awsIdentity(own, "glue", machine());
  expect(`${credentials.accessKeyId} in ${region}`).toBe(outcome);
});

test("China has its own domain, and a region cannot name a host", () => {
  expect(awsEndpoint("s3", "cn-northwest-1")).toBe("https://s3.cn-northwest-1.amazonaws.com.cn");
  expect(awsEndpoint("glue")).toBe("https://glue.us-east-1.amazonaws.com");
  expect(() => awsEndpoint("s3", "example.test/")).toThrow("s3.region");
});
