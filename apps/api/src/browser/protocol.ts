/** What the page of the static build and its worker say to each other. */

/** A file that the user picked. Its path starts with the name of the picked folder. */
export interface PickedFile {
  path: string;
  file: File;
}

export type ToWorker =
  | { kind: "request"; id: number; method: string; path: string; body: string | null }
  | { kind: "abort"; id: number }
  /** Makes a folder readable. `POST /sources` then opens it by its name. */
  | { kind: "folder"; name: string; files: PickedFile[] };

/** Where the sandbox is kept: in the browser, or in memory for one of two reasons. */
export type Keeping = "kept" | "unavailable" | "newer";

export type FromWorker =
  | { kind: "ready"; keeping: Keeping }
  | { kind: "failed"; cause: string }
  | {
      kind: "reply";
      id: number;
      status: number;
      body: string | Blob | null;
      headers?: [string, string][];
    };
