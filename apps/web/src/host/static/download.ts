import { saveLink } from "../../lib/save-link.ts";

const KEPT_MS = 60_000;

/** The worker has gathered the whole file. */
export async function download(response: Response, _path: string): Promise<void> {
  const [, name = ""] = response.headers.get("content-disposition")?.split("UTF-8''") ?? [];
  const url = URL.createObjectURL(await response.blob());
  saveLink(url, decodeURIComponent(name));
  setTimeout(() => URL.revokeObjectURL(url), KEPT_MS);
}
