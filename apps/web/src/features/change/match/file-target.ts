import type { MatchTarget } from "@bergscope/core/shapes";
import { ApiError } from "../../../api/client.ts";

/** In base64, this still fits a request. */
const MAX_BYTES = 6_000_000;

function contentOf(blob: Blob, read: "readAsText" | "readAsDataURL"): Promise<string> {
  if (blob.size > MAX_BYTES) {
    const code = "page_target_too_large";
    throw new ApiError(0, { code, params: { max: MAX_BYTES / 1e6 }, message: code });
  }
  return new Promise((resolve, reject) => {
    const reader = new FileReader();
    reader.onload = () => resolve(`${reader.result}`);
    reader.onerror = () => reject(reader.error);
    reader[read](blob);
  });
}

/** Of a Parquet file only the footer is read, however large the file. */
export async function fileTarget(file: File): Promise<MatchTarget> {
  const isParquet = /^PAR[1E]$/.test(await file.slice(0, 4).text());
  if (!isParquet) return { format: "detect", text: await contentOf(file, "readAsText") };
  // It ends with its footer's length and the same four letters. If not, its start shows that it was cut.
  const isWhole = file.size >= 12 && /^PAR[1E]$/.test(await file.slice(-4).text());
  const length = isWhole && new DataView(await file.slice(-8).arrayBuffer()).getUint32(0, true);
  const part = length === false ? file.slice(0, 4) : file.slice(-length - 8);
  return { format: "parquet", footer: (await contentOf(part, "readAsDataURL")).replace(/.*,/, "") };
}
