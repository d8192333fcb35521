import { readFileSync } from "node:fs";
import { parseLongs, startMockServer } from "./mock-server.ts";

const refusal = (status, message) => [status, { error: { message, type: "Mock", code: status } }];

const REQUIREMENTS = {
  "assert-table-uuid": (metadata, { uuid }) => metadata["table-uuid"] === uuid,
  "assert-current-schema-id": (metadata, given) =>
    metadata["current-schema-id"] === given["current-schema-id"],
  "assert-last-assigned-field-id": (metadata, given) =>
    metadata["last-column-id"] === given["last-assigned-field-id"],
  "assert-ref-snapshot-id": (metadata, given) =>
    metadata.refs[given.ref]?.["snapshot-id"] === given["snapshot-id"],
};

const UPDATES = {
  "add-schema"(metadata, update) {
    metadata.schemas.push(update.schema);
    metadata["last-column-id"] = update["last-column-id"];
  },
  "set-current-schema"(metadata, { "schema-id": id }) {
    metadata["current-schema-id"] = id === -1 ? metadata.schemas.at(-1)["schema-id"] : id;
  },
  "set-snapshot-ref"(metadata, { action: _, "ref-name": name, ...ref }) {
    metadata.refs[name] = ref;
    metadata["current-snapshot-id"] = ref["snapshot-id"];
  },
};

/** An intercept for a user who may list no namespace, and with `tablesToo` no table either. */
export const denyingLists =
  (tablesToo) =>
  ({ path }) =>
    (tablesToo ? /\/(namespaces|tables|views)$/ : /\/namespaces$/).test(path)
      ? refusal(403, "No right to list")
      : undefined;

/**
 * As much of a REST catalog as Bergscope uses. `tables` maps `a.b.name` to a metadata file, which is
 * only read. With `secret`, it wants a token got with the credential `id:<secret>`.
 */
export async function startMockCatalog({
  tables = {},
  pageSize = 100,
  secret,
  lifetime = 3600,
  loaded = {},
  config = {},
  tls,
}) {
  const state = new Map();
  const tokens = new Set();
  const stateOf = (name) => {
    const file = tables[name];
    if (file && !state.has(name)) {
      state.set(name, {
        "metadata-location": file,
        metadata: parseLongs(readFileSync(file, "utf8")),
        ...loaded,
      });
    }
    return state.get(name);
  };

  function page(key, items, query) {
    const start = Number(query.get("pageToken"));
    const next = start + pageSize < items.length ? String(start + pageSize) : null;
    return [200, { [key]: items.slice(start, start + pageSize), "next-page-token": next }];
  }

  function commit(table, { requirements, updates }) {
    const failed = requirements.find((each) => !REQUIREMENTS[each.type](table.metadata, each));
    if (failed) return refusal(409, failed.type);
    for (const update of updates) UPDATES[update.action](table.metadata, update);
    table["metadata-location"] = table["metadata-location"].replace(
      /[^/]+$/,
      `${crypto.randomUUID()}.metadata.json`,
    );
    return [200, table];
  }

  const mock = await startMockServer(({ method, path, query, headers, body }) => {
    if (path === "/v1/oauth/tokens") {
      const basic = atob(/^Basic (.*)/.exec(headers.authorization)?.[1] ?? "");
      if (new URLSearchParams(body).get("client_secret") !== secret && basic !== `id:${secret}`)
        return [401, { error: "invalid_client" }];
      const token = `token-${crypto.randomUUID()}`;
      tokens.add(token);
      return [200, { access_token: token, token_type: "bearer", expires_in: lifetime }];
    }
    const bearer = headers.authorization?.replace("Bearer ", "");
    if (secret && !tokens.has(bearer)) return refusal(419, `The token ${bearer} has expired`);
    if (path === "/v1/config") {
      const defaults = { prefix: "ignored", ...config.defaults };
      return [200, { ...config, defaults, overrides: { prefix: "lake", ...config.overrides } }];
    }
    const [, namespace, name] =
      /^\/v1\/lake\/namespaces(?:\/([^/]+)\/tables(?:\/([^/]+))?)?$/.exec(path) ?? [];
    if (!path.startsWith("/v1/lake/namespaces")) return [404, "Not found"];

    const levels = decodeURIComponent(namespace ?? query.get("parent") ?? "")
      .split("\x1f")
      .filter(Boolean);
    if (name) {
      const table = stateOf([...levels, decodeURIComponent(name)].join("."));
      if (!table) return refusal(404, "No such table");
      return method === "POST" ? commit(table, parseLongs(body)) : [200, table];
    }
    const below = Object.keys(tables)
      .map((each) => each.split("."))
      .filter((each) => levels.every((level, index) => each[index] === level));
    if (namespace) {
      if (!below.length) return refusal(404, "No such namespace");
      const own = below.filter((each) => each.length === levels.length + 1);
      return page(
        "identifiers",
        own.map((each) => ({ namespace: levels, name: each.at(-1) })),
        query,
      );
    }
    const children = new Set(
      below.flatMap((each) => (each.length > levels.length + 1 ? each[levels.length] : [])),
    );
    return page(
      "namespaces",
      [...children].map((child) => [...levels, child]),
      query,
    );
  }, tls);
  return Object.assign(mock, { tokens, stateOf });
}
