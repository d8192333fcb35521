import { fail } from "../problems/problem.ts";
import type { HttpClient } from "./remote/http-client.ts";
import { s3Storage } from "./remote/s3.ts";
import { type AmbientS3, s3SettingsOf } from "./remote/s3-properties.ts";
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
export interface StorageProperties {
  own: Properties;
  servedFor?(path: string): Properties;
}

const STORAGES: Record<Scheme, (context: StorageContext, given: StorageProperties) => Storage> = {
  s3: ({ http, ambientS3 }, { own, servedFor }) =>
    s3Storage(http, (path) => s3SettingsOf(own, servedFor?.(path) ?? {}, ambientS3)),
  http: ({ http }) => webStorage(http),
  https: ({ http }) => webStorage(http),
};

/** One storage for all schemes. Each is opened when a path first needs it. */
export function openStorage(
  context: StorageContext,
  properties: StorageProperties = { own: {} },
): Storage {
  const opened: Partial<Record<Scheme, Storage>> = {};
  return delegating((path) => {
    const scheme = schemeOf(path);
    if (scheme === undefined) return context.local;
    if (!isScheme(scheme)) return fail("scheme_unsupported", { scheme: `${scheme}://` });
    opened[scheme] ??= STORAGES[scheme](context, properties);
    return opened[scheme];
  });
}
