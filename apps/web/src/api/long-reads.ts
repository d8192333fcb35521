import type { TableDetail } from "@bergscope/core/shapes";
import { observable, useObserved } from "../lib/observable.ts";
import { ApiError } from "./client.ts";
import { type Progress, stepCensus } from "./columns.ts";

/** A reply that comes sooner shows no progress. */
const PATIENCE_MS = 400;

export type Purpose = "verdict" | "rewrites";

interface LongRead {
  tableId: string;
  purpose: Purpose;
  progress?: Progress;
  cancel: () => void;
}

const running = observable<LongRead[]>([]);

/**
 * Sends a request that may need every manifest. The server answers those from what the census has
 * read, so stepping the census beside it counts its progress.
 */
export async function withProgress<Reply>(
  table: TableDetail,
  purpose: Purpose,
  send: (signal: AbortSignal) => Promise<Reply>,
  signal?: AbortSignal,
): Promise<Reply> {
  const own = new AbortController();
  const code = "page_cancelled";
  const cancel = () => own.abort(new ApiError(0, { code, params: {}, message: code }));
  const others = () => running.get().filter((read) => read.cancel !== cancel);
  function show(progress?: Progress) {
    if (own.signal.aborted) return;
    running.set([...others(), { tableId: table.id, purpose, progress, cancel }]);
  }
  const timer = setTimeout(() => {
    show();
    // The request itself reports a manifest that cannot be read.
    stepCensus(table, own.signal, show).catch(() => show());
  }, PATIENCE_MS);
  try {
    return await send(AbortSignal.any([own.signal, ...(signal ? [signal] : [])]));
  } finally {
    clearTimeout(timer);
    own.abort();
    running.set(others());
  }
}

/** How far the table's slow requests of this kind are, and a way to stop them all. */
export function useLongRead({ id }: TableDetail, purpose: Purpose) {
  const reads = useObserved(running).filter(
    (read) => read.tableId === id && read.purpose === purpose,
  );
  const cancel = () => {
    for (const read of reads) read.cancel();
  };
  return reads[0] && { progress: reads[0].progress, cancel };
}
