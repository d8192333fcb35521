import { realpath } from "node:fs/promises";
import { homedir } from "node:os";
import { resolve, sep } from "node:path";
import { fileURLToPath } from "node:url";
import { fail } from "@bergscope/core";

const REMOTE_SCHEMES = ["s3", "s3a", "s3n", "https", "http"];

/** Core's paths use forward slashes on every system. */
export const portable = (path: string): string => resolve(path).replaceAll(sep, "/");

/** The real path of what a user typed or pasted, so that a table keeps its id however it is named. */
export async function locate(typed: string): Promise<string> {
  const text = typed.replace(/^(["'])(.*)\1$/, "$2");
  const scheme = /^([a-z][a-z\d+.-]+):\/\//i.exec(text)?.[1]?.toLowerCase();
  if (scheme && REMOTE_SCHEMES.includes(scheme)) {
    // What follows a user name or a question mark may be a secret, and paths appear in messages.
    if (/^[^/]*\/\/[^/]*@|[?#]/.test(text)) fail("location_has_secret", {});
    if (!URL.canParse(text)) fail("location_invalid", { location: text });
    return text.replace(/^\w+/, scheme.replace(/^s3.*/, "s3")).replace(/\/+$/, "");
  }
  if (scheme && scheme !== "file") fail("scheme_unsupported", { scheme: `${scheme}://` });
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
