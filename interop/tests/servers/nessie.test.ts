import { afterAll, beforeAll, expect, test } from "vitest";
import {
  codeOf,
  commit,
  credentials,
  expectAgreement,
  s3,
  startWithCatalog,
  uniqueName,
  writtenTable,
} from "../../support/lakehouse.ts";
import { startNessie } from "../../support/nessie.ts";
import { browseTo } from "../../support/page.ts";

let nessie: Awaited<ReturnType<typeof startNessie>>;
beforeAll(async () => {
  nessie = await startNessie();
}, 180_000);
afterAll(() => nessie?.stop());

/** PyIceberg writes with keys of its own. Bergscope is given none. */
const written = () => writtenTable({ uri: nessie.uri, ...s3 }, ["signed", uniqueName()]);
const opened = async ({ name }, properties, ...flags) =>
  (await startWithCatalog({ uri: nessie.uri, ...properties }, ...flags)).tableNamed(name.at(-1));

test("Nessie signs for PyIceberg's table, through later appends and a commit", async () => {
  const theirs = await written();
  const table = await opened(theirs, {}, "--allow-writes");
  await expectAgreement(table, theirs);
  await theirs.append(6, "Oslo");
  await commit(table, `ALTER TABLE ${theirs.name.join(".")} RENAME COLUMN city TO town`);
  const after = await expectAgreement(table, theirs);
  expect([after.columns.town, after.rows.length]).toEqual([2, 6]);
});

test("without the signer, the files need keys", async () => {
  const theirs = await written();
  const unsigned = { uri: nessie.uri, "s3.remote-signing-enabled": "false" };
  const server = await startWithCatalog(unsigned);
  const { path } = await server.tableNamed(theirs.name.at(-1));
  expect(codeOf(await server.get(`${path}/rows`))).toBe("credentials_missing");
  await expectAgreement(await opened(theirs, s3), theirs);
});

test("a branch is opened by its address, which Nessie overrides", async () => {
  const theirs = await written();
  const api = nessie.uri.replace(/iceberg$/, "api/v2/trees");
  const { reference } = await (await fetch(`${api}/main`)).json();
  const branching = await fetch(`${api}?name=earlier&type=BRANCH`, {
    method: "POST",
    headers: { "content-type": "application/json" },
    body: JSON.stringify(reference),
  });
  expect(branching.status).toBe(200);
  await theirs.append(6, "Oslo");
  expect(await (await opened(theirs, { uri: `${nessie.uri}/earlier` })).values()).toHaveLength(5);
  expect(await (await opened(theirs)).values()).toHaveLength(6);
});

test("the page opens a table through Nessie", async () => {
  const { name } = await written();
  const { page } = await browseTo(await startWithCatalog({ uri: nessie.uri }), name, "REST");
  expect(await page.content()).not.toContain(credentials.accessKeyId);
});
