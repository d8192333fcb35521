// A table behind a web server on loopback, which records every request and can delay it.
import { once } from "node:events";
import { createReadStream, existsSync, readFileSync, statSync } from "node:fs";
import { createServer } from "node:http";
import { basename, dirname, join } from "node:path";
import { pipeline } from "node:stream/promises";
import { setTimeout as sleep } from "node:timers/promises";

const HINT = "version-hint.text";

function rangeOf(header, size) {
  const [, from, to] = /^bytes=(\d*)-(\d*)$/.exec(header ?? "") ?? ["", "0", ""];
  if (from === "") return { start: Math.max(0, size - Number(to)), end: size - 1 };
  return { start: Number(from), end: to === "" ? size - 1 : Math.min(Number(to), size - 1) };
}

/** Serves a table or a folder of them. `versionsBehind` hides the newest commits until `catchUp`. */
export async function withStorage(folder, { delay = 0, versionsBehind = 0 }, use) {
  let hidden = versionsBehind;
  let log = [];

  function respond(request, response, entry) {
    const hint = join(dirname(entry.file), HINT);
    const version = existsSync(hint) ? Number(readFileSync(hint, "utf8")) - hidden : Infinity;
    if (entry.name === HINT && version < Infinity) return response.end(String(version));
    const stats = statSync(entry.file, { throwIfNoEntry: false });
    const isHidden = Number(/^v(\d+)\./.exec(entry.name)?.[1]) > version;
    if (!stats?.isFile() || isHidden) return response.writeHead(404).end();
    const { range } = request.headers;
    const { start, end } = rangeOf(range, stats.size);
    const length = end - start + 1;
    response.writeHead(range ? 206 : 200, {
      "content-length": length,
      "last-modified": stats.mtime.toUTCString(),
      ...(range && { "content-range": `bytes ${start}-${end}/${stats.size}` }),
    });
    if (request.method === "HEAD") return response.end();
    entry.bytes = length;
    // A reader may hang up early. It is charged for all that it asked for.
    pipeline(createReadStream(entry.file, { start, end }), response).catch(() => {});
  }

  const server = createServer(async (request, response) => {
    const path = decodeURIComponent(new URL(request.url, "http://storage").pathname);
    const file = join(folder, join("/", path.slice("/table".length)));
    const answered = log.filter((each) => each.isAnswered);
    const depth = 1 + Math.max(0, ...answered.map((each) => each.depth));
    const entry = { file, name: basename(file), bytes: 0, depth, isAnswered: false };
    log.push(entry);
    await sleep(delay);
    entry.isAnswered = true;
    respond(request, response, entry);
  });
  await once(server.listen(0, "127.0.0.1"), "listening");

  /** What some work asked of storage. `reads` are the requests that got part of a file. */
  async function watch(work) {
    log = [];
    const answer = await work();
    const roundTrips = Math.max(0, ...log.map((each) => each.depth));
    return { answer, requests: log.length, reads: log.filter((each) => each.bytes), roundTrips };
  }
  function catchUp() {
    hidden = 0;
  }
  try {
    return await use({ url: `http://127.0.0.1:${server.address().port}/table`, watch, catchUp });
  } finally {
    server.close().closeAllConnections();
  }
}
