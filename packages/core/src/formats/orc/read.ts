import { decoding, problem } from "../../problems/problem.ts";
import type { ByteSource, DataFileReader, StoredValue } from "../stored.ts";
import { columnRows } from "./column-rows.ts";
import { withDescendants } from "./column-tree.ts";
import { readFooter, type StripePlace } from "./footer.ts";
import { Kept } from "./kept.ts";
import { holdsJulianDays, inflatedBytes, stripeIndexes } from "./statistics.ts";
import { readStripe } from "./stripe.ts";

/** Reads the footer. Rows are read later, from just the stripes and streams that hold them. */
export async function openOrc(source: ByteSource): Promise<DataFileReader & { bytes: number }> {
  const file = await readFooter(source);
  const { root, stripes, rowCount } = file;
  const fields = withDescendants(root).slice(1);
  const kept = new Kept();
  const stripeAt = (place: StripePlace) =>
    kept.load(`stripe ${place.footer.start}`, () => readStripe(file, place));

  async function read(index: number, start: number, count: number): Promise<StoredValue[]> {
    const column = root.children[index];
    const parts: StoredValue[][] = [];
    for (const place of stripes) {
      const from = Math.max(start - place.start, 0);
      const to = Math.min(start + count - place.start, place.count);
      if (column && from < to)
        parts.push(await columnRows(await stripeAt(place), column, from, to));
    }
    return parts.flat();
  }

  async function indexed() {
    const { start, end } = file.stripeStatistics;
    const groups = await stripeIndexes(file, stripeAt);
    return { groups, bytes: file.bytes + (end - start) * 8 };
  }

  const inflated = fields.reduce((sum, field) => sum + inflatedBytes(file, field), 0);
  return {
    columns: root.children,
    rowCount,
    notices: fields
      .filter((field) => holdsJulianDays(file, field))
      .map(({ name }) => problem("julian_days", { file: source.path, column: name })),
    rowGroups: async () => (await kept.load("statistics", indexed)).groups,
    rowBytes: async () => Math.max(inflated, source.size) / Math.max(rowCount, 1),
    bytes: file.bytes,
    read: (index, start, count) => decoding(source.path, () => read(index, start, count)),
  };
}
