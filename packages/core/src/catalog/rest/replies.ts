import { z } from "zod";
import { parseJson } from "../../formats/json.ts";
import { fail } from "../../problems/problem.ts";
import { fromUtf8 } from "../../schema/bytes.ts";
import type { HttpReply } from "../../storage/remote/http-client.ts";
import { bareUri } from "./settings.ts";

const MOST_SHOWN = 300;

export const isSignedOut = ({ status }: HttpReply) => status === 401 || status === 419;

export function jsonOf({ bytes }: HttpReply): unknown {
  try {
    return parseJson(fromUtf8(bytes));
  } catch {
    return undefined;
  }
}

const text = z.string().optional().catch(undefined);
const worded = z.object({ message: z.string() }).transform(({ message }) => message);
export const icebergErrorShape = z.object({ error: worded });
/** Iceberg's own, and those of OAuth, AWS and the gateways in front of catalogs. */
const anyErrorShape = z.object({
  error: z.union([worded, text]),
  errors: z.array(worded).catch([]),
  error_description: text,
  message: text,
  Message: text,
  detail: text,
});

function wordsOf(reply: HttpReply): string {
  const said = anyErrorShape.partial().safeParse(jsonOf(reply)).data;
  const words = Object.values(said ?? {}).flatMap((each) => each || []);
  if (words.length) return words.join(": ");
  // A body of any other shape may hold a token that is not yet known as a secret.
  const body = fromUtf8(reply.bytes.subarray(0, 65_536));
  if (/^\s*</.test(body)) return /<(?:title|message)>([^<]*)/i.exec(body)?.[1] ?? "";
  return /^\s*[[{]|access_token|\p{Cc}(?<!\s)/u.test(body) ? "" : body;
}

/** A reply's status, with the server's own words and none of these secrets. */
export function statusOf(reply: HttpReply, secrets: Iterable<string>): string {
  const said = [...secrets]
    .filter(Boolean)
    .sort((a, b) => b.length - a.length)
    .reduce((words, secret) => words.replaceAll(secret, "…"), wordsOf(reply))
    .replace(/\s+/g, " ")
    .trim()
    .slice(0, MOST_SHOWN);
  return `${reply.status}${said && `: ${said}`}`;
}

/** The place is given without its query, which may hold a session. */
export function refuseRedirect({ status, headers }: HttpReply, asked: string, setting: string) {
  const target = headers.get("location");
  if (status < 300 || status > 399 || !target || !URL.canParse(target, asked)) return;
  const { origin, pathname } = new URL(target, asked);
  const location = setting === "uri" ? bareUri(pathname.replace(/\/v1\/.*/, "")) : pathname;
  fail("catalog_redirected", { host: new URL(asked).origin, location: origin + location, setting });
}
