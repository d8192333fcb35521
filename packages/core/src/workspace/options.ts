import type { CatalogContext, MetastoreDrivers } from "../catalog/context.ts";
import { Cache } from "../storage/cache.ts";
import { HttpClient, type HttpOptions } from "../storage/remote/http-client.ts";
import type { OpenRoute } from "../storage/remote/transport.ts";
import type { Storage } from "../storage/storage.ts";
import type { Lock } from "./sandbox.ts";

export interface WorkspaceOptions {
  storage: Storage;
  /** Without it the sandbox is empty, and in memory. */
  sandboxFolder?: string;
  /** Needed where several processes or tabs share the sandbox. */
  sandboxLock?: Lock;
  /** Whether tables outside the sandbox may be committed to. */
  allowWrites?: boolean;
  /** Locations outside their sources in which tables' files may lie. */
  allowedLocations?: string[];
  /** Folders, SQL files and dbt manifests to search for mentions. They are shown as given. */
  readers?: string[];
  ambientS3?: CatalogContext["ambientS3"];
  /** Without it, other stores have only the credentials that a catalog or its settings give. */
  ambientStores?: CatalogContext["ambientStores"];
  /** Without it, SQLite catalogs are not looked for. */
  openDatabase?: CatalogContext["openDatabase"];
  metastoreDrivers?: MetastoreDrivers;
  /** What the process may use. The cache takes at most a quarter. */
  heapBytes?: number;
  http?: Partial<HttpOptions>;
  /** Without it, settings for certificates and proxies are refused. */
  openRoute?: OpenRoute;
}

export const catalogContextOf = (options: WorkspaceOptions): CatalogContext => ({
  local: options.storage,
  http: new HttpClient(options.http, options.openRoute),
  ambientS3: options.ambientS3 ?? (async () => ({})),
  ambientStores: options.ambientStores,
  cache: new Cache(options.heapBytes),
  allowWrites: options.allowWrites ?? false,
  allowed: options.allowedLocations ?? [],
  openDatabase: options.openDatabase,
  ...options.metastoreDrivers,
});
