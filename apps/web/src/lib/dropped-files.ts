import type { PickedFile } from "@bergscope/api/browser/protocol";
import { pageError } from "../api/client.ts";

export const isFolder = (entry: FileSystemEntry | null): entry is FileSystemDirectoryEntry =>
  entry?.isDirectory === true;

/** A dropped file, or all the files under a dropped folder. */
export async function filesOf(entry: FileSystemEntry): Promise<PickedFile[]> {
  const path = entry.fullPath.slice(1);
  const unreadable = (error: DOMException) =>
    Promise.reject(pageError("file_unreadable", { file: path, cause: error.name }));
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
