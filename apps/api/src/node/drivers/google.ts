import { type AmbientStores, BergscopeError, fail } from "@bergscope/core";
import { remembered } from "./remembered.ts";

const SETTING = "GOOGLE_APPLICATION_CREDENTIALS";

/** The library's message may quote the file of keys. */
function refuse({
  code,
  name,
  response,
}: Error & { code?: unknown; response?: { status: number } }) {
  const cause = response ? `HTTP ${response.status}` : typeof code === "string" ? code : name;
  return fail("google_sign_in_failed", { cause, setting: SETTING });
}

/** Undefined if there are no credentials, as for a public bucket. */
async function findClient(other: Parameters<AmbientStores["googleHeaders"]>[1]) {
  const { GoogleAuth, JWT } = await import("google-auth-library");
  // With a project given, the library does not search for one. None is needed.
  const auth = new GoogleAuth({
    scopes: "https://www.googleapis.com/auth/devstorage.read_write",
    ...other,
    projectId: "-",
    clientOptions: { transporterOptions: { timeout: 30_000 } },
  });
  const client = await auth
    .getClient()
    .catch((error) =>
      /^Could not load the default credentials/.test(error.message) ? undefined : refuse(error),
    );
  // A service account signs its own token, which spares a request.
  if (client instanceof JWT) client.useJWTAccessWithScope = true;
  return client;
}

/** Google's application default credentials. The client renews its token. */
export function googleHeaders(): AmbientStores["googleHeaders"] {
  const clients = remembered<Awaited<ReturnType<typeof findClient>>>();
  return async (anew, other) => {
    const ask = async (again: boolean) =>
      (await clients(JSON.stringify([other]), again, () => findClient(other)))?.getRequestHeaders();
    // The user may have signed in again since the file of credentials was read.
    const headers = await ask(anew)
      .catch(() => ask(true))
      .catch((error) => {
        if (error instanceof BergscopeError) throw error;
        return refuse(error);
      });
    return headers && Object.fromEntries(headers);
  };
}
