import { type AmbientStores, fail } from "@bergscope/core";
import { remembered, unexpired } from "./remembered.ts";

type Client = Parameters<AmbientStores["azureToken"]>[0];

const SCOPE = "https://storage.azure.com/.default";

/** Undefined if there are no credentials and none were asked for, as for a public container. */
async function findToken(client: Client, scopes = [SCOPE]) {
  const { ClientSecretCredential, DefaultAzureCredential } = await import("@azure/identity");
  // Only the user names the authority, so it need not be looked up in Microsoft's list.
  const options = { disableInstanceDiscovery: true };
  try {
    const credential = client
      ? new ClientSecretCredential(client.tenantId, client.clientId, client.clientSecret, options)
      : new DefaultAzureCredential(options);
    const { token, expiresOnTimestamp } = await credential.getToken(scopes);
    return { token, expiration: new Date(expiresOnTimestamp) };
  } catch (error) {
    const { name, message } = error as Error;
    if (!client && /^(AggregateAuthentication|CredentialUnavailable)Error$/.test(name))
      return undefined;
    // Only Entra's code is passed on: the message may quote what was sent.
    const cause = /AADSTS\d+/.exec(message)?.[0] ?? name;
    const setting = client ? "adls.client-secret" : "AZURE_CLIENT_SECRET";
    return fail("azure_sign_in_failed", { cause, setting });
  }
}

/** Tokens of Microsoft Entra: a client's, or those of variables, a managed identity or `az login`. */
export function azureTokens(): AmbientStores["azureToken"] {
  const tokens = remembered<Awaited<ReturnType<typeof findToken>>>();
  return async (client, anew, scopes) => {
    const find = (again: boolean) =>
      tokens(JSON.stringify([client, scopes]), again, () => findToken(client, scopes));
    return (await unexpired(find, anew))?.token;
  };
}
