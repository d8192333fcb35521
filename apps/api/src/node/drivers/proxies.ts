import { BlockList, isIPv4 } from "node:net";
import { fail, type Transport } from "@bergscope/core";

/** The first of these variables that is set. */
export const variableOf = (env: NodeJS.ProcessEnv, ...names: string[]) =>
  names.find((name) => env[name]);

const inEitherCase = (...names: string[]) => names.flatMap((name) => [name, name.toUpperCase()]);

function isInNetwork(address: string, entry: string): boolean {
  const [network = "", bits = ""] = entry.split("/");
  if (!isIPv4(address) || !isIPv4(network) || !/^([12]?\d|3[0-2])$/.test(bits)) return false;
  const list = new BlockList();
  list.addSubnet(network, Number(bits));
  return list.check(address);
}

/** As Python's `requests` reads `NO_PROXY`. undici's own reading knows no networks. */
function isExempt({ hostname, port }: URL, list: string): boolean {
  const host = hostname.replace(/^\[|\]$/g, "");
  const fits = (entry: string) =>
    isInNetwork(host, entry) ||
    [host, `${host}:${port}`].some((name) => `.${name}`.endsWith(`.${entry.replace(/^\.+/, "")}`));
  const entries = list.toLowerCase().replaceAll(" ", "").split(",").filter(Boolean);
  return list === "*" || entries.some(fits);
}

function proxyInVariables(url: URL, env: NodeJS.ProcessEnv): Transport["proxy"] {
  const setting = variableOf(
    env,
    ...inEitherCase(`${url.protocol.slice(0, -1)}_proxy`, "all_proxy"),
  );
  const exempt = env[variableOf(env, ...inEitherCase("no_proxy")) ?? ""] ?? "";
  return setting && !isExempt(url, exempt) ? { uri: env[setting] ?? "", setting } : undefined;
}

/** The proxy for a request: the one given, or else the machine's. */
export function proxyFor(url: URL, given: Transport["proxy"], env: NodeJS.ProcessEnv) {
  const proxy = given ?? proxyInVariables(url, env);
  if (!proxy) return undefined;
  const { setting } = proxy;
  const uri = proxy.uri.includes("://") ? proxy.uri : `http://${proxy.uri}`;
  const hasBadEscape = /%(?![\da-f]{2})/i.test(uri);
  if (!/^https?:/i.test(uri) || !URL.canParse(uri) || hasBadEscape)
    fail("proxy_invalid", { setting });
  return { uri, setting };
}
