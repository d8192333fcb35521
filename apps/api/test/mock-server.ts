import { once } from "node:events";
import { createServer } from "node:http";
import { createServer as createTlsServer } from "node:https";
import { Readable } from "node:stream";
import { text } from "node:stream/consumers";

/**
 * A server on loopback that logs its requests. `handle` gives `[status, body, headers]`. A test can
 * set `intercept(request, answer)` to stand between: it gives a reply, or "drop" to cut the line.
 * With `tls`, the options of a TLS server, it speaks HTTPS.
 */
export async function startMockServer(handle, tls) {
  const mock = { requests: [], intercept: undefined, url: "", stop: async () => {} };
  const server = (tls ? createTlsServer : createServer)(tls ?? {}, async (incoming, outgoing) => {
    const { pathname: path, searchParams: query } = new URL(incoming.url, mock.url);
    const request = {
      method: incoming.method,
      path,
      query,
      headers: incoming.headers,
      body: await text(incoming),
    };
    mock.requests.push(request);
    const answer = () => handle(request);
    const reply = (await mock.intercept?.(request, answer)) ?? answer();
    if (reply === "drop") return incoming.socket.destroy();
    const [status, body = "", headers = {}] = reply;
    if (body instanceof Readable) return body.pipe(outgoing.writeHead(status, headers));
    const isJson = typeof body === "object" && !(body instanceof Uint8Array);
    outgoing.writeHead(status, headers).end(isJson ? printLongs(body) : body);
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  mock.url = `${tls ? "https" : "http"}://127.0.0.1:${server.address().port}`;
  mock.stop = async () => {
    server.closeAllConnections();
    await once(server.close(), "close");
  };
  return mock;
}

/** Long numbers pass through as marked strings, which JSON.parse cannot round. */
export const parseLongs = (json) =>
  JSON.parse(json.replace(/: ?(-?\d{16,})(?=\s*[,}\]])/g, ':"long:$1"'));
export const printLongs = (value) => JSON.stringify(value).replace(/"long:(-?\d+)"/g, "$1");
