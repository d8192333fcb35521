import { fail } from "../../problems/problem.ts";
import type { Properties } from "../storage.ts";
import { checkedEndpoint } from "./settings.ts";

/** `hdfs.web-uri` is Bergscope's own: PyIceberg speaks RPC, and so needs no web address. */
export const HDFS_SETTINGS = [
  "hdfs.host",
  "hdfs.port",
  "hdfs.user",
  "hdfs.web-uri",
  "hdfs.web-uri.*",
];

export interface HdfsAccess {
  /** The web addresses of a cluster's name nodes, of which one is active. */
  nameNodes: string[];
  user?: string;
}

const WEB_PORTS = { http: "9870", https: "9871" };

const hostOf = (authority: string) => authority.replace(/:\d+$/, "");
const listIn = (text = "") =>
  text
    .split(",")
    .map((part) => part.trim())
    .filter(Boolean);

/** The name nodes that Hadoop's site files give for a name service or a host. */
function configured(site: Properties, host: string, scheme: "http" | "https"): string[] {
  const key = `dfs.namenode.${scheme}-address`;
  const ofService = listIn(site[`dfs.ha.namenodes.${host}`])
    .map((id) => `${key}.${host}.${id}`)
    .concat(`${key}.${host}`)
    .flatMap((name) => site[name] || []);
  if (ofService.length) return ofService;
  // A name node is often told to listen on 0.0.0.0, so that only its port says something.
  const ofHost = Object.keys(site).find(
    (name) => name.startsWith(key) && hostOf(site[name] ?? "") === host,
  );
  const port = /:(\d+)$/.exec(site[ofHost ?? key] ?? "")?.[1];
  return [`${host}:${port ?? WEB_PORTS[scheme]}`];
}

/** An `hdfs://` location names the RPC port, and a `webhdfs://` one the web port. */
export function hdfsSettingsOf(
  scheme: string,
  authority: string,
  own: Properties,
  { site, user }: { site: Properties; user?: string },
): HdfsAccess {
  if (own["hdfs.kerberos_ticket"]) fail("hdfs_kerberos", { setting: "hdfs.kerberos_ticket" });
  const { "hdfs.host": ownHost, "hdfs.port": ownPort } = own;
  const stated = ownHost && ownHost !== "default" ? ownHost.replace(/^hdfs:\/\//, "") : undefined;
  const cluster =
    authority ||
    (stated && (ownPort ? `${hostOf(stated)}:${ownPort}` : stated)) ||
    (/^hdfs:\/\/([^/]+)/.exec(site["fs.defaultFS"] ?? "")?.[1] ?? "");
  const keys = [cluster, hostOf(cluster)].map((name) => `hdfs.web-uri.${name.toLowerCase()}`);
  const setting = [...keys, ...(scheme === "hdfs" ? ["hdfs.web-uri"] : [])].find((key) => own[key]);
  if (!setting && !cluster) fail("store_setting_missing", { setting: "hdfs.host" });

  const isSecure =
    scheme === "hdfs" ? site["dfs.http.policy"] === "HTTPS_ONLY" : scheme === "swebhdfs";
  const web = isSecure ? "https" : "http";
  const namesWebPort = scheme !== "hdfs" && cluster !== hostOf(cluster);
  const found = namesWebPort ? [cluster] : configured(site, hostOf(cluster), web);
  const nameNodes = (setting ? (own[setting]?.split(",") ?? []) : found).map((each) =>
    checkedEndpoint(each.trim(), setting ?? "hdfs.web-uri", web).replace(/\/webhdfs\/v1$/, ""),
  );
  return { nameNodes, user: own["hdfs.user"] || user };
}
