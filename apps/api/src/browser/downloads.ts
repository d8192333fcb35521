import { BergscopeError, problem } from "@bergscope/core";

/** Gathers a download in Blobs, which the browser keeps outside the worker's heap. A failure gives no file. */
export async function gathered({ body, headers, status }: Response) {
  const reader = body?.getReader();
  const parts: Blob[] = [];
  try {
    for (let part = await reader?.read(); part?.value; part = await reader?.read())
      parts.push(new Blob([part.value]));
  } catch (cause) {
    const error =
      cause instanceof BergscopeError
        ? cause.problem
        : problem("internal", { cause: String(cause) });
    return { status: 500, body: JSON.stringify({ error }) };
  }
  const kept: [string, string][] = [];
  headers.forEach((value, name) => void kept.push([name, value]));
  return { status, body: new Blob(parts), headers: kept };
}
