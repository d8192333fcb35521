import { mkdirSync, writeFileSync } from "node:fs";
import { dirname } from "node:path";
import { AwsClient } from "aws4fetch";
import { expect, inject } from "vitest";
import { startServer } from "../../apps/api/test/process.ts";
import { scratchFolder } from "../../apps/api/test/support.ts";
import { lakehouse } from "./judges.ts";
import { comparable } from "./schemas.ts";
import { sorted } from "./tables.ts";

export const { endpoint, region, credentials, uri, s3 } = inject("servers");
export const REST = { uri, ...s3 };
/** Without keys, so that only those that the catalog vends can read its files. */
export const VENDED = { uri, "s3.endpoint": endpoint, "s3.region": region };

export const sqliteIn = (folder) => ({
  uri: `sqlite:///${folder}/catalog.db`,
  warehouse: `file://${folder}`,
});

const signer = new AwsClient({ ...credentials, region, service: "s3" });

/** A request to the S3 server that does not pass through Bergscope. */
export async function s3Request(method, path, body) {
  const reply = await signer.fetch(`${endpoint}/${path}`, { method, body });
  const text = await reply.text();
  expect(reply.ok, text).toBe(true);
  return text;
}

/** MinIO's XML reply, which holds temporary credentials. */
export async function assumeRole() {
  const reply = await signer.fetch(endpoint, {
    headers: { "content-type": "application/x-www-form-urlencoded" },
    body: "Action=AssumeRole&Version=2011-06-15",
    aws: { service: "sts" },
  });
  return reply.text();
}

/** Each is a partition, whose folder's name PyIceberg URL-encodes. */
export const CITIES = ["New York", "a+b", "100%", "上海", "a%20b/c"];

const visit = (id, city) => ({ id, city, device: { os: `os${id}` }, tags: [city] });
export const VISITS = CITIES.map((city, at) => [
  String(at + 1),
  city,
  { 5: `os${at + 1}` },
  [city],
]);

/** A table that PyIceberg has just written, with `VISITS` in it. */
export async function writtenTable(
  catalog,
  name = ["sales", "eu", uniqueName()],
  judge = lakehouse,
) {
  const call = (command, request = {}) => judge(command, { catalog, name, ...request });
  await call("create");
  await call("append", { rows: CITIES.map((city, at) => visit(at + 1, city)) });
  return {
    name,
    read: () => call("read"),
    run: (script) => call("run", { script }),
    append: (id, city) => call("append", { rows: [visit(id, city)] }),
  };
}

export const uniqueName = () => `t_${crypto.randomUUID().slice(0, 8)}`;

/** Both see the same schema and rows. Gives what PyIceberg read. */
export async function expectAgreement(table, written) {
  const theirs = await written.read();
  expect(comparable(theirs.schema)).toEqual(comparable((await table.detail()).schema));
  expect(sorted(await table.values())).toEqual(sorted(theirs.rows));
  return theirs;
}

/** The built command, in a home folder that holds only these files. */
export function startProduct(args, { files = {}, env = {} } = {}) {
  const home = scratchFolder();
  for (const [path, text] of Object.entries(files)) {
    mkdirSync(dirname(`${home}/${path}`), { recursive: true });
    writeFileSync(`${home}/${path}`, text);
  }
  const homes = { HOME: home, USERPROFILE: home, PYICEBERG_HOME: home };
  return startServer([...args, "--data-dir", `${home}/data`], { env: { ...homes, ...env } });
}

/** With the catalog `lake` of a `.pyiceberg.yaml`. */
export function startWithCatalog(properties, ...flags) {
  const lines = Object.entries(properties).map(([key, value]) => `    ${key}: ${value}\n`);
  const files = { ".pyiceberg.yaml": `catalog:\n  lake:\n${lines.join("")}` };
  const env = { AWS_ENDPOINT_URL: endpoint };
  return startProduct(["--catalog", "lake", ...flags], { files, env });
}

export async function commit(table, edit, base) {
  const reply = await table.commit(edit, base);
  expect(reply.status, reply.text).toBe(201);
  return reply.body;
}

export const codeOf = ({ body }) => body.error?.code;
