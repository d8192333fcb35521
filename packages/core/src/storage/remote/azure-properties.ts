import { fail } from "../../problems/problem.ts";
import type { Properties } from "../storage.ts";
import { type AmbientStores, type AzureClient, fromVariables } from "./ambient.ts";
import { bearer, checkedEndpoint, endpointIn, flagIn, type StoreProperties } from "./settings.ts";

const CLIENT_SETTINGS = ["adls.tenant-id", "adls.client-id", "adls.client-secret"];

export const AZURE_SETTINGS = [
  ...CLIENT_SETTINGS,
  "adls.account-name",
  "adls.account-key",
  "adls.auth.shared-key.account.name",
  "adls.auth.shared-key.account.key",
  "adls.account-host",
  "adls.blob-storage-authority",
  "adls.blob-storage-scheme",
  "adls.connection-string",
  "adls.connection-string.*",
  "adls.sas-token",
  "adls.sas-token.*",
  "adls.credential",
  "adls.token",
  "adls.anon",
];

/** Those that adlfs reads. */
const VARIABLES = {
  "adls.connection-string": ["AZURE_STORAGE_CONNECTION_STRING"],
  "adls.account-name": ["AZURE_STORAGE_ACCOUNT_NAME", "AZURE_STORAGE_ACCOUNT"],
  "adls.account-key": ["AZURE_STORAGE_ACCOUNT_KEY", "AZURE_STORAGE_KEY"],
  "adls.sas-token": ["AZURE_STORAGE_SAS_TOKEN"],
  "adls.tenant-id": ["AZURE_STORAGE_TENANT_ID"],
  "adls.client-id": ["AZURE_STORAGE_CLIENT_ID"],
  "adls.client-secret": ["AZURE_STORAGE_CLIENT_SECRET"],
  "adls.anon": ["AZURE_STORAGE_ANON"],
};

/** Microsoft runs these, whoever owns the account. */
const AZURE_ENDPOINT =
  /^https:\/\/[a-z\d-]+(\.z\d+|\.privatelink)?\.blob\.(core\.(windows\.net|chinacloudapi\.cn|usgovcloudapi\.net)|storage\.azure\.net|fabric\.microsoft\.com)$/;

/** One of `key`, `sas` and `headers`, with the setting that gave it. */
export interface AzureCredential {
  setting: string;
  key?: string;
  sas?: string;
  headers?: Record<string, string>;
}

export interface AzureAccess {
  account: string;
  /** Of the account's blob service. */
  endpoint: string;
  /** Without one, requests are anonymous. */
  credential?: AzureCredential;
}

function connectionIn(properties: Properties): Properties {
  const setting = "adls.connection-string";
  const parts = (properties[setting] ?? "").split(";").filter((part) => part.trim());
  const stated: Properties = Object.fromEntries(
    parts.map((part) => {
      const [, name = "", value = ""] = /^\s*(\w+)=(.*)$/s.exec(part) ?? [];
      return [name.toLowerCase(), value.trim()];
    }),
  );
  if (parts.length && !stated.accountname && !stated.blobendpoint)
    fail("store_setting_invalid", { setting });
  return stated;
}

const accountIn = (properties: Properties): string | undefined =>
  connectionIn(properties).accountname ||
  /^https:\/\/([a-z\d]+)\.blob\./.exec(connectionIn(properties).blobendpoint ?? "")?.[1] ||
  properties["adls.account-name"] ||
  properties["adls.auth.shared-key.account.name"] ||
  undefined;

/** Iceberg Java ends a key with the account's name, or with its host. */
const keyFor = (properties: Properties, setting: string, account: string) =>
  Object.keys(properties).find((key) => `${key}.`.startsWith(`${setting}.${account}.`));

/** What is said of another account does not apply. */
function forAccount(properties: Properties, account: string): Properties {
  if ((accountIn(properties) ?? account) === account) return properties;
  const isBound = (key: string) =>
    /^adls\.(account-|auth\.|(connection-string|sas-token|credential)$)/.test(key);
  return Object.fromEntries(Object.entries(properties).filter(([key]) => !isBound(key)));
}

