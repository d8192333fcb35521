import { createPublicKey, verify } from "node:crypto";
import { writeFileSync } from "node:fs";
import { createCA, createCert } from "mkcert";
import { expect, test } from "vitest";
import { startMockCatalog } from "./mock-catalog.ts";
import { startMockServer } from "./mock-server.ts";
import { startMockStore } from "./mock-store.ts";
import { startServer } from "./process.ts";
import { fixtureFacts, untilTestEnds } from "./remote-support.ts";
import { FIXTURES, scratchFolder } from "./support.ts";

const EVENTS = fixtureFacts("user_events");
const ca = await createCA({
  organization: "Lake",
  countryCode: "NL",
  state: "-",
  locality: "-",
  validity: 2,
});

/** The built command, with a catalog whose one table lies below `root`. `setting` points at the store. */
async function tableAt(root, setting, env) {
  const home = scratchFolder();
  const store = await untilTestEnds(startMockStore(FIXTURES));
  const loaded = { "metadata-location": `${root}/user_events/${EVENTS.metadataFile}` };
  const catalog = await untilTestEnds(
    startMockCatalog({ tables: { "db.events": EVENTS.file }, loaded }),
  );
  const settings = { catalog: { lake: { uri: catalog.url, [setting]: store.url } } };
  writeFileSync(`${home}/.pyiceberg.yaml`, JSON.stringify(settings));
  const api = await startServer(["--catalog", "lake", "--data-dir", `${home}/data`], {
    env: { HOME: home, PYICEBERG_HOME: home, ...env },
  });
  const table = await api.tableNamed("events");
  const failure = async () => (await api.get(`${table.path}/rows`)).body.error;
  return { store, table, failure };
}

test("Google's default credentials are found, even after a first failure", async () => {
  const file = `${scratchFolder()}/keys.json`;
  writeFileSync(file, "{ very-secret");
  const { store, table, failure } = await tableAt("gs://lake", "gcs.service.host", {
    GOOGLE_APPLICATION_CREDENTIALS: file,
  });
  store.intercept = (request) => {
    request.path = request.path.replace("/storage/v1/b/lake/o", "/lake");
  };
  const refusal = await failure();
  expect(refusal.code).toBe("google_sign_in_failed");
  expect(JSON.stringify(refusal)).not.toContain("very-secret");

  const account = {
    type: "service_account",
    client_email: "reader@lake.test",
    private_key: ca.key,
  };
  writeFileSync(file, JSON.stringify(account));
  expect((await table.values()).sort()).toEqual(EVENTS.rows);
  const [head, claims, signature] = store.requests[0].headers.authorization.slice(7).split(".");
  const signed = [
    Buffer.from(`${head}.${claims}`),
    createPublicKey(ca.key),
    Buffer.from(signature, "base64url"),
  ];
  expect(verify("sha256", ...signed)).toBe(true);
  expect(JSON.parse(Buffer.from(claims, "base64url"))).toMatchObject({
    iss: "reader@lake.test",
    scope: expect.stringContaining("devstorage"),
  });
}, 60_000);

test("Azure's default credentials get one token from Entra, and its refusal is explained", async () => {
  const tls = await createCert({ ca, domains: ["127.0.0.1"], validity: 2 });
  let answer = [401, { error: "invalid_client", error_description: "AADSTS7000215: very-secret" }];
  const entra = await untilTestEnds(
    startMockServer(({ method }) => {
      const urls = ["token_endpoint", "authorization_endpoint", "issuer", "jwks_uri"];
      const places = urls.map((name) => [name, `${entra.url}/tenant/${name}`]);
      return method === "GET" ? [200, Object.fromEntries(places)] : answer;
    }, tls),
  );
  const authorities = `${scratchFolder()}/ca.pem`;
  writeFileSync(authorities, ca.cert);
  const { store, table, failure } = await tableAt(
    "abfss://lake@a.dfs.core.windows.net",
    "adls.account-host",
    {
      NODE_EXTRA_CA_CERTS: authorities,
      AZURE_AUTHORITY_HOST: entra.url,
      AZURE_TENANT_ID: "tenant",
      AZURE_CLIENT_ID: "app",
      AZURE_CLIENT_SECRET: "very-secret",
    },
  );
  const refusal = await failure();
  expect(refusal).toMatchObject({
    code: "azure_sign_in_failed",
    params: { cause: "AADSTS7000215" },
  });
  expect(JSON.stringify(refusal)).not.toContain("very-secret");

  answer = [200, { access_token: "granted", token_type: "Bearer", expires_in: 3600 }];
  entra.requests.length = 0;
  expect((await table.values()).sort()).toEqual(EVENTS.rows);
  expect(new Set(store.requests.map(({ headers }) => headers.authorization))).toEqual(
    new Set(["Bearer granted"]),
  );
  const asked = entra.requests.filter(({ method }) => method === "POST");
  expect(asked.map(({ body }) => new URLSearchParams(body).get("scope"))).toEqual([
    expect.stringContaining("https://storage.azure.com/.default"),
  ]);
}, 60_000);
