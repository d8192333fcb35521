import { fail } from "../problems/problem.ts";
import { STORAGE_SETTINGS } from "../storage/registry.ts";
import type { Properties } from "../storage/storage.ts";
import type { Catalog } from "./catalog.ts";
import type { CatalogContext } from "./context.ts";
import { GLUE_SETTINGS, openGlueCatalog } from "./metastore/glue.ts";
import { HIVE_SETTINGS, openHiveCatalog } from "./metastore/hive.ts";
import { openSqlCatalog, SQL_SETTINGS } from "./metastore/sql.ts";
import { openRestCatalog } from "./rest/catalog.ts";
import { REST_SETTINGS } from "./rest/settings.ts";

interface CatalogType {
  /** The addresses that mean this type where the properties state none. */
  uris: RegExp;
  /** The keys that it honours. One that ends in `*` is a prefix. */
  settings: string[];
  open(name: string, properties: Properties, context: CatalogContext): Promise<Catalog>;
}

/** By PyIceberg's `type`. A folder has no properties, and is opened by its location. */
const CATALOG_TYPES = new Map<string, CatalogType>([
  ["rest", { uris: /^https?:/i, settings: REST_SETTINGS, open: openRestCatalog }],
  [
    "sql",
    {
      uris: /^(sqlite|postgres|mysql|mariadb|jdbc:)/i,
      settings: SQL_SETTINGS,
      open: openSqlCatalog,
    },
  ],
  ["hive", { uris: /^thrift:/i, settings: HIVE_SETTINGS, open: openHiveCatalog }],
  ["glue", { uris: /^glue$/, settings: GLUE_SETTINGS, open: openGlueCatalog }],
]);

function typeOf(name: string, properties: Properties): CatalogType {
  const { uri = "" } = properties;
  const [inferred] = [...CATALOG_TYPES].find(([, { uris }]) => uris.test(uri)) ?? [];
  const type = properties.type ?? inferred ?? (uri.split(":")[0] || "unknown");
  return (
    CATALOG_TYPES.get(type.toLowerCase().replace(/^jdbc$/, "sql")) ??
    fail("catalog_unsupported", { catalog: name, type })
  );
}

export const openCatalog = (name: string, properties: Properties, context: CatalogContext) =>
  typeOf(name, properties).open(name, properties, context);

/** The keys of a catalog's settings that neither its type nor any storage reads. */
export function unusedSettings(name: string, properties: Properties): string[] {
  const honoured = ["type", ...typeOf(name, properties).settings, ...STORAGE_SETTINGS];
  const fits = (key: string, known: string) =>
    known.endsWith("*") ? key.startsWith(known.slice(0, -1)) : key === known;
  return Object.keys(properties).filter((key) => !honoured.some((known) => fits(key, known)));
}
