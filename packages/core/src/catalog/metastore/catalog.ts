import { fail } from "../../problems/problem.ts";
import type { Problem } from "../../shapes/problem.ts";
import type { TableEntry } from "../../shapes/table.ts";
import type { Properties } from "../../storage/storage.ts";
import type { ListedCatalog, TableName } from "../catalog.ts";
import { type CatalogContext, ownerKey } from "../context.ts";
import { tableId } from "../table-id.ts";
import { type Metastore, metastoreTables } from "./table.ts";

export interface MetastoreTable extends TableName {
  catalog: string;
  /** What the metastore finds it by. */
  key: string[];
  metadataLocation: string;
}

/** A metastore that gives all of its tables in one reply. */
export interface ListedMetastore extends Metastore {
  /** The one catalog in it that was asked for. */
  only?: string;
  list(): Promise<MetastoreTable[]>;
  views(): Promise<MetastoreTable[]>;
  /** What there is to say of its settings and its last listing. */
  notices(): Problem[];
}

export interface MetastoreCatalog extends ListedCatalog {
  /** The current metadata files, by `ownerKey`. */
  currentFiles(): Promise<string[]>;
}

export function metastoreCatalog(
  metastore: ListedMetastore,
  properties: Properties,
  context: CatalogContext,
  foundIn?: string,
): MetastoreCatalog {
  const { source, location, hosts, only } = metastore;
  const tables = metastoreTables(metastore, properties, context, foundIn);
  // So that a server is not asked about the tables of other sources.
  const prefix = hosts ? `${tableId(source, location)}-` : "";

  const entryOf = ({ catalog, namespace, name, key }: MetastoreTable): TableEntry => ({
    id: prefix + tableId(name, JSON.stringify([location, ...key])),
    source,
    catalog,
    catalogLocation: location,
    namespace,
    name,
    writable: tables.isWritable,
  });

  let listed = new Map<string, MetastoreTable & { entry: TableEntry }>();
  async function list() {
    const found = (await metastore.list()).map((table) => ({ ...table, entry: entryOf(table) }));
    listed = new Map(found.map((table) => [table.entry.id, table]));
    return found.map(({ entry }) => entry);
  }

  return {
    location,
    ...(only !== undefined && { key: `${location}\n${only}` }),
    isManaged: true,
    list,
    skipped: metastore.notices,
    peek: async ({ id }) =>
      tables.peek((listed.get(id) ?? fail("table_not_found", { id })).metadataLocation),
    async find(id) {
      if (!id.startsWith(prefix)) return undefined;
      if (!listed.has(id)) await list();
      const table = listed.get(id);
      return table && tables.open(table.entry, table.key);
    },
    views: async () =>
      (await metastore.views()).map(({ catalog, namespace, name, metadataLocation }) => ({
        name: { catalog, namespace, name },
        load: () => tables.view(metadataLocation),
      })),
    currentFiles: async () =>
      [...(await metastore.list()), ...(await metastore.views())].map(({ metadataLocation }) =>
        ownerKey(metadataLocation),
      ),
  };
}
