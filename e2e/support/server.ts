import { spawn } from "node:child_process";
import { once } from "node:events";
import { mkdtemp, rm } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import type { TableEntry, TableList } from "@bergscope/core/shapes";
import { withoutShopTables } from "../../apps/api/test/small-demo.ts";

const ROOT = fileURLToPath(new URL("../..", import.meta.url));

/** The folder of the project's own tables, or of one of them. */
export const fixturePath = (name = "") => join(ROOT, "fixtures", "tables", name);

export interface Server {
  url: string;
  dataDir: string;
  /**
   * The address of a table's view, which may carry a query: `data?schema=0`.
   * A sandbox table goes by its full name, `demo.orders`, and any other by its bare name.
   */
  viewUrl(tableName: string, view: string): Promise<string>;
  /** Ends the process at once. `restart` brings it back at the same address, with the same data. */
  kill(): Promise<void>;
  restart(): Promise<void>;
  stop(): Promise<void>;
}

const nameOf = ({ source, namespace, name }: TableEntry) =>
  source === "sandbox" ? [...namespace, name].join(".") : name;

async function tableId(url: string, name: string): Promise<string> {
  const reply = await fetch(`${url}/api/v1/tables`);
  const { tables } = (await reply.json()) as TableList;
  const table = tables.find((entry) => nameOf(entry) === name);
  if (!table) throw new Error(`The server lists no table named ${name}`);
  return table.id;
}

async function launch(args: string[], dataDir: string, port: string) {
  const flags = ["--port", port, "--no-open", "--data-dir", dataDir];
  const child = spawn(process.execPath, [join(ROOT, "bin", "bergscope.js"), ...args, ...flags], {
    stdio: ["ignore", "pipe", "inherit"],
  });
  const exited = once(child, "exit");
  const url = await new Promise<string>((resolve, reject) => {
    let printed = "";
    child.stdout.on("data", (chunk) => {
      printed += chunk;
      const address = /(http:\/\/[\w.]+:\d+)\D/.exec(printed)?.[1];
      if (address) resolve(address);
    });
    exited.then(([code]) => reject(new Error(`Bergscope exited with ${code}: ${printed}`)), reject);
  });
  async function end(signal: NodeJS.Signals) {
    child.kill(signal);
    await exited;
  }
  return { url, end };
}

/** Starts the built product on a free port, with a sandbox of its own. */
export async function startServer(args: string[], { hasShopTables = true } = {}): Promise<Server> {
  const dataDir = await mkdtemp(join(tmpdir(), "bergscope-e2e-"));
  if (!hasShopTables) withoutShopTables(join(dataDir, "sandbox"));
  let running = await launch(args, dataDir, "0");
  const { url } = running;
  return {
    url,
    dataDir,
    viewUrl: async (name, view) => `${url}/#/tables/${await tableId(url, name)}/${view}`,
    kill: () => running.end("SIGKILL"),
    async restart() {
      running = await launch(args, dataDir, new URL(url).port);
    },
    async stop() {
      await running.end("SIGTERM");
      await rm(dataDir, { recursive: true, force: true });
    },
  };
}
