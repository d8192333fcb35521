import { fail, type S3Settings } from "@bergscope/core";

// The SDK's parts are loaded on first use: most runs never touch S3.

async function loadPlace(): Promise<S3Settings> {
  const { parseKnownFiles } = await import("@smithy/shared-ini-file-loader");
  const { env } = process;
  const profile = (await parseKnownFiles({}))[env.AWS_PROFILE || "default"];
  const style = profile?.["s3.addressing_style"];
  return {
    region: env.AWS_REGION || env.AWS_DEFAULT_REGION || profile?.region,
    endpoint: env.AWS_ENDPOINT_URL_S3 || env.AWS_ENDPOINT_URL || profile?.endpoint_url,
    pathStyle: style === "path" || style === "virtual" ? style === "path" : undefined,
  };
}

/** Undefined if there are no credentials and none were asked for, as for a public bucket. */
async function loadProvider() {
  const { defaultProvider } = await import("@aws-sdk/credential-provider-node");
  const provider = defaultProvider();
  const works = await provider().then(Boolean, () => false);
  return works || process.env.AWS_PROFILE ? provider : undefined;
}

/** The usual AWS variables and profiles. The provider renews credentials that expire. */
export function ambientS3() {
  let place: ReturnType<typeof loadPlace> | undefined;
  let provider: ReturnType<typeof loadProvider> | undefined;
  return async (withCredentials: boolean): Promise<S3Settings> => {
    place ??= loadPlace();
    if (!withCredentials) return place;
    provider ??= loadProvider();
    const profile = process.env.AWS_PROFILE ?? "default";
    const found = await (await provider)?.().catch(() => fail("profile_failed", { profile }));
    if (!found) return place;
    const { accessKeyId, secretAccessKey, sessionToken } = found;
    return { ...(await place), credentials: { accessKeyId, secretAccessKey, sessionToken } };
  };
}
