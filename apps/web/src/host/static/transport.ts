import type { FromWorker, Keeping, ToWorker } from "@bergscope/api/browser/protocol";
import ApiWorker from "@bergscope/api/browser/worker?worker";

let worker: Worker | undefined;
let lastId = 0;
const waiting = new Map<number, (response: Response) => void>();

let reportKeeping: (keeping: Keeping) => void;
/** Settles once a worker has started. */
export const keeping = new Promise<Keeping>((resolve) => {
  reportKeeping = resolve;
});

/** Answers all that wait. The next request, such as a retry, starts another worker. */
function giveUp(cause: string): void {
  worker?.terminate();
  worker = undefined;
  const error = { code: "page_worker_failed", params: { cause }, message: cause };
  for (const settle of waiting.values()) {
    settle(new Response(JSON.stringify({ error }), { status: 503 }));
  }
}

function start(): Worker {
  const started = new ApiWorker();
  // A script that could not be fetched gives a bare event, with no message.
  started.onerror = (event) => giveUp(event.message || "NetworkError");
  started.onmessage = ({ data }: MessageEvent<FromWorker>) => {
    if (data.kind === "reply") {
      waiting.get(data.id)?.(
        new Response(data.body, { status: data.status, headers: data.headers }),
      );
    } else if (data.kind === "failed") {
      giveUp(data.cause);
    } else {
      // From here on a stray exception does not stop the worker.
      started.onerror = null;
      reportKeeping(data.keeping);
    }
  };
  return started;
}

export function tellWorker(message: ToWorker): void {
  try {
    worker ??= start();
    worker.postMessage(message);
  } catch (error) {
    giveUp(String(error));
  }
}

/** Like `fetch`, but answered by the worker. `path` is under /api/v1. */
export const transport = (path: string, { method = "GET", body, signal }: RequestInit) =>
  new Promise<Response>((resolve, reject) => {
    signal?.throwIfAborted();
    const id = ++lastId;
    function abort() {
      waiting.delete(id);
      worker?.postMessage({ kind: "abort", id } satisfies ToWorker);
      reject(signal?.reason);
    }
    signal?.addEventListener("abort", abort);
    waiting.set(id, (response) => {
      waiting.delete(id);
      signal?.removeEventListener("abort", abort);
      resolve(response);
    });
    const text = typeof body === "string" ? body : null;
    tellWorker({ kind: "request", id, method, path: `/api/v1${path}`, body: text });
  });
