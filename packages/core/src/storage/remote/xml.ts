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

/** Gives the texts of the elements at a path such as `Contents/Key`, or a reader for each of them. */
export interface XmlReader {
  (path: string): string[];
  each(path: string): XmlReader[];
}

const below = (elements: Element[], name: string) =>
  elements.flatMap((each) => (typeof each === "string" ? [] : (each[name] ?? [])));

function readerOf(tops: Element[]): XmlReader {
  const at = (path: string) => path.split("/").reduce(below, tops);
  const textsAt = (path: string) => at(path).filter((each) => typeof each === "string");
  return Object.assign(textsAt, { each: (path: string) => at(path).map((one) => readerOf([one])) });
}

/** Undefined unless the bytes are XML with this root. */
export function readXml(bytes: Uint8Array, root: string): XmlReader | undefined {
  try {
    // Validated, so that a listing that was cut short is not taken for a whole one.
    const tops = below([parser.parse(fromUtf8(bytes), true)], root);
    return tops.length ? readerOf(tops) : undefined;
  } catch {
    return undefined;
  }
}
