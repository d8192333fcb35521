import { expect, test } from "vitest";
import { s3SettingsOf } from "./s3-properties.ts";

const keys = (id) => ({ "s3.access-key-id": id, "s3.secret-access-key": "secret" });
const machine = (endpoint) => async (withCredentials) => ({
  endpoint,
  credentials: withCredentials ? { accessKeyId: "machine" } : undefined,
});

test.each([
  [{}, { ...keys("vended"), "s3.region": "r" }, "local", "vended at local"],
  [{}, { ...keys("vended"), "s3.endpoint": "served" }, "local", "vended at served"],
  [keys("own"), { "s3.endpoint": "served" }, undefined, "own at served"],
  [{ "s3.endpoint": "own" }, { "s3.endpoint": "served" }, "local", "machine at own"],
  [{}, { "s3.endpoint": "served" }, undefined, "machine at undefined"],
])("own %j and served %j, with the machine at %s, use %s", async (own, served, at, outcome) => {
  const { credentials, endpoint } = await s3SettingsOf(own, served, machine(at));
  expect(`${credentials.accessKeyId} at ${endpoint}`).toBe(outcome);
});
