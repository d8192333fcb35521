import { readdir, readFile, stat } from "node:fs/promises";
import { join } from "node:path";
import { createSecureContext, rootCertificates, type SecureContextOptions } from "node:tls";
import { fail, type OpenRoute, type Transport } from "@bergscope/core";
import { proxyFor, variableOf } from "./proxies.ts";

type Fetch = Awaited<ReturnType<OpenRoute>>["fetch"];

const unusable = (setting: string, file: string, error: unknown) =>
  fail("tls_file_invalid", {
    setting,
    // A key that was pasted in place of its path must not be shown.
    file: file.includes("-----") ? "-----…" : file,
    cause: (error as NodeJS.ErrnoException).code ?? "PEM",
  });

/** The text of a PEM file, or of a folder of them, which must hold a block of this kind. */
async function readPem(setting: string, path: string, kind: string): Promise<string> {
  try {
    const isFolder = (await stat(path)).isDirectory();
    const texts = isFolder
      ? (await readdir(path)).map((name) => readFile(join(path, name), "utf8").catch(() => ""))
      : [readFile(path, "utf8")];
    const text = (await Promise.all(texts)).join("\n");
    if (!text.includes(`${kind}-----`)) throw new Error();
    return text;
  } catch (error) {
    return unusable(setting, path, error);
  }
}

/** `ssl.cabundle` takes the place of Node's authorities, and a variable adds to them. */
async function authorities(
  transport: Transport,
  variable: string | undefined,
  env: NodeJS.ProcessEnv,
) {
  const { caBundle, keepsUsualAuthorities } = transport;
  const own = caBundle ? [await readPem("ssl.cabundle", caBundle, "CERTIFICATE")] : [];
  if (caBundle && !keepsUsualAuthorities) return own;
  if (variable) own.push(await readPem(variable, env[variable] ?? "", "CERTIFICATE"));
  const extra = await readFile(env.NODE_EXTRA_CA_CERTS ?? "", "utf8").catch(() => "");
  return own.length ? [...rootCertificates, extra, ...own] : undefined;
}

async function secureContextOf(ca: SecureContextOptions["ca"], transport: Transport) {
  const { clientCert, clientKey } = transport;
  if (!clientCert) return createSecureContext({ ca });
  const [setting, file] = clientKey
    ? ["ssl.client.key", clientKey]
    : ["ssl.client.cert", clientCert];
  const cert = await readPem("ssl.client.cert", clientCert, "CERTIFICATE");
  const key = await readPem(setting, file, "PRIVATE KEY");
  try {
    return createSecureContext({ ca, cert, key, passphrase: "" });
  } catch (error) {
    return unusable(setting, file, error);
  }
}

const stampOf = (file?: string) =>
  file &&
  stat(file).then(
    ({ mtimeMs, size }) => [file, mtimeMs, size],
    () => file,
  );

/** Certificates and proxies, from settings and from the variables that Python's `requests` reads. */
export function nodeRoutes(env = process.env): OpenRoute {
  const opened = new Map<string, Promise<Fetch>>();

  async function open(transport: Transport, variable?: string, uri?: string): Promise<Fetch> {
    const ca = await authorities(transport, variable, env);
    const tls = { secureContext: await secureContextOf(ca, transport) };
    const { Agent, ProxyAgent, fetch } = await import("undici");
    // Proxies commonly allow tunnels only to port 443, so plain HTTP is forwarded.
    const dispatcher = uri
      ? new ProxyAgent({ uri, proxyTunnel: false, requestTls: tls, proxyTls: { ca } })
      : new Agent({ connect: tls });
    // undici's types and the DOM's describe the same calls, but do not match.
    const send = fetch as unknown as (url: string, init: object) => Promise<Response>;
    return (url, init) => send(url, { ...init, dispatcher });
  }

  return async (address, given) => {
    const url = new URL(address);
    const proxy = proxyFor(url, given.proxy, env);
    const hasTls = [address, proxy?.uri ?? ""].some((each) => /^https:/i.test(each));
    const transport = hasTls ? given : {};
    const variable = hasTls ? variableOf(env, "REQUESTS_CA_BUNDLE", "CURL_CA_BUNDLE") : undefined;
    const files = [transport.caBundle, transport.clientCert, transport.clientKey];
    if (!proxy && !variable && !files.some(Boolean)) return { fetch };
    // Short-lived certificates are replaced on disk while a server runs.
    const stamps = await Promise.all([...files, variable && env[variable]].map(stampOf));
    const key = JSON.stringify([stamps, transport.keepsUsualAuthorities, proxy?.uri]);
    const opening = opened.get(key) ?? open(transport, variable, proxy?.uri);
    opened.set(key, opening);
    opening.catch(() => opened.delete(key));
    return { fetch: await opening, proxy: proxy && { ...proxy, uri: new URL(proxy.uri).origin } };
  };
}
