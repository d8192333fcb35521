import { fail } from "../../problems/problem.ts";
import type { Storage } from "../storage.ts";
import type { HttpClient } from "./http-client.ts";
import { encodeKey, isAnswer, objectReads } from "./object-reads.ts";

const readOnly = (file: string) =>
  fail("write_failed", { file, cause: "a web server is read-only" });

/** Files on a web server. It gets no credentials and cannot be listed. */
export function webStorage(http: HttpClient): Storage {
  const reads = objectReads(async (file, request) => {
    const [, origin = "", path = ""] = /^(\w+:\/\/[^/]+)(.*)$/s.exec(file) ?? [];
    const reply = await http.retrying(async () => ({
      url: origin + encodeKey(path),
      ...request,
      redirect: "follow",
    }));
    if (isAnswer(reply)) return reply;
    const cause = `HTTP ${reply.status}`;
    return fail([401, 403].includes(reply.status) ? "access_denied" : "remote_failed", {
      file,
      cause,
    });
  });
  return { ...reads, list: async () => [], create: readOnly, replace: readOnly, remove: readOnly };
}
