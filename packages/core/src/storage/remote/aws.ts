import { fail } from "../../problems/problem.ts";
import type { Properties } from "../storage.ts";

export interface AwsCredentials {
  accessKeyId: string;
  secretAccessKey: string;
  sessionToken?: string;
}

export interface S3Settings {
  /** Without any, requests are anonymous. */
  credentials?: AwsCredentials;
  region?: string;
  endpoint?: string;
  /** By default a custom endpoint takes the bucket in its path, and AWS in its host name. */
  pathStyle?: boolean;
}

export interface AwsRole {
  arn: string;
  sessionName?: string;
  /** Of the token service. */
  region?: string;
  /** The keys that assume it, in place of the machine's. */
  source?: AwsCredentials;
  /** The key that named it. */
  setting: string;
}

/** Which of the machine's identities is wanted. */
export interface AwsChoice {
  profile?: { name: string; setting: string };
  role?: AwsRole;
  /** What was found before has failed, so look again. */
  anew?: boolean;
}

/** The settings of the machine's own AWS variables and profiles. Finding credentials can be slow. */
export type AmbientS3 = (withCredentials: boolean, choice?: AwsChoice) => Promise<S3Settings>;

export const DEFAULT_REGION = "us-east-1";

const KEY_NAMES = ["access-key-id", "secret-access-key", "session-token"];

/** The keys that `awsIdentity` honours for a service. */
export const awsSettings = (prefix: string): string[] =>
  [...KEY_NAMES, "region", "profile-name", "role-arn", "role-session-name"].flatMap((name) => [
    `${prefix}.${name}`,
    `client.${name}`,
  ]);

export function credentialsIn(
  properties: Properties,
  prefixes = ["s3", "client"],
): AwsCredentials | undefined {
  for (const prefix of prefixes) {
    const [accessKeyId, secretAccessKey, sessionToken] = KEY_NAMES.map(
      (name) => properties[`${prefix}.${name}`],
    );
    if (accessKeyId && secretAccessKey) return { accessKeyId, secretAccessKey, sessionToken };
  }
  return undefined;
}

/** A region becomes part of a host name, so one with a dot or a slash would choose the host. */
export const isRegion = (text: string): boolean => /^[\w-]{1,64}$/.test(text);

/** A service's public address: `https://glue.cn-north-1.amazonaws.com.cn`. */
export function awsEndpoint(service: string, region = DEFAULT_REGION): string {
  if (!isRegion(region)) fail("store_setting_invalid", { setting: `${service}.region` });
  return `https://${service}.${region}.amazonaws.com${region.startsWith("cn-") ? ".cn" : ""}`;
}

export const regionIn = (properties: Properties, prefix: string): string | undefined =>
  properties[`${prefix}.region`] || properties["client.region"] || undefined;

export function awsChoice(own: Properties, prefix: string): AwsChoice {
  const stated = (name: string) => {
    const setting = [`${prefix}.${name}`, `client.${name}`].find((key) => own[key]);
    return setting === undefined ? undefined : { name: own[setting] ?? "", setting };
  };
  const role = stated("role-arn");
  return {
    profile: stated("profile-name"),
    role: role && {
      arn: role.name,
      setting: role.setting,
      sessionName: stated("role-session-name")?.name,
      region: regionIn(own, prefix),
      source: credentialsIn(own, [prefix, "client"]),
    },
  };
}

/**
 * Who signs for an AWS service, by the keys under its prefix (`glue.`) and under `client.`, and
 * else by the machine's. Give only the user's own properties: no catalog may choose a profile.
 * Ask at each request, since credentials expire, and with `anew` after they were refused.
 */
export async function awsIdentity(
  own: Properties,
  prefix: string,
  ambient: AmbientS3,
  anew = false,
): Promise<{ credentials?: AwsCredentials; region?: string }> {
  const choice = awsChoice(own, prefix);
  const stated = choice.role ? undefined : credentialsIn(own, [prefix, "client"]);
  let machine = await ambient(!stated, { ...choice, anew });
  // Such a service takes no anonymous request, so that there were none before is not relied on.
  if (!stated && !machine.credentials && !anew)
    machine = await ambient(true, { ...choice, anew: true });
  return {
    credentials: stated ?? machine.credentials,
    region: regionIn(own, prefix) ?? machine.region,
  };
}
