// A REST catalog on loopback over a folder of `namespace/table` folders. It is a process of its own,
// which takes the folder and a delay for every request, and prints its address.
import { readdirSync, readFileSync } from "node:fs";
import { createServer } from "node:http";
import { join } from "node:path";

const [folder, delay] = process.argv.slice(2);

function answer({ pathname, searchParams }) {
  const [, , resource, namespace, , table] = pathname.split("/");
  if (resource === "config") return JSON.stringify({ defaults: {}, overrides: {} });
  if (!namespace) {
    const names = searchParams.has("parent") ? [] : readdirSync(folder);
    return JSON.stringify({ namespaces: names.map((name) => [name]) });
  }
  if (!table) {
    const names = readdirSync(join(folder, namespace));
    return JSON.stringify({ identifiers: names.map((name) => ({ namespace: [namespace], name })) });
  }
  const metadata = join(folder, namespace, table, "metadata");
  const file = join(
    metadata,
    `v${readFileSync(join(metadata, "version-hint.text"))}.metadata.json`,
  );
  return `{"metadata-location":${JSON.stringify(file)},"metadata":${readFileSync(file)},"config":{}}`;
}

const server = createServer((request, response) => {
  const body = answer(new URL(request.url, "http://catalog"));
  setTimeout(() => response.setHeader("content-type", "application/json").end(body), Number(delay));
});
server.listen(0, "127.0.0.1", () => console.log(`http://127.0.0.1:${server.address().port}`));
