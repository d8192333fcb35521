import { fail } from "../problems/problem.ts";

interface SchemeTraits {
  /** Other spellings, such as Hadoop's. */
  aliases: string[];
  /** A bucket belongs to one owner, so a catalog's table may have files anywhere in its own. */
  hasBuckets: boolean;
  /** A path names a host, which is asked as it stands. Such a server shows no folders. */
  namesHost: boolean;
  /** A path names a cluster, and a table's metadata cannot lead to another. */
  namesCluster?: boolean;
  /** What stands before an `@` is a container, and not a user. */
  hasContainers?: boolean;
}

const WEB = { aliases: [], hasBuckets: false, namesHost: true };
const BUCKETS = { aliases: [], hasBuckets: true, namesHost: false };
const HDFS = { aliases: [], hasBuckets: false, namesHost: false, namesCluster: true };

/** The remote storages. `registry.ts` opens each of them. */
const SCHEMES = {
  s3: { ...BUCKETS, aliases: ["s3a", "s3n"] },
  oss: BUCKETS,
  gs: { ...BUCKETS, aliases: ["gcs"] },
  abfss: { ...BUCKETS, aliases: ["abfs"], hasContainers: true },
  wasbs: { ...BUCKETS, aliases: ["wasb"], hasContainers: true },
  hdfs: HDFS,
  webhdfs: HDFS,
  swebhdfs: HDFS,
  http: WEB,
  https: WEB,
} satisfies Record<string, SchemeTraits>;

export type Scheme = keyof typeof SCHEMES;

export const isScheme = (text: string): text is Scheme => Object.hasOwn(SCHEMES, text);

const CANONICAL = new Map(
  Object.entries(SCHEMES).flatMap(([scheme, { aliases }]) =>
    [scheme, ...aliases].map((spelling) => [spelling, scheme]),
  ),
);

/** `s3`, `https`, or undefined for a local path. */
export const schemeOf = (path: string): string | undefined =>
  /^([a-z][a-z\d+.-]+):\/\//i.exec(path)?.[1]?.toLowerCase();

/** Hadoop prints a path of the default cluster as `hdfs:/x`. */
export const withCanonicalScheme = (path: string): string =>
  path
    .replace(/^[a-z\d]+(?=:)/i, (scheme) => CANONICAL.get(scheme.toLowerCase()) ?? scheme)
    .replace(/^hdfs:\/(?!\/)/, "hdfs:///");

export function traitsOf(path: string): SchemeTraits | undefined {
  const scheme = schemeOf(path);
  return scheme && isScheme(scheme) ? SCHEMES[scheme] : undefined;
}

/** The scheme with the bucket or host: `s3://lake`. */
export const rootOf = (path: string): string | undefined => /^[^/]+:\/\/[^/]+/.exec(path)?.[0];

const decoded = (escapes: string) => new URLSearchParams(`_=${escapes}`).get("_") ?? escapes;

/** A remote location as a user typed it, checked and in one spelling. Undefined for a local one. */
export function remoteLocation(typed: string): string | undefined {
  const scheme = schemeOf(typed);
  if (!scheme || scheme === "file") return undefined;
  if (!CANONICAL.has(scheme)) fail("scheme_unsupported", { scheme: `${scheme}://` });
  const location = withCanonicalScheme(typed).replace(/\/+$/, "");
  // What follows a user name or a question mark may be a secret, and paths appear in messages.
  const user = /^[^/]*\/\/([^/]*)@/.exec(typed)?.[1];
  const isContainer = traitsOf(location)?.hasContainers && /^[$\w-]+$/.test(user ?? "");
  if ((user !== undefined && !isContainer) || /[?#]/.test(typed)) fail("location_has_secret", {});
  if (!URL.canParse(typed) || !schemeOf(location)) fail("location_invalid", { location: typed });
  // A web address is percent-encoded, a bucket's key is not, and paths here are never.
  return traitsOf(location)?.namesHost ? location.replace(/(%[\da-f]{2})+/gi, decoded) : location;
}
