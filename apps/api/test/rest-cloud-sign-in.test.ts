import { verify } from "node:crypto";
import { writeFileSync } from "node:fs";
import { expect, test } from "vitest";
import { ca, client, host } from "./certificates.ts";
import { startMockCatalog } from "./mock-catalog.ts";
import { startMockServer } from "./mock-server.ts";
import { startServer } from "./process.ts";
import { failureOf, untilTestEnds } from "./remote-support.ts";
import { connected } from "./rest-support.ts";
import { scratchFolder } from "./support.ts";

test("the built command signs in with a Google key and with Entra", async () => {
  const home = scratchFolder();
  const [google, entra] = await Promise.all(
    [{}, {}].map((each) => untilTestEnds(startMockCatalog(each))),
  );
  const authority = await untilTestEnds(
    startMockServer(({ method }) => {
      if (method === "POST")
        return [200, { access_token: "of-entra", token_type: "Bearer", expires_in: 3600 }];
      const names = ["authorization_endpoint", "token_endpoint", "issuer", "jwks_uri"];
      return [
        200,
        Object.fromEntries(names.map((name) => [name, `${authority.url}/tenant/${name}`])),
      ];
    }, host),
  );
  const account = {
    type: "service_account",
    client_email: "me@lake.test",
    private_key: client.key,
  };
  writeFileSync(`${home}/key.json`, JSON.stringify(account));
  writeFileSync(`${home}/ca.pem`, ca.cert);
  const catalog = {
    g: {
      uri: google.url,
      auth: {
        type: "google",
        google: { credentials_path: `${home}/key.json`, scopes: ["a", "b"] },
      },
    },
    e: { uri: entra.url, auth: { type: "entra", entra: { scopes: ["api://lake/.default"] } } },
    lost: {
      uri: `${google.url}/lost`,
      auth: { type: "google", google: { credentials_path: `${home}/none` } },
    },
  };
  writeFileSync(`${home}/.pyiceberg.yaml`, JSON.stringify({ catalog }));
  const env = {
    PYICEBERG_HOME: home,
    NODE_EXTRA_CA_CERTS: `${home}/ca.pem`,
    AZURE_AUTHORITY_HOST: authority.url,
    AZURE_TENANT_ID: "tenant",
    AZURE_CLIENT_ID: "id",
    AZURE_CLIENT_SECRET: "secret",
  };
  const server = await startServer(["--data-dir", home], { env });
  const open = async (name) => (await server.post("/sources", { catalog: name })).body.error;
  expect([await open("g"), await open("e")]).toEqual([undefined, undefined]);

  const [head, claims, signature] = google.requests[0].headers.authorization.slice(7).split(".");
  const signed = Buffer.from(`${head}.${claims}`);
  expect(verify("sha256", signed, client.cert, Buffer.from(signature, "base64url"))).toBe(true);
  expect(JSON.parse(Buffer.from(claims, "base64url"))).toMatchObject({
    iss: "me@lake.test",
    scope: "a b",
  });
  expect(entra.requests[0].headers.authorization).toBe("Bearer of-entra");
  expect(new URLSearchParams(authority.requests.at(-1).body).get("scope")).toContain(
    "api://lake/.default",
  );
  expect(await open("lost")).toMatchObject({
    code: "google_sign_in_failed",
    params: { cause: "ENOENT", setting: "auth.google.credentials_path" },
  });
});

test("a cloud's token is got anew when it is refused, and its absence is said", async () => {
  const tokens = ["old", "new"];
  const azureToken = async (_, anew) => {
    if (anew) tokens.shift();
    return tokens[0];
  };
  const { catalog, connect } = await connected({
    properties: { "auth.type": "entra" },
    workspace: { ambientStores: { azureToken } },
  });
  catalog.intercept = ({ headers }) => (headers.authorization === "Bearer new" ? undefined : [401]);
  await connect();
  expect(catalog.requests.map(({ headers }) => headers.authorization.slice(7))).toEqual([
    "old",
    "new",
    "new",
  ]);
  tokens.length = 0;
  expect((await failureOf(connect())).code).toBe("cloud_identity_missing");
});
