const TABLE = "namespaces/{}/tables/{}";

/** The routes that Bergscope uses, below `/v1/{prefix}/`. */
const ROUTES = {
  listNamespaces: "GET namespaces",
  listTables: "GET namespaces/{}/tables",
  loadTable: `GET ${TABLE}`,
  updateTable: `POST ${TABLE}`,
  loadCredentials: `GET ${TABLE}/credentials`,
  signRequest: `POST ${TABLE}/sign`,
  listViews: "GET namespaces/{}/views",
};

type Operation = keyof typeof ROUTES;

/** What the protocol assumes of a catalog that names no endpoints. */
const ASSUMED: Operation[] = ["listNamespaces", "listTables", "loadTable", "updateTable"];

/** Catalogs differ in their placeholders' names, and some leave out the prefix. */
const plain = (endpoint: string) =>
  endpoint
    .trim()
    .replace(/\{[^}]*\}/g, "{}")
    .replace(/^(\w+)\s+.*?(?=namespaces)/, (_, method: string) => `${method.toUpperCase()} `)
    .replace(/\/$/, "");

/** The `endpoints` of a catalog's configuration. */
export class Endpoints {
  readonly #stated: Set<string>;

  constructor(stated: string[] = []) {
    this.#stated = new Set(stated.map(plain));
  }

  get areStated(): boolean {
    return this.#stated.size > 0;
  }

  has(operation: Operation): boolean {
    return this.areStated ? this.#stated.has(ROUTES[operation]) : ASSUMED.includes(operation);
  }
}
