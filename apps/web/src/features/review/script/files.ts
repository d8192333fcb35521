import type { PickedFile } from "@bergscope/api/browser/protocol";
import { appendStatements, inScriptOrder, isUndoScript } from "@bergscope/core/pure";
import type { SqlDialect } from "@bergscope/core/shapes";
import { pageError } from "../../../api/client.ts";
import { asEdited } from "../review-script.ts";

/** It must fit a request, and the browser's storage. */
const MAX_BYTES = 2_000_000;

export interface OpenedFiles {
  /** Undefined if no file was a script. */
  sql: string | undefined;
  count: number;
  undoScripts: string[];
  notSql: string[];
}

async function textOf({ path, file }: PickedFile): Promise<string> {
  const bytes = await file.arrayBuffer().catch((error: DOMException) => {
    throw pageError("file_unreadable", { file: path, cause: error.name });
  });
  try {
    const text = new TextDecoder("utf-8", { fatal: true }).decode(bytes);
    // UTF-16 without its mark decodes, with a NUL beside each letter.
    if (!text.includes("\0")) return asEdited(text);
  } catch {}
  throw pageError("page_not_utf8", { file: path });
}

/** One script of all the files. If one cannot be read none is, as those after it may depend on it. */
export async function openFiles(files: PickedFile[], dialect: SqlDialect): Promise<OpenedFiles> {
  // A file that is given alone is meant, though its name would keep it out of a migration.
  const isAlone = files.length === 1 && !files[0]?.path.includes("/");
  const isSql = (path: string) =>
    /\.(sql|ddl|hql)$/i.test(path) || (isAlone && /\.txt$/i.test(path));
  const isUndo = (path: string) => !isAlone && isSql(path) && isUndoScript(path);
  const ordered = inScriptOrder(files, ({ path }) => path);
  const scripts = ordered.filter(({ path }) => isSql(path) && !isUndo(path));
  if (scripts.reduce((sum, { file }) => sum + file.size, 0) > MAX_BYTES)
    throw pageError("page_script_too_large", { max: MAX_BYTES / 1e6 });

  const texts = await Promise.all(
    scripts.map(async (script) => {
      const text = await textOf(script);
      // Alone, it keeps its own line numbers.
      if (isAlone) return text;
      const closed = appendStatements(text, [""], dialect);
      return `-- ${script.path.replace(/[\r\n]/g, " ")}\n${closed}\n`;
    }),
  );
  const paths = ordered.map(({ path }) => path);
  return {
    sql: texts.length ? texts.join("\n") : undefined,
    count: texts.length,
    undoScripts: paths.filter(isUndo),
    notSql: paths.filter((path) => !isSql(path)),
  };
}
