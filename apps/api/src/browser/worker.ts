import "./globals.ts";
import { Workspace } from "@bergscope/core";
import { createApp } from "../app.ts";
import { gathered } from "./downloads.ts";
import { PickedFolders, pickedLocation } from "./picked-folders.ts";
import type { FromWorker, ToWorker } from "./protocol.ts";
import { openSandboxStorage, SANDBOX_FOLDER, sandboxLock } from "./sandbox-storage.ts";

const send = (message: FromWorker) => postMessage(message);
const folders = new PickedFolders();
const running = new Map<number, AbortController>();

async function start() {
  const { storage, keeping } = await openSandboxStorage();
  const workspace = new Workspace({
    storage: folders.beside(storage),
    sandboxFolder: SANDBOX_FOLDER,
    sandboxLock,
  });
  const app = createApp({ workspace, locate: async (name) => pickedLocation(name) });
  send({ kind: "ready", keeping });
  return app;
}

const started = start();

type Asked = Extract<ToWorker, { kind: "request" }>;

function requestOf({ method, path, body }: Asked, signal: AbortSignal): Request {
  const request = new Request(new URL(path, location.origin), { method, body, signal });
  // A Request drops Content-Length, without which Hono streams the body, and not every browser can.
  const headers = new Headers({
    "content-type": "application/json",
    "content-length": String(new Blob([body ?? ""]).size),
  });
  return Object.defineProperty(request, "headers", { value: headers });
}

async function answer(asked: Asked): Promise<void> {
  const { id } = asked;
  const controller = new AbortController();
  running.set(id, controller);
  try {
    const response = await (await started).fetch(requestOf(asked, controller.signal));
    const { status, headers } = response;
    if (headers.has("content-disposition"))
      send({ kind: "reply", id, ...(await gathered(response)) });
    // A 204 may not have a body, even an empty one.
    else send({ kind: "reply", id, status, body: (await response.text()) || null });
  } catch (error) {
    send({ kind: "failed", cause: String(error) });
  } finally {
    running.delete(id);
  }
}

addEventListener("message", ({ data }: MessageEvent<ToWorker>) => {
  if (data.kind === "request") answer(data);
  else if (data.kind === "abort") running.get(data.id)?.abort();
  else folders.add(data.name, data.files);
});
