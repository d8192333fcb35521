import { fail } from "../problems/problem.ts";
import type { AmbientS3 } from "./remote/aws.ts";
import type { HttpClient } from "./remote/http-client.ts";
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
}

/** A catalog's properties: the user's own, and those that it served for a path. */
export interface StorageProperties extends CatalogHooks {
  own: Properties;
  servedFor?(path: string): Properties | Promise<Properties>;
}

/** The keys that some store honours. A last `*` stands for any ending. */
export const STORAGE_SETTINGS = [...S3_SETTINGS];

const propertiesAt = async ({ own, servedFor }: StorageProperties, path: string) => ({
  own,
  served: (await servedFor?.(path)) ?? {},
});

type Open = (context: StorageContext, given: StorageProperties) => Promise<Storage>;

const STORAGES: Record<Scheme, Open> = {
  s3: async ({ http, ambientS3 }, given) =>
    (await import("./remote/s3.ts")).s3Storage(
      http,
      async (path, need) => s3SettingsOf(await propertiesAt(given, path), ambientS3, need),
      given,
    ),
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
