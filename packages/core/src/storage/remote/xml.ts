import { XMLParser } from "fast-xml-parser";
import { fromUtf8 } from "../../schema/bytes.ts";

// A name keeps its spaces and leading zeros. Numeric references count among the HTML entities.
const parser = new XMLParser({
  parseTagValue: false,
  trimValues: false,
  htmlEntities: true,
  isArray: () => true,
});

type Element = string | { [name: string]: Element[] };

/** Gives the texts of the elements at a path such as `Contents/Key`. Undefined unless `root` is there. */
export function readXml(bytes: Uint8Array, root: string) {
  const below = (elements: Element[], name: string) =>
    elements.flatMap((each) => (typeof each === "string" ? [] : (each[name] ?? [])));
  let tops: Element[];
  try {
    // Validated, so that a listing that was cut short is not taken for a whole one.
    tops = below([parser.parse(fromUtf8(bytes), true)], root);
  } catch {
    return undefined;
  }
  const textsAt = (path: string) =>
    path
      .split("/")
      .reduce(below, tops)
      .filter((each) => typeof each === "string");
  return tops.length ? textsAt : undefined;
}
