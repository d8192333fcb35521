import { fail } from "../../problems/problem.ts";
import type { Properties } from "../storage.ts";

/** What the user configured, and what a catalog served for a path. */
export interface StoreProperties {
  own: Properties;
  served: Properties;
}

/** Takes the words that PyIceberg takes. */
export function flagIn(properties: Properties, setting: string): boolean | undefined {
  const text = properties[setting];
  if (!text) return undefined;
  if (/^(y|yes|t|true|on|1)$/i.test(text)) return true;
  return /^(n|no|f|false|off|0)$/i.test(text) ? false : fail("store_setting_invalid", { setting });
}

/** An address with no last slash. One with a user or a query is refused: it appears in messages. */
export function checkedEndpoint(text: string, setting: string, scheme = "https"): string {
  const address = text.includes("://") ? text : `${scheme}://${text}`;
  if (!/^https?:\/\/[^@?#\\]+$/i.test(address) || !URL.canParse(address))
    fail("store_setting_invalid", { setting });
  return new URL(address).href.replace(/\/+$/, "");
}

export function endpointIn(properties: Properties, setting: string): string | undefined {
  const text = properties[setting];
  return text ? checkedEndpoint(text, setting) : undefined;
}

export const bearer = (token: string, setting: string): Record<string, string> =>
  /^[\w.~+/=-]+$/.test(token.trim())
    ? { authorization: `Bearer ${token.trim()}` }
    : fail("store_setting_invalid", { setting });
