import { z } from "zod";
import { fail } from "../../problems/problem.ts";
import type { Storage } from "../storage.ts";
import type { GcsAccess } from "./gcs-properties.ts";
import type { HttpClient } from "./http-client.ts";
import { jsonIn } from "./json-reply.ts";
import {
  causeFrom,
  encodePart,
  isAnswerTo,
  type ObjectRequest,
  objectStorage,
  refuse,
  renewing,
  splitLocation,
  withQuery,
} from "./object-storage.ts";

const pageShape = z.object({
  kind: z.literal("storage#objects"),
  items: z.array(z.object({ name: z.string() })).nullish(),
  prefixes: z.array(z.string()).nullish(),
  nextPageToken: z.string().optional(),
});

const errorShape = z.object({
  error: z.object({ errors: z.array(z.object({ reason: z.string() })) }),
});

/** `gs://` paths, through Google Cloud Storage's JSON API. */
export function gcsStorage(
  http: HttpClient,
  settingsFor: (path: string, anew: boolean) => Promise<GcsAccess>,
  renew?: () => Promise<unknown>,
): Storage {
  const send = (file: string, route: string, request: ObjectRequest) =>
    renewing(renew, async (anew) => {
      const { query, headers, body, ...rest } = request;
      const { endpoint, signIn, hasExpired, userProject } = await settingsFor(file, anew);
      const reply = await http.retrying(async () => ({
        url: withQuery(`${endpoint}/${route}`, { ...query, userProject }),
        headers: { ...headers, ...signIn },
        body: body?.slice(),
        transport: {},
        ...rest,
      }));
      const { status } = reply;
      // Only a missing bucket makes a listing or an upload fail so.
      if (status === 404 && (body || query?.delimiter))
        fail("bucket_missing", { bucket: splitLocation(file).bucket, host: endpoint });
      if (isAnswerTo(request, reply) || (status === 412 && body)) return reply;
      if (status === 401 && hasExpired) fail("credentials_expired", { file });
      // A download's refusal is plain text.
      const reason = jsonIn(errorShape, reply)?.error.errors[0]?.reason;
      const cause = causeFrom(reason ?? (status === 401 && signIn ? "authError" : ""), status);
      return refuse(file, status, cause, {
        isSigned: signIn !== undefined,
        setting: "gcs.oauth2.token",
        variable: "GOOGLE_APPLICATION_CREDENTIALS",
      });
    });

  const objectsOf = (path: string) => `storage/v1/b/${splitLocation(path).bucket}/o`;
  const objectAt = (path: string) => `${objectsOf(path)}/${encodePart(splitLocation(path).key)}`;

  return objectStorage({
    get: (path, request) => send(path, objectAt(path), { ...request, query: { alt: "media" } }),

    async page(folder, prefix, pageToken) {
      const query = { delimiter: "/", prefix, pageToken };
      const reply = await send(folder, objectsOf(folder), { query });
      const page = jsonIn(pageShape, reply) ?? fail("store_reply_invalid", { file: folder });
      const keys = [...(page.items ?? []).map(({ name }) => name), ...(page.prefixes ?? [])];
      return { keys, next: page.nextPageToken };
    },

    async put(path, body, mustBeNew) {
      const reply = await send(path, `upload/${objectsOf(path)}`, {
        method: "POST",
        body,
        headers: { "content-type": "application/octet-stream" },
        query: {
          uploadType: "media",
          name: splitLocation(path).key,
          ifGenerationMatch: mustBeNew ? "0" : undefined,
        },
      });
      return reply.status !== 412;
    },

    delete: (path) => send(path, objectAt(path), { method: "DELETE" }),
  });
}
