import {
  cpSync,
  mkdtempSync,
  readdirSync,
  readFileSync,
  realpathSync,
  rmSync,
  statSync,
  writeFileSync,
} from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { Workspace } from "@bergscope/core";
import { onTestFinished } from "vitest";
import { createApp } from "../src/app.ts";
import { fileStorage } from "../src/node/file-storage.ts";
import { locate } from "../src/node/locations.ts";
import { portable } from "../src/node/portable-path.ts";
import { parseLongs, printLongs } from "./mock-server.ts";
import { withoutShopTables } from "./small-demo.ts";

export const ROOT = portable(fileURLToPath(new URL("../../..", import.meta.url)));
export const FIXTURES = `${ROOT}/fixtures/tables`;

export function scratchFolder() {
  const folder = portable(realpathSync(mkdtempSync(join(tmpdir(), "bergscope-"))));
  onTestFinished(() => rmSync(folder, { recursive: true, force: true }));
  return folder;
}

/** A copy of a fixture table that a test may write to or damage. */
export function copyOfFixture(name) {
  const folder = `${scratchFolder()}/${name}`;
  cpSync(`${FIXTURES}/${name}`, folder, { recursive: true });
  return folder;
}

/** A client of the API, over any function that takes a path and fetch's options. */
export function clientOf(request) {
  async function send(method, path, body) {
    const response = await request(`/api/v1${path}`, {
      method,
      headers: { "content-type": "application/json" },
      body: body === undefined ? undefined : JSON.stringify(body),
    });
    const text = await response.text();
    return { status: response.status, text, body: text ? JSON.parse(text) : null };
  }
  const api = {
    send,
    get: (path) => send("GET", path),
    post: (path, body = {}) => send("POST", path, body),
    async tableNamed(name) {
      const { tables } = (await api.get("/tables")).body;
      return api.table(tables.find((table) => table.name === name).id);
    },
    async create(sql, sqlDialect) {
      const reply = await api.post("/tables", { sql, sqlDialect });
      if (reply.status !== 201) throw new Error(reply.text);
      return api.table(reply.body.id, sqlDialect);
    },
    table(id, sqlDialect) {
      const path = `/tables/${id}`;
      const edit = (given) =>
        typeof given === "string" ? { sql: given, sqlDialect } : { changes: given };
      const table = {
        id,
        path,
        detail: async () => (await api.get(path)).body,
        preview: async (given) => (await api.post(`${path}/preview`, edit(given))).body,
        commit: async (given, base) =>
          api.post(`${path}/commits`, {
            ...edit(given),
            base: base ?? (await table.detail()).base,
          }),
        /** The values of every row, page after page. */
        async values(query = "", limit = 1000) {
          const values = [];
          for (let cursor = ""; cursor !== null; ) {
            const page = await api.get(`${path}/rows?${query}&limit=${limit}&cursor=${cursor}`);
            if (page.status !== 200) throw new Error(page.text);
            values.push(...page.body.rows.map((row) => row.values));
            cursor = page.body.next;
          }
          return values;
        },
      };
      return table;
    },
  };
  return api;
}

/** The app on real files, without a socket. */
export async function openApi(sources = [], options = {}) {
  const { sandboxFolder = `${scratchFolder()}/sandbox` } = options;
  const workspace = new Workspace({ storage: fileStorage, sandboxFolder, ...options });
  for (const source of sources) await workspace.addSource(await locate(source));
  const app = createApp({ workspace, locate });
  return { ...clientOf(app.request), app, workspace, sandboxFolder };
}

/** Makes `demo.user_events` and `demo.orders`, and no more of the demo. */
export function seedSmallTables({ workspace, sandboxFolder }) {
  withoutShopTables(sandboxFolder);
  return workspace.seedDemoTables();
}

/** The contents of every file below a folder, by its path there. */
export function contentsOf(folder) {
  const paths = readdirSync(folder, { recursive: true }).map((path) => path.replaceAll("\\", "/"));
  const files = paths.filter((path) => statSync(`${folder}/${path}`).isFile());
  return Object.fromEntries(
    files.map((path) => [path, readFileSync(`${folder}/${path}`, "latin1")]),
  );
}

/** Rewrites a table's current metadata file, as another engine might have left it. */
export async function editMetadata(table, edit) {
  const { folder, metadataFile } = await table.detail();
  const file = `${folder}/${metadataFile}`;
  const json = parseLongs(readFileSync(file, "utf8"));
  edit(json);
  writeFileSync(file, printLongs(json));
  return file;
}
