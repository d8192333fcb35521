import type { PickedFile } from "@bergscope/api/browser/protocol";
import type { TableEntry } from "@bergscope/core/shapes";
import { pageError, request } from "../../api/client.ts";
import { queryClient } from "../../api/query.ts";
import { refreshTableList } from "../../api/tables.ts";
import { filesOf, isFolder } from "../../lib/dropped-files.ts";
import { tellWorker } from "./transport.ts";

export interface Folder {
  name: string;
  files: PickedFile[];
}

export function pickedFolder(list: Iterable<File>): Folder[] {
  const files = Array.from(list, (file) => ({ path: file.webkitRelativePath, file }));
  const name = files[0]?.path.split("/")[0];
  return name ? [{ name, files }] : [];
}

/** Call during the drop event, after which its items are gone. */
export function droppedFolders({ items }: DataTransfer): () => Promise<Folder[]> {
  const entries = Array.from(items, (item) => item.webkitGetAsEntry()).filter(isFolder);
  return () =>
    Promise.all(entries.map(async (entry) => ({ name: entry.name, files: await filesOf(entry) })));
}

/** Hands the worker the folders' `File`s, which are handles and not contents, and opens their tables. */
export async function openFolders(folders: Folder[]): Promise<TableEntry[]> {
  if (folders.length === 0) throw pageError("page_folder_expected");
  const tables: TableEntry[] = [];
  try {
    for (const folder of folders) {
      tellWorker({ kind: "folder", ...folder });
      const body = { location: folder.name };
      tables.push(...(await request("POST /sources", { json: body })).tables);
    }
    return tables;
  } finally {
    // What was read while a folder was not open says that its files are out of reach.
    queryClient.invalidateQueries({ queryKey: ["table"] });
    await refreshTableList();
  }
}
