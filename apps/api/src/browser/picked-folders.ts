import { fail, type Storage } from "@bergscope/core";
import type { PickedFile } from "./protocol.ts";

/** A folder lies at the same path each time it is picked, so rehearsal copies find it again. */
const ROOT = "/local/";

export const pickedLocation = (name: string): string => ROOT + name;

type Folder = Map<string, Folder | File>;

function treeOf(files: PickedFile[]): Folder {
  const root: Folder = new Map();
  for (const { path, file } of files) {
    const names = path.split("/").slice(1);
    const fileName = names.pop() ?? "";
    let folder = root;
    for (const name of names) {
      const known = folder.get(name);
      const child: Folder = known instanceof Map ? known : new Map();
      folder.set(name, child);
      folder = child;
    }
    folder.set(fileName, file);
  }
  return root;
}

const refuse = async () => fail("read_only_flag", {});

/** The folders that the user picked, read-only. Bytes leave the disk only when they are asked for. */
export class PickedFolders implements Storage {
  readonly #folders = new Map<string, Folder>();

  /** Takes the place of an earlier folder of the same name. */
  add(name: string, files: PickedFile[]): void {
    this.#folders.set(name, treeOf(files));
  }

  #find(path: string): Folder | File | undefined {
    const [folder = "", ...names] = path.slice(ROOT.length).split("/");
    let found: Folder | File | undefined =
      this.#folders.get(folder) ?? fail("folder_not_picked", { folder });
    for (const name of names.filter(Boolean)) {
      found = found instanceof Map ? found.get(name) : undefined;
    }
    return found;
  }

  async stat(path: string) {
    const file = this.#find(path);
    if (!file || file instanceof Map) return undefined;
    return { size: file.size, stamp: `${file.lastModified} ${file.size}` };
  }

  async read(path: string, range?: { start: number; end: number }) {
    const file = this.#find(path);
    if (!file || file instanceof Map) return fail("file_missing", { file: path });
    try {
      return new Uint8Array(await file.slice(range?.start, range?.end).arrayBuffer());
    } catch {
      return fail("picked_file_changed", { file: path });
    }
  }

  async list(path: string) {
    const folder = this.#find(path);
    if (!(folder instanceof Map)) return [];
    return [...folder].map(([name, entry]) => ({ name, isFolder: entry instanceof Map }));
  }

  create = refuse;
  replace = refuse;
  remove = refuse;

  /** One storage in which these folders lie beside everything in `rest`. */
  beside(rest: Storage): Storage {
    const at = (path: string): Storage => (path.startsWith(ROOT) ? this : rest);
    return {
      stat: (path) => at(path).stat(path),
      read: (path, range) => at(path).read(path, range),
      list: (path) => at(path).list(path),
      create: (path, bytes) => at(path).create(path, bytes),
      replace: (path, bytes) => at(path).replace(path, bytes),
      remove: (path) => at(path).remove(path),
    };
  }
}
