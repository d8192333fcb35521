import type { Properties } from "../storage.ts";
import type { AwsCredentials, S3Settings } from "./s3.ts";

/** The settings of the machine's own AWS variables and profiles. Finding credentials can be slow. */
export type AmbientS3 = (withCredentials: boolean) => Promise<S3Settings>;

export function credentialsIn(
  properties: Properties,
  prefixes = ["s3", "client"],
): AwsCredentials | undefined {
  for (const prefix of prefixes) {
    const [accessKeyId, secretAccessKey, sessionToken] = [
      "access-key-id",
      "secret-access-key",
      "session-token",
    ].map((name) => properties[`${prefix}.${name}`]);
    if (accessKeyId && secretAccessKey) return { accessKeyId, secretAccessKey, sessionToken };
  }
  return undefined;
}

const flag = (text: string | undefined) =>
  text === undefined ? undefined : text.toLowerCase() === "true";

function pathStyleIn(properties: Properties): boolean | undefined {
  const isVirtual = flag(properties["s3.force-virtual-addressing"]);
  return flag(properties["s3.path-style-access"]) ?? (isVirtual ? false : undefined);
}

/**
 * A catalog's S3 settings. `own` is what the user configured for it, and `served` what it sent.
 * The machine's own credentials never go to an endpoint that only the catalog named.
 */
export async function s3SettingsOf(
  own: Properties,
  served: Properties,
  ambient: AmbientS3,
): Promise<S3Settings> {
  const all = { ...served, ...own };
  const vended = credentialsIn(served);
  const credentials = vended ?? credentialsIn(own);
  const region =
    (vended && (served["s3.region"] ?? served["client.region"])) ??
    all["s3.region"] ??
    all["client.region"];
  const machine = await ambient(!credentials);
  const endpoint = machine.credentials ? own["s3.endpoint"] : all["s3.endpoint"];
  return {
    credentials: credentials ?? machine.credentials,
    endpoint: endpoint ?? machine.endpoint,
    region: region ?? machine.region,
    pathStyle: pathStyleIn(all) ?? machine.pathStyle,
  };
}
