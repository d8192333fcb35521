import { fail, problemOf } from "../../problems/problem.ts";

/** How a request gets to its host. What is left out comes from the machine's variables. */
export interface Transport {
  /** A PEM file, or a folder of them, with the only authorities to trust. */
  caBundle?: string;
  /** The bundle then adds to the usual authorities. */
  keepsUsualAuthorities?: boolean;
  /** A PEM file. Without `clientKey`, it holds the key too. */
  clientCert?: string;
  clientKey?: string;
  /** With the setting that names it. */
  proxy?: { uri: string; setting: string };
}

export interface Route {
  fetch(url: string, init: RequestInit): Promise<Response>;
  /** The proxy on the way, without its password. */
  proxy?: Transport["proxy"];
}

/** Lent by a platform that can choose certificates and proxies, which a browser cannot. */
export type OpenRoute = (url: string, transport: Transport) => Promise<Route>;

export const browserRoute: OpenRoute = async (_, { caBundle, clientCert, proxy }) => {
  const setting =
    (caBundle && "ssl.cabundle") || (clientCert && "ssl.client.cert") || proxy?.setting;
  return setting ? fail("transport_unavailable", { setting }) : { fetch };
};

type NetworkError = Error & { code?: unknown; cause?: NetworkError };

function networkCause({ name, cause }: NetworkError): string {
  if (name === "TimeoutError") return "timed out";
  const said = `${cause?.message} ${cause?.cause?.message}`;
  const proxyStatus = /Proxy [\w ]+ \((\d{3})\)/.exec(said)?.[1];
  if (proxyStatus) return `HTTP ${proxyStatus}`;
  // fetch's own message may quote a header's value, which may be a secret.
  return typeof cause?.code === "string" ? cause.code : cause?.message || name;
}

const UNTRUSTED = /^(UNABLE_TO_(GET|VERIFY)|CERT_|ERR_TLS_CERT_)|SELF_SIGNED/;
const CLIENT_REFUSED = /^ERR_SSL_.*ALERT_.*(CERTIFICATE|UNKNOWN_CA|HANDSHAKE_FAILURE)/;

/** Says why a request got no reply. Only `unreachable` is worth another attempt. */
export function explainFailure(
  error: unknown,
  host: string,
  transport?: Transport,
  route?: Route,
): never {
  const cause = networkCause(error as NetworkError);
  if (UNTRUSTED.test(cause)) {
    const setting = transport && "caBundle" in transport ? "ssl.cabundle" : "NODE_EXTRA_CA_CERTS";
    fail("certificate_untrusted", { host, cause, setting });
  }
  if (CLIENT_REFUSED.test(cause))
    fail("client_certificate_refused", { host, cause, setting: "ssl.client.cert" });
  if (!route?.proxy) return fail("unreachable", { host, cause });
  const { setting, uri } = route.proxy;
  return fail("unreachable", { host, cause: `${cause}; ${setting}=${uri}`, setting });
}

/** For a host's first request: under TLS 1.3, fetch reports a refused certificate as a closed line. */
export function explainFirstFailure(error: unknown): never {
  const { host = "", cause = "" } = problemOf(error).params;
  if (!/^https:/.test(`${host}`) || !/^(UND_ERR_SOCKET|ECONNRESET|EPIPE)/.test(`${cause}`))
    throw error;
  return fail("client_certificate_refused", {
    host: `${host}`,
    cause: `${cause}`,
    setting: "ssl.client.cert",
  });
}
