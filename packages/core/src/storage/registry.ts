import { fail } from "../problems/problem.ts";
import type { AmbientStores } from "./remote/ambient.ts";
import type { AmbientS3 } from "./remote/aws.ts";
import { AZURE_SETTINGS, azureSettingsOf } from "./remote/azure-properties.ts";
import { GCS_SETTINGS, gcsSettingsOf } from "./remote/gcs-properties.ts";
import { HDFS_SETTINGS, hdfsSettingsOf } from "./remote/hdfs-properties.ts";
import type { HttpClient } from "./remote/http-client.ts";
import { OSS_SETTINGS, ossSettingsOf } from "./remote/oss-properties.ts";
import type { CatalogHooks } from "./remote/s3.ts";
import { S3_SETTINGS, s3SettingsOf } from "./remote/s3-properties.ts";
import { webStorage } from "./remote/web.ts";
import { delegating } from "./routed.ts";
import { isScheme, type Scheme, schemeOf } from "./schemes.ts";
import type { Properties, Storage } from "./storage.ts";

/** What the machine lends to every storage. */
export interface StorageContext {
  local: Storage;
  http: HttpClient;
  ambientS3: AmbientS3;
  ambientStores?: AmbientStores;
}

/** A catalog's properties: the user's own, and those that it served for a path. */
export interface StorageProperties extends CatalogHooks {
  own: Properties;
  servedFor?(path: string): Properties | Promise<Properties>;
}

/** The keys that some store honours. A last `*` stands for any ending. */
export const STORAGE_SETTINGS = [
  ...S3_SETTINGS,
  ...OSS_SETTINGS,
  ...GCS_SETTINGS,
  ...AZURE_SETTINGS,
  ...HDFS_SETTINGS,
];

const propertiesAt = async ({ own, servedFor }: StorageProperties, path: string) => ({
  own,
  served: (await servedFor?.(path)) ?? {},
});

type Open = (context: StorageContext, given: StorageProperties) => Promise<Storage>;

const openAzure: Open = async ({ http, ambientStores }, given) =>
  (await import("./remote/azure.ts")).azureStorage(
    http,
    async (path, host, anew) =>
      azureSettingsOf(host, await propertiesAt(given, path), ambientStores, anew),
    given.renew,
  );

const openHdfs =
  (scheme: Scheme): Open =>
  async ({ http, ambientStores }, { own }) => {
    const { hadoopOf } = await import("./remote/hadoop-site.ts");
    return (await import("./remote/hdfs.ts")).hdfsStorage(
      http,
      async (authority, anew) =>
        hdfsSettingsOf(scheme, authority, own, await hadoopOf(ambientStores, anew)),
      ambientStores?.upload,
    );
  };

const STORAGES: Record<Scheme, Open> = {
  s3: async ({ http, ambientS3 }, given) =>
    (await import("./remote/s3.ts")).s3Storage(
      http,
      async (path, need) => s3SettingsOf(await propertiesAt(given, path), ambientS3, need),
      given,
    ),
  oss: async (context, given) =>
    (await import("./remote/s3.ts")).s3Storage(
      context.http,
      async (path, need) => ossSettingsOf(await propertiesAt(given, path), context, need),
      given,
    ),
  gs: async ({ http, ambientStores }, given) =>
    (await import("./remote/gcs.ts")).gcsStorage(
      http,
      async (path, anew) => gcsSettingsOf(await propertiesAt(given, path), ambientStores, anew),
      given.renew,
    ),
  abfss: openAzure,
  wasbs: openAzure,
  hdfs: openHdfs("hdfs"),
  webhdfs: openHdfs("webhdfs"),
  swebhdfs: openHdfs("swebhdfs"),
  http: async ({ http }) => webStorage(http),
  https: async ({ http }) => webStorage(http),
};

/** One storage for all schemes. Each is loaded when a path first needs it. */
export function openStorage(
  context: StorageContext,
  properties: StorageProperties = { own: {} },
): Storage {
  const opened: Partial<Record<Scheme, Promise<Storage>>> = {};
  return delegating((path) => {
    const scheme = schemeOf(path);
    if (scheme === undefined) return context.local;
    if (!isScheme(scheme)) return fail("scheme_unsupported", { scheme: `${scheme}://` });
    opened[scheme] ??= STORAGES[scheme](context, properties);
    return opened[scheme];
  });
}
