import { expect, test } from "vitest";
import { startMockServer } from "./mock-server.ts";
import { failureOf, fixtureFacts, QUICK, untilTestEnds } from "./remote-support.ts";
import { openApi } from "./support.ts";

const { file, rows } = fixtureFacts("user_events");
const EVENTS = { Name: "events", Parameters: { table_type: "iceberg", metadata_location: file } };
const refusal = (__type, Message = "") => [400, { __type, Message }];

const ANSWERS = {
  GetDatabases: ({ NextToken }) => [
    200,
    NextToken
      ? { DatabaseList: [{ Name: "db" }] }
      : { DatabaseList: [{ Name: "closed" }], NextToken: "2" },
  ],
  GetTables({ DatabaseName, NextToken }) {
    if (DatabaseName === "closed") return refusal("AccessDeniedException", "Lake Formation");
    return [
      200,
      NextToken ? { TableList: [EVENTS] } : { TableList: [{ Name: "csv" }], NextToken: "2" },
    ];
  },
  GetTable: ({ Name }) =>
    Name === "events" ? [200, { Table: EVENTS }] : refusal("EntityNotFoundException"),
};

const actionOf = ({ headers }) => headers["x-amz-target"].replace("AWSGlue.", "");
const startGlue = () =>
  untilTestEnds(startMockServer((request) => ANSWERS[actionOf(request)](JSON.parse(request.body))));

const KEYS = {
  "glue.region": "cn-north-1",
  "glue.access-key-id": "glue-key",
  "glue.secret-access-key": "glue-secret",
  "glue.session-token": "glue-token",
};

async function opened({ url }, properties = KEYS, options = {}) {
  const api = await openApi([], { ...QUICK, ...options });
  await api.workspace.addCatalog("lake", { type: "glue", "glue.endpoint": url, ...properties });
  return api;
}

test("every page is read, and a database that may not be read hides no other", async () => {
  const glue = await startGlue();
  const api = await opened(glue, { ...KEYS, "glue.id": "012345678901" });
  const { tables, problems } = (await api.get("/tables")).body;
  expect(tables).toMatchObject([{ source: "glue", namespace: ["db"], name: "events" }]);
  expect(problems).toMatchObject([{ code: "database_unlisted", params: { database: "closed" } }]);
  for (const { headers, body } of glue.requests) {
    expect(headers.authorization).toMatch(/Credential=glue-key\/\d{8}\/cn-north-1\/glue\//);
    expect(headers["x-amz-security-token"]).toBe("glue-token");
    expect(JSON.parse(body).CatalogId).toBe("012345678901");
  }
  glue.requests.length = 0;
  expect(await api.table(tables[0].id).values()).toHaveLength(rows.length);
  expect(new Set(glue.requests.map(actionOf))).toEqual(new Set(["GetTable"]));
});

test("who may list nothing opens a table by its name", async () => {
  const glue = await startGlue();
  glue.intercept = (request) =>
    actionOf(request).endsWith("s") ? refusal("AccessDeniedException") : undefined;
  const api = await opened(glue);
  const { tables } = (await api.get("/lookup?name=db.events")).body;
  expect(await api.table(tables[0].id).values()).toHaveLength(rows.length);
  const contents = (...namespace) =>
    api.workspace.contents(api.workspace.catalogs[0].id, namespace);
  expect([await contents(), await contents("db")]).toMatchObject([
    { namespaces: [["db"]], notices: [{ code: "namespaces_unlisted" }] },
    { tables, notices: [{ code: "database_unlisted" }] },
  ]);
});

test("the catalogs of two accounts are two", async () => {
  const glue = await startGlue();
  const { workspace } = await opened(glue, { ...KEYS, "glue.id": "1" });
  await workspace.addCatalog("glue", {
    uri: "glue",
    "glue.endpoint": glue.url,
    ...KEYS,
    "glue.id": "2",
  });
  expect(workspace.catalogs).toHaveLength(2);
});

test("a throttled request is made again", async () => {
  const glue = await startGlue();
  glue.intercept = () => (glue.requests.length < 3 ? refusal("ThrottlingException") : undefined);
  expect(await failureOf(opened(glue))).toBeUndefined();
  glue.intercept = () => refusal("com.amazonaws.glue#ThrottlingException");
  expect((await failureOf(opened(glue))).params.cause).toBe("ThrottlingException");
});

test("a profile's credentials are found anew once they are refused", async () => {
  const glue = await startGlue();
  glue.intercept = ({ headers }) =>
    headers.authorization.includes("=old/") ? refusal("ExpiredTokenException") : undefined;
  let accessKeyId = "old";
  async function ambientS3(_, { profile, anew }) {
    if (anew) accessKeyId = profile.name;
    return { region: "eu-west-1", credentials: { accessKeyId, secretAccessKey: "s" } };
  }
  await opened(glue, { "glue.profile-name": "analyst" }, { ambientS3 });
  expect(glue.requests.at(-1).headers.authorization).toMatch(/=analyst\/\d{8}\/eu-west-1\//);
});

test("a failure names its setting, and no secret", async () => {
  const glue = await startGlue();
  const failure = async (properties) => {
    const { code, params, message } = await failureOf(opened(glue, properties));
    expect(message).not.toMatch(/glue-(token|secret)/);
    return [code, params.setting];
  };
  expect(await failure({})).toEqual(["catalog_setting_missing", "glue.region"]);
  expect(await failure({ "glue.region": "us-east-1" })).toEqual([
    "credentials_missing",
    "glue.profile-name",
  ]);
  glue.intercept = () => refusal("InvalidSignatureException", "x-amz-security-token:glue-token");
  expect(await failure(KEYS)).toEqual(["glue_credentials_refused", "glue.access-key-id"]);
  glue.intercept = () => [200, "<html>"];
  expect(await failure(KEYS)).toEqual(["not_glue", "glue.endpoint"]);
});