function endpointOf(properties: Properties, account: string): string | undefined {
  const connection = connectionIn(properties);
  const { defaultendpointsprotocol: protocol = "https", endpointsuffix: suffix } = connection;
  const stated = connection.blobendpoint ?? (suffix && `${protocol}://${account}.blob.${suffix}`);
  if (stated) return checkedEndpoint(stated, "adls.connection-string");
  const javas = keyFor(properties, "adls.connection-string", account);
  if (javas) return endpointIn(properties, javas)?.replace(".dfs.", ".blob.");
  const { "adls.blob-storage-authority": authority, "adls.blob-storage-scheme": scheme } =
    properties;
  if (!authority) return endpointIn(properties, "adls.account-host");
  // As in Arrow, a leading dot makes it a domain, and otherwise the account goes in the path.
  const address = authority.startsWith(".") ? account + authority : `${authority}/${account}`;
  return checkedEndpoint(address, "adls.blob-storage-authority", scheme);
}

function statedCredential(properties: Properties, account: string): AzureCredential | undefined {
  const first = (...settings: (string | undefined)[]) =>
    settings.find((key) => key && properties[key]);
  const setting = first(
    keyFor(properties, "adls.sas-token", account),
    "adls.token",
    "adls.credential",
    "adls.account-key",
    "adls.auth.shared-key.account.key",
    "adls.sas-token",
  );
  const { accountkey: key, sharedaccesssignature: sas } = connectionIn(properties);
  if (key || sas) return { setting: "adls.connection-string", ...(key ? { key } : { sas }) };
  if (!setting) return undefined;
  const value = properties[setting] ?? "";
  if (setting === "adls.token") return { setting, headers: bearer(value, setting) };
  const isSas = setting.includes("sas-token") || /(^|[?&])sig=/.test(value);
  return isSas ? { setting, sas: value } : { setting, key: value };
}

function clientIn(properties: Properties): AzureClient | undefined {
  if (!CLIENT_SETTINGS.some((setting) => properties[setting])) return undefined;
  const [tenantId = "", clientId = "", clientSecret = ""] = CLIENT_SETTINGS.map(
    (setting) => properties[setting] || fail("store_setting_missing", { setting }),
  );
  return { tenantId, clientId, clientSecret };
}

/**
 * `host` is what follows the `@` of a location, if it has one. Only vended credentials go to an
 * endpoint that is neither Azure's nor the user's choice.
 */
export async function azureSettingsOf(
  host: string | undefined,
  given: StoreProperties,
  ambient: AmbientStores | undefined,
  anew: boolean,
): Promise<AzureAccess> {
  const layers = [given.own, given.served, fromVariables(ambient, VARIABLES)];
  const vendedFor = Object.keys(given.served).find((key) => key.startsWith("adls.sas-token."));
  const account =
    host?.split(".")[0] ??
    layers.map(accountIn).find(Boolean) ??
    vendedFor?.split(".")[2] ??
    fail("store_setting_missing", { setting: "adls.account-name" });
  if (!/^[a-z\d-]+$/.test(account)) fail("store_setting_invalid", { setting: "adls.account-name" });
  const [own = {}, served = {}, machine = {}] = layers.map((each) => forAccount(each, account));

  const setting = "adls.account-host";
  const named = host?.includes(".") ? host : `${account}.blob.core.windows.net`;
  const usual = `https://${named.replace(".dfs.", ".blob.")}`;
  const [chosen, offered, variable] = [own, served, machine].map((each) =>
    endpointOf(each, account),
  );
  const endpoint =
    chosen ??
    offered ??
    variable ??
    (AZURE_ENDPOINT.test(usual) ? usual : fail("azure_host_unknown", { host: named, setting }));

  async function credentialOf(properties: Properties, orDefault = false) {
    const stated = statedCredential(properties, account);
    if (stated) return stated;
    const client = clientIn(properties);
    if (client && !ambient) fail("store_needs_server", { setting: "adls.client-secret" });
    const token = (client || orDefault) && (await ambient?.azureToken(client, anew));
    const source = client ? "adls.client-secret" : "adls.token";
    return token ? { setting: source, headers: bearer(token, source) } : undefined;
  }

  const vended = statedCredential(served, account);
  if (flagIn(own, "adls.anon")) return { account, endpoint };
  if (vended) return { account, endpoint, credential: vended };
  const credential =
    (await credentialOf(own)) ??
    (flagIn({ ...machine, ...served, ...own }, "adls.anon")
      ? undefined
      : await credentialOf(machine, true));
  const isTrusted = chosen || endpoint === variable || AZURE_ENDPOINT.test(endpoint);
  if (credential && !isTrusted) fail("endpoint_untrusted", { endpoint, setting });
  return { account, endpoint, credential };
}
