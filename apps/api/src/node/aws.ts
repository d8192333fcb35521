import { fail, type S3Settings } from "@bergscope/core";

async function load() {
  // Loaded on first use: most runs never touch S3.
  const { defaultProvider } = await import("@aws-sdk/credential-provider-node");
  const { parseKnownFiles } = await import("@smithy/shared-ini-file-loader");
  const { env } = process;
  const profile = (await parseKnownFiles({}))[env.AWS_PROFILE || "default"];
  const style = profile?.["s3.addressing_style"];
  const settings: S3Settings = {
    region: env.AWS_REGION || env.AWS_DEFAULT_REGION || profile?.region,
    endpoint: env.AWS_ENDPOINT_URL_S3 || env.AWS_ENDPOINT_URL || profile?.endpoint_url,
    pathStyle: style === "path" || style === "virtual" ? style === "path" : undefined,
  };
  const provider = defaultProvider();
  try {
    await provider();
    return { settings, provider };
  } catch {
    // A profile that was asked for must work. Otherwise there may just be none, as for a public bucket.
    return env.AWS_PROFILE ? fail("profile_failed", { profile: env.AWS_PROFILE }) : { settings };
  }
}

/** The usual AWS variables and profiles. The provider renews credentials that expire. */
export function ambientS3(): () => Promise<S3Settings> {
  let loading: ReturnType<typeof load> | undefined;
  return async () => {
    loading ??= load();
    const { settings, provider } = await loading.catch((error) => {
      loading = undefined;
      throw error;
    });
    const found = await provider?.().catch(() =>
      fail("profile_failed", { profile: process.env.AWS_PROFILE ?? "default" }),
    );
    if (!found) return settings;
    const { accessKeyId, secretAccessKey, sessionToken } = found;
    return { ...settings, credentials: { accessKeyId, secretAccessKey, sessionToken } };
  };
}
