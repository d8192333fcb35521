import { tableId } from "@bergscope/core";
import type { OpenSource } from "@bergscope/core/shapes";

export type Saved = NonNullable<OpenSource["saved"]>;

/** Where sources are kept between starts. */
export interface SavedSources {
  /** By id. */
  read(): Promise<Map<string, Saved>>;
  /** Edits what is kept now, which another server may have changed. */
  update(edit: (saved: Map<string, Saved>) => void): Promise<void>;
}

const SECRET = /pass|pwd|secret|token$|credential|^sig$/i;

/** An address without its password, whether that stands before the host or in the query. */
function plainAddress(address: string, secrets: Set<string>): string {
  // After `host:port/`, an `@` belongs to the path or the query.
  const bare = address.replace(/^([^/]*\/\/[^/:@[]*):(?!\d+\/).*@/s, (_, user) => {
    secrets.add("password");
    return `${user}@`;
  });
  const [start, ...query] = bare.split(/[?&]/);
  const kept = query.filter((pair) => {
    const [name = ""] = new URLSearchParams(pair).keys();
    if (SECRET.test(name)) secrets.add(name);
    return !SECRET.test(name);
  });
  return kept.length ? `${start}?${kept.join("&")}` : `${start}`;
}

export function withoutSecrets(catalog: string, given: Record<string, string>): Saved {
  const secrets = new Set(Object.keys(given).filter((key) => SECRET.test(key)));
  const properties = Object.entries(given).flatMap(([key, value]) =>
    secrets.has(key) ? [] : [[key, plainAddress(value, secrets)]],
  );
  return {
    catalog: plainAddress(catalog, secrets),
    properties: Object.fromEntries(properties),
    secrets: [...secrets],
  };
}

/** What tells one source from another. A new way of signing in does not. */
export function idOf(saved: Saved): string {
  if ("location" in saved) return tableId("source", saved.location);
  const { warehouse, "glue.region": region, "glue.id": id } = saved.properties;
  return tableId("source", JSON.stringify([saved.catalog, warehouse, region, id]));
}
