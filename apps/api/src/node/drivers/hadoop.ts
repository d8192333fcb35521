import { readFile } from "node:fs/promises";
import { userInfo } from "node:os";
import { join } from "node:path";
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
