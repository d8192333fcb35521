import { fail } from "../../problems/problem.ts";
import type { Properties } from "../storage.ts";
import {
  type AmbientS3,
  awsChoice,
  awsEndpoint,
  awsSettings,
  credentialsIn,
  regionIn,
  type S3Settings,
} from "./aws.ts";
import { checkedEndpoint, endpointIn, flagIn, type StoreProperties } from "./settings.ts";
import type { Transport } from "./transport.ts";

export const S3_SETTINGS = [
  ...awsSettings("s3"),
  "s3.endpoint",
  "s3.anonymous",
  "s3.resolve-region",
  "s3.path-style-access",
  "s3.force-virtual-addressing",
  "s3.proxy-uri",
  "s3.connect-timeout",
  "s3.request-timeout",
  "s3.server-side-encryption",
  "s3.sse-kms-key-id",
];

const USUAL_REQUEST_SECONDS = 60;

export interface S3Access extends S3Settings {
  /** A bucket in another region is then an error. */
  keepsRegion?: boolean;
  transport?: Transport;
  replyTimeoutMs?: number;
  /** Sent with each object that is written. */
  writeHeaders?: Record<string, string>;
}

export interface S3Need {
  /** False where only the address is needed, as when the catalog signs. */
  withCredentials: boolean;
  anew: boolean;
}

function pathStyleIn(properties: Properties): boolean | undefined {
  const isVirtual = flagIn(properties, "s3.force-virtual-addressing");
  return flagIn(properties, "s3.path-style-access") ?? (isVirtual ? false : undefined);
}

function replyTimeoutIn(properties: Properties): number | undefined {
  const [connect, request] = ["s3.connect-timeout", "s3.request-timeout"].map((setting) => {
    if (!properties[setting]) return undefined;
    const seconds = Number(properties[setting]);
    return seconds > 0 && seconds <= 86_400 ? seconds : fail("store_setting_invalid", { setting });
  });
  return (connect ?? request) && ((connect ?? 0) + (request ?? USUAL_REQUEST_SECONDS)) * 1000;
}

function writeHeadersIn(properties: Properties): Record<string, string> {
  const { "s3.server-side-encryption": kind, "s3.sse-kms-key-id": key } = properties;
  return {
    ...(kind && { "x-amz-server-side-encryption": kind }),
    ...(key && { "x-amz-server-side-encryption-aws-kms-key-id": key }),
  };
}

/** The machine's own credentials never go to an endpoint that only the catalog named. */
export async function s3SettingsOf(
  { own, served }: StoreProperties,
  ambient: AmbientS3,
  { withCredentials, anew }: S3Need,
): Promise<S3Access> {
  const all = { ...served, ...own };
  const choice = awsChoice(own, "s3");
  const isSigned = withCredentials && !flagIn(all, "s3.anonymous");
  const vended = credentialsIn(served);
  const stated = vended ?? (choice.role ? undefined : credentialsIn(own));
  const region =
    (vended && regionIn(served, "s3")) ?? regionIn(own, "s3") ?? regionIn(served, "s3");
  const machine = await ambient(isSigned && !stated, { ...choice, anew });
  const usual = machine.endpoint && checkedEndpoint(machine.endpoint, "AWS_ENDPOINT_URL");
  const endpoint = endpointIn(all, "s3.endpoint") ?? usual;
  // A proxy sees the requests too, so a catalog cannot name one.
  const proxy = own["s3.proxy-uri"];
  const settings = {
    credentials: isSigned ? (stated ?? machine.credentials) : undefined,
    endpoint,
    region: region ?? machine.region,
    pathStyle: pathStyleIn(all) ?? machine.pathStyle,
    keepsRegion: region !== undefined && flagIn(all, "s3.resolve-region") === false,
    transport: proxy ? { proxy: { uri: proxy, setting: "s3.proxy-uri" } } : undefined,
    replyTimeoutMs: replyTimeoutIn(all),
    writeHeaders: writeHeadersIn(all),
  };
  const isMachines = settings.credentials && !stated && !choice.role?.source;
  const isChosen = own["s3.endpoint"] || endpoint === usual;
  if (isMachines && endpoint && !isChosen && endpoint !== awsEndpoint("s3", settings.region))
    fail("endpoint_untrusted", { endpoint, setting: "s3.endpoint" });
  return settings;
}
