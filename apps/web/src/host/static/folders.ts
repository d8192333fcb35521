import type { PickedFile } from "@bergscope/api/browser/protocol";
import type { TableEntry } from "@bergscope/core/shapes";
import { ApiError, request } from "../../api/client.ts";
import { queryClient } from "../../api/query.ts";
import { refreshTableList } from "../../api/tables.ts";
import { tellWorker } from "./transport.ts";

export interface Folder {
  name: string;
  files: PickedFile[];
}

const refusal = (code: string, params = {}) => new ApiError(0, { code, params, message: code });

export function pickedFolder(list: Iterable<File>): Folder[] {
  const files = Array.from(list, (file) => ({ path: file.webkitRelativePath, file }));
  const name = files[0]?.path.split("/")[0];
  return name ? [{ name, files }] : [];
}

const isFolder = (entry: FileSystemEntry | null): entry is FileSystemDirectoryEntry =>
  entry?.isDirectory === true;

async function filesOf(entry: FileSystemEntry): Promise<PickedFile[]> {
  const path = entry.fullPath.slice(1);
  const unreadable = (error: DOMException) =>
    Promise.reject(refusal("file_unreadable", { file: path, cause: error.name }));
  if (!isFolder(entry)) {
    const file = new Promise<File>((...settle) => (entry as FileSystemFileEntry).file(...settle));
    return [{ path, file: await file.catch(unreadable) }];
  }
  const reader = entry.createReader();
  const batches: PickedFile[][] = [];
  // A reader gives a folder's entries a hundred at a time.
  for (;;) {
    const next = new Promise<FileSystemEntry[]>((...settle) => reader.readEntries(...settle));
    const entries = await next.catch(unreadable);
    if (entries.length === 0) return batches.flat();
    batches.push(...(await Promise.all(entries.map(filesOf))));
  }
}

/** Call during the drop event, after which its items are gone. */
export function droppedFolders({ items }: DataTransfer): () => Promise<Folder[]> {
  const entries = Array.from(items, (item) => item.webkitGetAsEntry()).filter(isFolder);
  return () =>
    Promise.all(entries.map(async (entry) => ({ name: entry.name, files: await filesOf(entry) })));
}

/** Hands the worker the folders' `File`s, which are handles and not contents, and opens their tables. */
export async function openFolders(folders: Folder[]): Promise<TableEntry[]> {
  if (folders.length === 0) throw refusal("page_folder_expected");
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
