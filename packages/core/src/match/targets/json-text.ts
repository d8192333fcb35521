import { ExactNumber, isJsonObject, parseJson } from "../../formats/json.ts";
import { LIMITS } from "../../problems/limits.ts";
import { causeOf, fail } from "../../problems/problem.ts";
import { placeOf } from "../../sql/script.ts";

/** JSON as schemas are written: with comments, which Avro allows, and with keys whose order counts. */

const STRING_OR_COMMENT = /("[^"\\]*(?:\\.[^"\\]*)*(?:"|$))(\s*:)?|\/\/.*|\/\*[\s\S]*?(?:\*\/|$)/g;

/** JavaScript lists keys such as "2024" first, unless something goes before their digits. */
const MARK = "\uE000";
const marked = (key: string) => (/^\d+$/.test(key) ? MARK + key : key);

export const withoutJsonComments = (text: string): string =>
  text.replace(STRING_OR_COMMENT, (whole, string) => (string ? whole : whole.replace(/./g, " ")));

export function parseSchemaJson(text: string): unknown {
  const plain = withoutJsonComments(text).replace(/^\uFEFF/, "");
  try {
    return parseJson(plain);
  } catch (error) {
    if (error instanceof RangeError) fail("type_too_deep", { max: LIMITS.typeDepth });
    const [, cause = causeOf(error), offset] =
      /^(.*) at position (\d+)/s.exec(causeOf(error)) ?? [];
    return fail("target_not_json", { ...placeOf(plain, Number(offset ?? 0)), cause });
  }
}

/** Parses valid JSON for `entriesOf` and `memberOf`, which then keep the order of all keys. */
export const parseInOrder = (text: string): unknown =>
  parseSchemaJson(
    text.replace(STRING_OR_COMMENT, (whole, string, colon) =>
      colon ? `"${marked(string.slice(1, -1))}"${colon}` : whole,
    ),
  );

export const entriesOf = (json: unknown): [string, unknown][] =>
  Object.entries(isJsonObject(json) ? json : {}).map(([key, value]) => [
    key.replace(/^\uE000(?=\d+$)/, ""),
    value,
  ]);

export function memberOf(json: unknown, key: string): unknown {
  if (Array.isArray(json)) return json[Number(key)];
  return isJsonObject(json) && Object.hasOwn(json, marked(key)) ? json[marked(key)] : undefined;
}

/** A string, number or boolean. A number that JavaScript would round comes as its digits. */
export function scalarIn(json: unknown): string | number | boolean | undefined {
  if (json instanceof ExactNumber) return json.toString();
  const isScalar =
    typeof json === "string" || typeof json === "number" || typeof json === "boolean";
  return isScalar ? json : undefined;
}
