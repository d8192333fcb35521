import type { RowsExport, Workspace } from "@bergscope/core";
import type { RowsFormat } from "@bergscope/core/shapes";
import { z } from "@hono/zod-openapi";
import type { Context } from "hono";
import { failures } from "./replies.ts";

const TYPES: Record<RowsFormat, string> = { csv: "text/csv", jsonl: "application/jsonl" };
const NAME_CHARACTERS = 50;

export const downloaded = (description: string) => ({
  200: {
    description,
    content: Object.fromEntries(Object.values(TYPES).map((type) => [type, { schema: z.string() }])),
  },
  ...failures,
});

/** A table may have any name, so only its letters and digits reach the header. */
function disposition(table: string, ending: string): string {
  const letters = [...table.replace(/[^\p{L}\p{M}\p{N}_]+/gu, "_")].slice(0, NAME_CHARACTERS);
  const name = letters.join("") + ending;
  const ascii = name.replace(/[^\w.-]+/g, "_");
  return `attachment; filename="${ascii}"; filename*=UTF-8''${encodeURIComponent(name)}`;
}

/** Sends an export as fast as the caller takes it. A failure breaks the connection. */
export function download(
  c: Context,
  workspace: Workspace,
  table: string,
  format: RowsFormat,
  { snapshotIds, notices, parts }: RowsExport,
): Response {
  const encoder = new TextEncoder();
  // Its reads go on after the handler has returned, and must still count as waited for.
  const next = () => workspace.serving(c.req.raw.signal, () => parts.next());
  let isCancelled = false;
  const source: UnderlyingDefaultSource<Uint8Array> = {
    async pull(controller) {
      let part = await next();
      while (part.value === "" && !isCancelled) part = await next();
      if (isCancelled) return;
      if (part.done) controller.close();
      else controller.enqueue(encoder.encode(part.value));
    },
    async cancel() {
      isCancelled = true;
      await parts.return(undefined);
    },
  };
  const ending = `-${snapshotIds.map((id) => id ?? "empty").join("-to-")}.${format}`;
  return c.body(new ReadableStream(source, { highWaterMark: 0 }), 200, {
    "content-type": `${TYPES[format]}; charset=utf-8`,
    "content-disposition": disposition(table, ending),
    "cache-control": "no-store",
    // Otherwise Node's adapter reads ahead, and gives a stream that fails early a Content-Length.
    "transfer-encoding": "chunked",
    ...(notices.length > 0 && { "bergscope-notices": notices.map(({ code }) => code).join(", ") }),
  });
}
