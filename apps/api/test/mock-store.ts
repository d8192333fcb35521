import { existsSync, readdirSync, readFileSync, statSync } from "node:fs";
import { startMockServer } from "./mock-server.ts";

const PAGE_KEYS = 3;

function listing(root, query) {
  const prefix = query.get("prefix");
  const entries = existsSync(`${root}/${prefix}`)
    ? readdirSync(`${root}/${prefix}`, { withFileTypes: true })
    : [];
  const start = Number(query.get("continuation-token")?.replace("a+b/", "") ?? 0);
  const items = entries
    .slice(start, start + PAGE_KEYS)
    .map((entry) =>
      entry.isDirectory()
        ? `<CommonPrefixes><Prefix>${prefix}${entry.name}/</Prefix></CommonPrefixes>`
        : `<Contents><Key>${prefix}${entry.name}</Key></Contents>`,
    );
  const next =
    start + PAGE_KEYS < entries.length
      ? `<NextContinuationToken>a+b/${start + PAGE_KEYS}</NextContinuationToken>`
      : "";
  return [
    200,
    `<ListBucketResult><Prefix>${prefix}</Prefix>${items.join("")}${next}</ListBucketResult>`,
  ];
}

/** Serves a folder under `/lake` and `/second`, as a bucket in path style and as a plain web server would. */
export const startMockStore = (root) =>
  startMockServer(({ path, query, headers }) => {
    if (query.has("list-type")) return listing(root, query);
    const file = root + decodeURIComponent(path.replace(/^\/(lake|second)/, ""));
    if (!existsSync(file) || !statSync(file).isFile())
      return [404, "<Error><Code>NoSuchKey</Code></Error>"];
    const bytes = readFileSync(file);
    const [, start, end] = /bytes=(\d+)-(\d+)/.exec(headers.range ?? "")?.map(Number) ?? [];
    if (start === undefined) return [200, bytes];
    return [
      206,
      bytes.subarray(start, end + 1),
      { "content-range": `bytes ${start}-${end}/${bytes.length}` },
    ];
  });
