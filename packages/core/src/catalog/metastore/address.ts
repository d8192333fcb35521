import type { Properties } from "../../storage/storage.ts";
import { DATABASE_URL, databaseAddress } from "./database-url.ts";
import { hiveAddress } from "./hive.ts";

/** A metastore that was typed as an address. Its name is that address, without any secret. */
export function metastoreAt(uri: string): { name: string; properties: Properties } | undefined {
  const properties = { uri };
  if (/^glue$/i.test(uri)) return { name: "glue", properties: { uri: "glue" } };
  if (/^thrift:\/\//i.test(uri)) return { name: hiveAddress(properties).label, properties };
  if (/^jdbc:sqlite:/.test(uri)) return { name: uri, properties };
  if (!DATABASE_URL.test(uri)) return undefined;
  return { name: databaseAddress(properties).address.label, properties };
}
