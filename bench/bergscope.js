// Bergscope as the benchmark meets it: a fresh process of the built product, over HTTP.
import assert from "node:assert/strict";
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { ROOT } from "../scripts/process.js";
import { start } from "./measure.js";

const RENAME = { op: "rename", fieldId: 5, name: "action" };

const scratch = mkdtempSync(join(tmpdir(), "bergscope-bench-"));
const remove = (folder) => rmSync(folder, { recursive: true, force: true });
process.on("exit", () => remove(scratch));

async function call(url, { body, signal } = {}) {
  const headers = { "content-type": "application/json" };
  const post = body && { method: "POST", headers, body: JSON.stringify(body) };
  const reply = await fetch(url, { ...post, signal });
  if (!reply.ok) throw new Error(`${url}: ${reply.status} ${await reply.text()}`);
  return reply.json();
}

function tableAt(url) {
  return {
    origin: new URL(url).origin,
    get: (route = "", signal = undefined) => call(url + route, { signal }),
    post: (route, body) => call(url + route, { body }),

    /** A preview of a rename, and of any further changes at an earlier one's base. It must show rows. */
    async preview({ base, further = [] } = {}) {
      const body = { base, changes: [RENAME, ...further] };
      const preview = await call(`${url}/preview`, { body });
      assert(preview.after?.rows.length > 0, `No rows in the preview: ${JSON.stringify(preview)}`);
      return preview;
    },
  };
}

/** Tables are opened once the server runs, so that no work on them hides in its start. */
export async function withBergscope(use, checkout = ROOT, dataDir = join(scratch, "shared")) {
  const bin = join(checkout, "bin", "bergscope.js");
  const server = await start(["node", bin, "--no-open", "--port", "0", "--data-dir", dataDir]);
  try {
    const api = `${/http:\S+/.exec(server.firstLine)[0]}/api/v1`;
    async function openAll(location) {
      const { tables } = await call(`${api}/sources`, { body: { location } });
      return tables.map(({ id }) => tableAt(`${api}/tables/${id}`));
    }
    const open = async (location) => (await openAll(location))[0];
    const review = (body) => call(`${api}/reviews`, { body });
    async function create(sql) {
      const { id } = await call(`${api}/tables`, { body: { sql } });
      return tableAt(`${api}/tables/${id}`);
    }
    const get = (route) => call(api + route);
    const post = (route, body) => call(api + route, { body });
    // The first exchange loads the HTTP code of both sides.
    await call(`${api}/sources`);
    return await use({ pid: server.pid, open, openAll, create, review, get, post });
  } finally {
    await server.stop();
  }
}

/** The same with a sandbox of its own, for work that writes to it. */
export function withEmptyBergscope(use, checkout = ROOT) {
  const dataDir = mkdtempSync(join(scratch, "own-"));
  return withBergscope(use, checkout, dataDir).finally(() => remove(dataDir));
}
