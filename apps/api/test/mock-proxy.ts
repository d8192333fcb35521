import { once } from "node:events";
import { createServer, request } from "node:http";
import { connect } from "node:net";

/**
 * A forward proxy that leads only to loopback. `seen` has the method and target of each request
 * and tunnel that it let through. With `login`, as `user:password`, it wants that.
 */
export async function startMockProxy({ login } = {}) {
  const [seen, sockets] = [[], new Set()];
  function refusal({ method, url, headers }) {
    if (login && headers["proxy-authorization"] !== `Basic ${btoa(login)}`) return 407;
    if (!/^(http:\/\/)?127\.0\.0\.1:/.test(url)) return 403;
    seen.push(`${method} ${url}`);
  }
  const server = createServer((incoming, outgoing) => {
    const status = refusal(incoming);
    if (status) return outgoing.writeHead(status).end();
    const { "proxy-authorization": _, ...headers } = incoming.headers;
    const onward = request(incoming.url, { method: incoming.method, headers }, (reply) =>
      reply.pipe(outgoing.writeHead(reply.statusCode, reply.headers)),
    );
    incoming.pipe(onward.on("error", () => outgoing.writeHead(502).end()));
  });
  server.on("connect", (incoming, socket) => {
    sockets.add(socket.on("error", () => {}));
    const status = refusal(incoming);
    if (status) return socket.end(`HTTP/1.1 ${status} Refused\r\n\r\n`);
    const onward = connect(Number(incoming.url.split(":")[1]), "127.0.0.1", () => {
      socket.write("HTTP/1.1 200 OK\r\n\r\n");
      socket.pipe(onward).pipe(socket);
    });
    sockets.add(onward.on("error", () => socket.destroy()));
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  async function stop() {
    for (const socket of sockets) socket.destroy();
    server.closeAllConnections();
    await once(server.close(), "close");
  }
  return { url: `http://127.0.0.1:${server.address().port}`, seen, stop };
}
