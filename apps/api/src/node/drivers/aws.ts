import { type AwsChoice, fail, type S3Settings } from "@bergscope/core";
import { remembered, unexpired } from "./remembered.ts";

// The SDK's parts are loaded on first use: most runs never touch S3.

type Credentials = NonNullable<S3Settings["credentials"]> & { expiration?: Date };

async function loadPlace(name: string | undefined): Promise<S3Settings> {
  const { parseKnownFiles } = await import("@smithy/shared-ini-file-loader");
  const { env } = process;
  const profiles = await parseKnownFiles({ ignoreCache: true });
  const profile = profiles[name ?? (env.AWS_PROFILE || "default")];
  const style = profile?.["s3.addressing_style"];
  return {
    region: env.AWS_REGION || env.AWS_DEFAULT_REGION || profile?.region,
    endpoint: env.AWS_ENDPOINT_URL_S3 || env.AWS_ENDPOINT_URL || profile?.endpoint_url,
    pathStyle: style === "path" || style === "virtual" ? style === "path" : undefined,
  };
}

/** Undefined if there are no credentials and none were asked for, as for a public bucket. */
async function loadCredentials(chosen: AwsChoice["profile"]): Promise<Credentials | undefined> {
  const { name, setting } = chosen ?? { name: process.env.AWS_PROFILE, setting: "AWS_PROFILE" };
  const init = { profile: chosen?.name, ignoreCache: true };
  // The usual chain would go on from a misspelt profile to the instance's own role.
  const provider = chosen
    ? (await import("@aws-sdk/credential-provider-ini")).fromIni(init)
    : (await import("@aws-sdk/credential-provider-node")).defaultProvider(init);
  return provider().catch(() =>
    name ? fail("profile_failed", { profile: name, setting }) : undefined,
  );
}

async function assume(
  { arn, sessionName = "bergscope", setting, region }: NonNullable<AwsChoice["role"]>,
  source: Credentials | undefined,
  profile: string | undefined,
): Promise<Credentials> {
  const refuse = (cause: string) => fail("role_failed", { role: arn, setting, cause });
  const { getDefaultRoleAssumer } = await import("@aws-sdk/nested-clients/sts");
  const requestHandler = { connectionTimeout: 10_000, socketTimeout: 30_000 };
  return getDefaultRoleAssumer({ region, profile, requestHandler })(
    { ...(source ?? refuse("no credentials")) },
    { RoleArn: arn, RoleSessionName: sessionName },
  ).catch((error: NodeJS.ErrnoException) => refuse(error.code ?? error.name));
}

/** The usual AWS variables and profiles, and roles. Credentials are found again before they expire. */
export function ambientS3() {
  const places = remembered<S3Settings>();
  const identities = remembered<Credentials | undefined>();
  return async (withCredentials: boolean, choice: AwsChoice = {}): Promise<S3Settings> => {
    const { profile, role, anew } = choice;
    const place = await places(profile?.name ?? "", anew, () => loadPlace(profile?.name));
    if (!withCredentials) return place;
    const find = (again: boolean) =>
      identities(JSON.stringify([profile, role]), again, async () => {
        const source = role?.source ?? (await loadCredentials(profile));
        return role ? assume(role, source, profile?.name) : source;
      });
    const found = await unexpired(find, anew);
    if (!found) return place;
    const { accessKeyId, secretAccessKey, sessionToken } = found;
    return { ...place, credentials: { accessKeyId, secretAccessKey, sessionToken } };
  };
}
