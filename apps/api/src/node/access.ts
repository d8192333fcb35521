import { createHash, randomBytes, timingSafeEqual } from "node:crypto";
import { fail } from "@bergscope/core";
import type { MiddlewareHandler } from "hono";
import { getCookie, setCookie } from "hono/cookie";

export const isLoopback = (host: string): boolean =>
  /^(localhost|127(\.\d{1,3}){3}|::1|\[::1\])$/i.test(host);

export const newToken = (): string => randomBytes(24).toString("base64url");

const digest = (text: string) => createHash("sha256").update(text).digest();

/**
 * Keeps other sites out, also those whose name has been pointed at this machine. With a token any
 * host name will do, since such a site has neither the token nor its cookie.
 */
export function accessGuard(token: string | undefined): MiddlewareHandler {
  return async (c, next) => {
    const [host = "", origin] = [c.req.header("host"), c.req.header("origin")];
    if (!token && !isLoopback(host.replace(/:\d+$/, ""))) fail("host_refused", { host });
    if (origin !== undefined && origin.replace(/^https?:\/\//, "") !== host)
      fail("origin_refused", { origin });
    if (!token) return next();

    const isRight = (given = "") => timingSafeEqual(digest(given), digest(token));
    // Cookies are shared by all ports of a host.
    const cookie = `bergscope-${/:(\d+)$/.exec(host)?.[1] ?? "default"}`;
    if (c.req.path === "/" && isRight(c.req.query("token"))) {
      setCookie(c, cookie, token, { httpOnly: true, sameSite: "Lax" });
      return c.redirect("./");
    }
    const bearer = /^Bearer (.+)$/i.exec(c.req.header("authorization") ?? "")?.[1];
    return isRight(bearer ?? getCookie(c, cookie)) ? next() : fail("token_needed", {});
  };
}
