import { realpath } from "node:fs/promises";
import { homedir } from "node:os";
import { fileURLToPath } from "node:url";
import { fail, remoteLocation } from "@bergscope/core";
import { portable } from "./portable-path.ts";

/** The real path of what a user typed or pasted, so that a table keeps its id however it is named. */
export async function locate(typed: string): Promise<string> {
  const text = typed.replace(/^(["'])(.*)\1$/, "$2");
  const remote = remoteLocation(text);
  if (remote) return remote;
  try {
    const path = /^file:/i.test(text)
      ? fileURLToPath(text)
      : text.replace(/^~(?=$|[/\\])/, homedir());
    return portable(await realpath(path));
  } catch (error) {
    const isDenied = (error as NodeJS.ErrnoException).code === "EACCES";
    return isDenied
      ? fail("file_unreadable", { file: text, cause: "permission denied" })
      : fail("path_missing", { location: text });
  }
}
