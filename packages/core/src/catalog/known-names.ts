import { LRUCache } from "lru-cache";
import type { TableName } from "./catalog.ts";

const MOST = 1000;

export const isBelow = (parent: string[], levels: string[]) =>
  levels.length > parent.length && parent.every((level, at) => level === levels[at]);

/** The namespaces and tables that have been reached by name, to stand in for refused listings. */
export class KnownNames {
  readonly #namespaces = new LRUCache<string, string[]>({ max: MOST });
  readonly #tables = new LRUCache<string, TableName>({ max: MOST });

  addNamespace(namespace: string[]): void {
    this.#namespaces.set(JSON.stringify(namespace), namespace);
  }

  addTable({ namespace, name }: TableName): void {
    this.addNamespace(namespace);
    this.#tables.set(JSON.stringify([namespace, name]), { namespace, name });
  }

  namespacesIn(parent: string[]): string[][] {
    const children = [...this.#namespaces.values()].flatMap((levels) =>
      isBelow(parent, levels) ? JSON.stringify(levels.slice(0, parent.length + 1)) : [],
    );
    return [...new Set(children)].sort().map((child) => JSON.parse(child));
  }

  tablesIn(namespace: string[]): TableName[] {
    const key = JSON.stringify(namespace);
    return [...this.#tables.values()]
      .filter((table) => JSON.stringify(table.namespace) === key)
      .sort((a, b) => a.name.localeCompare(b.name));
  }
}
