import { fail } from "../../problems/problem.ts";
import type { Properties } from "../storage.ts";
import { type AmbientStores, fromVariables } from "./ambient.ts";
import { type AmbientS3, credentialsIn, isRegion, regionIn } from "./aws.ts";
import { type S3Access, type S3Need, s3SettingsOf } from "./s3-properties.ts";
import { endpointIn, flagIn, type StoreProperties } from "./settings.ts";

/** PyIceberg reads OSS with the keys of S3. Iceberg Java has these, which its catalogs vend. */
const JAVA_NAMES = {
  "oss.endpoint": "s3.endpoint",
  "client.access-key-secret": "client.secret-access-key",
  "client.security-token": "client.session-token",
};

export const OSS_SETTINGS = Object.keys(JAVA_NAMES);

const VARIABLES = {
  "s3.endpoint": ["OSS_ENDPOINT"],
  "s3.region": ["OSS_REGION"],
  "s3.access-key-id": ["OSS_ACCESS_KEY_ID"],
  "s3.secret-access-key": ["OSS_ACCESS_KEY_SECRET"],
  "s3.session-token": ["OSS_SESSION_TOKEN"],
  "client.access-key-id": ["ALIBABA_CLOUD_ACCESS_KEY_ID"],
  "client.secret-access-key": ["ALIBABA_CLOUD_ACCESS_KEY_SECRET"],
  "client.session-token": ["ALIBABA_CLOUD_SECURITY_TOKEN"],
};

function inS3Words(properties: Properties): Properties {
  const renamed = Object.entries(JAVA_NAMES).flatMap(([java, s3]) =>
    properties[java] ? [[s3, properties[java]]] : [],
  );
  return { ...properties, ...Object.fromEntries(renamed) };
}

export async function ossSettingsOf(
  given: StoreProperties,
  { ambientS3, ambientStores }: { ambientS3: AmbientS3; ambientStores?: AmbientStores },
  need: S3Need,
): Promise<S3Access> {
  const [own, served] = [inS3Words(given.own), inS3Words(given.served)];
  const variables = fromVariables(ambientStores, VARIABLES);
  const alibabas = credentialsIn(variables);
  const machine: AmbientS3 = async (withCredentials, choice) => {
    const takesAws = !alibabas || choice?.profile || choice?.role;
    const aws = await ambientS3(withCredentials && Boolean(takesAws), choice);
    return {
      ...aws,
      credentials: takesAws ? aws.credentials : alibabas,
      endpoint: endpointIn(variables, "s3.endpoint") ?? aws.endpoint,
      region: regionIn(variables, "s3"),
    };
  };
  const settings = await s3SettingsOf({ own, served }, machine, need);
  // AWS's keys go only to an endpoint that the user chose, and never to one made from a region.
  const isAws = settings.credentials && !(credentialsIn(served) ?? credentialsIn(own) ?? alibabas);
  const place = settings.region?.replace(/^oss-/, "") ?? "";
  const endpoint =
    settings.endpoint ??
    (isRegion(place) && !isAws
      ? `https://oss-${place}.aliyuncs.com`
      : fail("oss_endpoint_missing", { setting: "s3.endpoint" }));
  const region = settings.region ?? /oss-([\w-]+?)(-internal)?\.aliyuncs\.com$/.exec(endpoint)?.[1];
  const isVirtual = flagIn({ ...served, ...own }, "s3.force-virtual-addressing") ?? true;
  // No bucket's name can stand before an address in numbers, or before a name with no domain.
  const isBare = /^([\d.]+|[^.]+)$/.test(new URL(endpoint).hostname);
  return { ...settings, endpoint, region, pathStyle: settings.pathStyle ?? (isBare || !isVirtual) };
}
