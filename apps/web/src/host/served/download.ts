import { saveLink } from "../../lib/save-link.ts";

/** The reply only shows that the request is good. The browser asks again, and streams it to disk. */
export async function download(response: Response, path: string): Promise<void> {
  await response.body?.cancel();
  saveLink(`api/v1${path}`);
}
