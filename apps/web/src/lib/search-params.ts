// The router's own parser reads values as JSON, which would round a 19-digit snapshot id.

export const parseSearch = (query: string): Record<string, string> =>
  Object.fromEntries(new URLSearchParams(query));

/** Also builds the API's query strings. Null and undefined are left out. */
export function stringifySearch(search: Record<string, unknown>): string {
  const given = Object.entries(search).filter(([, value]) => value !== undefined && value !== null);
  const query = new URLSearchParams(given.map(([name, value]) => [name, String(value)])).toString();
  return query && `?${query}`;
}

/** A route's validator for these parameters, each an optional string. */
export function searchParams<const Name extends string>(names: readonly Name[]) {
  return (raw: Record<string, unknown>) => {
    const search: { [Key in Name]?: string } = {};
    for (const name of names) {
      const value = raw[name];
      search[name] = typeof value === "string" && value !== "" ? value : undefined;
    }
    return search;
  };
}
