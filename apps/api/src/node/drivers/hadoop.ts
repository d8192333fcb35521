import { readFile } from "node:fs/promises";
import type { IncomingMessage } from "node:http";
import { userInfo } from "node:os";
import { join } from "node:path";
import { text } from "node:stream/consumers";
import { type AmbientStores, fail } from "@bergscope/core";
import { remembered } from "./remembered.ts";

function accountName(): string | undefined {
  try {
    return userInfo().username;
  } catch {
    // A container's user often has no name.
    return undefined;
  }
}

async function load() {
  const { HADOOP_CONF_DIR, HADOOP_HOME, HADOOP_USER_NAME } = process.env;
  const folder = HADOOP_CONF_DIR || (HADOOP_HOME && join(HADOOP_HOME, "etc", "hadoop"));
  const files = folder ? ["core-site.xml", "hdfs-site.xml"].map((name) => join(folder, name)) : [];
  const read = files.map((file) =>
    readFile(file).then(
      (bytes) => [{ file, bytes }],
      ({ code = "" }: NodeJS.ErrnoException) =>
        code === "ENOENT" ? [] : fail("file_unreadable", { file, cause: code }),
    ),
  );
  return { user: HADOOP_USER_NAME || accountName(), siteFiles: (await Promise.all(read)).flat() };
}

/** Hadoop's site files, where its own client looks for them. */
export function hadoopSettings(): AmbientStores["hadoop"] {
  const known = remembered<Awaited<ReturnType<typeof load>>>();
  return (anew) => known("", anew, load);
}

export const upload: AmbientStores["upload"] = async (url, { method, headers, body, signal }) => {
  const { request } = await (/^https:/i.test(url) ? import("node:https") : import("node:http"));
  const options = {
    method,
    headers: Object.fromEntries(new Headers(headers)),
    signal: signal ?? undefined,
  };
  try {
    const reply = await new Promise<IncomingMessage>((resolve, reject) =>
      request(url, options, resolve).on("error", reject).end(body),
    );
    return new Response((await text(reply)) || null, { status: reply.statusCode });
  } catch (cause) {
    // As fetch does.
    throw new TypeError("upload failed", { cause });
  }
};
