import { readdir, readFile, stat } from "node:fs/promises";
import { join, sep } from "node:path";
import { buffer } from "node:stream/consumers";
import { fail, problem } from "@bergscope/core";
import { inScriptOrder, isUndoScript } from "@bergscope/core/pure";
import type { Problem } from "@bergscope/core/shapes";

export const STANDARD_INPUT = "-";

const MAX_SCRIPT_BYTES = 16 * 1024 * 1024;

export interface ScriptFile {
  file: string;
  sql: string;
}

function refuse(file: string, error: NodeJS.ErrnoException): never {
  return error.code === "ENOENT"
    ? fail("script_missing", { file })
    : fail("file_unreadable", { file, cause: error.code ?? error.message });
}

const statOf = (file: string) => stat(file).catch((error) => refuse(file, error));

async function scriptsBelow(folder: string): Promise<string[]> {
  const below = await readdir(folder, { recursive: true }).catch((error) => refuse(folder, error));
  const paths = below
    .map((path) => path.replaceAll(sep, "/"))
    .filter((path) => /\.sql$/i.test(path) && !/(^|\/)\./.test(path));
  return inScriptOrder(paths, (path) => path).map((path) =>
    join(folder, path).replaceAll(sep, "/"),
  );
}

/** Whether an argument is a script or a folder of them, and so no source. */
export async function isScript(argument: string): Promise<boolean> {
  if (argument === STANDARD_INPUT || /\.sql$/i.test(argument)) return true;
  return (await scriptsBelow(argument).catch(() => [])).length > 0;
}

async function readScript(file: string): Promise<ScriptFile> {
  const checkSize = (size: number) =>
    size > MAX_SCRIPT_BYTES && fail("script_too_large", { file, max: MAX_SCRIPT_BYTES });
  if (file !== STANDARD_INPUT) checkSize((await statOf(file)).size);
  const bytes = await (file === STANDARD_INPUT ? buffer(process.stdin) : readFile(file)).catch(
    (error) => refuse(file, error),
  );
  checkSize(bytes.length);
  try {
    return { file, sql: new TextDecoder("utf-8", { fatal: true }).decode(bytes) };
  } catch {
    return fail("script_not_utf8", { file });
  }
}

/** The scripts in the order in which they run, and which files of a folder do not. */
export async function readScripts(given: string[]) {
  const [scripts, notes]: [ScriptFile[], Problem[]] = [[], []];
  for (const argument of given) {
    const isFolder = argument !== STANDARD_INPUT && (await statOf(argument)).isDirectory();
    const files = isFolder ? await scriptsBelow(argument) : [argument];
    const undoing = isFolder ? files.filter(isUndoScript) : [];
    if (files.length === undoing.length) fail("scripts_none", { folder: argument });
    notes.push(...undoing.map((file) => problem("script_undoes", { file })));
    for (const file of files) if (!undoing.includes(file)) scripts.push(await readScript(file));
  }
  return { scripts, notes };
}
