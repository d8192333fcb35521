import { once } from "node:events";
import { createServer } from "node:net";
import { join } from "node:path";
import { exitCodeOf, launch, ROOT } from "./process.js";
import { turbo } from "./workspace.js";

async function freePort() {
  const server = createServer().listen(0, "127.0.0.1");
  await once(server, "listening");
  const { port } = server.address();
  await once(server.close(), "close");
  return String(port);
}

function vite(app, args, env) {
  const cwd = join(ROOT, "apps", app);
  const bin = join(cwd, "node_modules", "vite", "bin", "vite.js");
  return launch(["node", bin, ...args], { cwd, env });
}

/** The page with hot reload, in front of an API that is rebuilt and restarted on each change. */
export async function develop(args) {
  await turbo("build", "--output-logs=errors-only");
  const port = await freePort();
  const api = [join(ROOT, "bin", "bergscope.js"), ...args, "--port", port, "--no-open"];
  const children = [
    vite("api", ["build", "--watch", "--no-emptyOutDir", "--logLevel", "warn"]),
    launch(["node", "--watch", "--watch-preserve-output", ...api], {
      cwd: process.env.INIT_CWD ?? process.cwd(),
      // The URL to open is Vite's, not the one that the API prints.
      stdio: ["ignore", "ignore", "inherit"],
    }),
    vite("web", ["--clearScreen", "false"], { BERGSCOPE_API_PORT: port }),
  ];
  process.exitCode = await Promise.race(children.map(exitCodeOf));
  for (const child of children) child.kill();
}
