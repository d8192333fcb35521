import { fail } from "../problems/problem.ts";
import type { Properties } from "../storage/storage.ts";
import type { Catalog } from "./catalog.ts";
import type { CatalogContext } from "./context.ts";
import { openGlueCatalog } from "./metastore/glue.ts";
import { openHiveCatalog } from "./metastore/hive.ts";
import { openSqlCatalog } from "./metastore/sql.ts";
import { openRestCatalog } from "./rest/catalog.ts";

interface CatalogType {
  /** The addresses that mean this type where the properties state none. */
  uris: RegExp;
  open(name: string, properties: Properties, context: CatalogContext): Promise<Catalog>;
}

/** By PyIceberg's `type`. A folder has no properties, and is opened by its location. */
const CATALOG_TYPES = new Map<string, CatalogType>([
  ["rest", { uris: /^https?:/i, open: openRestCatalog }],
  ["sql", { uris: /^(sqlite|postgres|mysql|mariadb|jdbc:)/i, open: openSqlCatalog }],
  ["hive", { uris: /^thrift:/i, open: openHiveCatalog }],
  ["glue", { uris: /^glue$/, open: openGlueCatalog }],
]);

export function openCatalog(name: string, properties: Properties, context: CatalogContext) {
  const { uri = "" } = properties;
  const [inferred] = [...CATALOG_TYPES].find(([, { uris }]) => uris.test(uri)) ?? [];
  const type = properties.type ?? inferred ?? (uri.split(":")[0] || "unknown");
  const { open } =
    CATALOG_TYPES.get(type.toLowerCase().replace(/^jdbc$/, "sql")) ??
    fail("catalog_unsupported", { catalog: name, type });
  return open(name, properties, context);
}
