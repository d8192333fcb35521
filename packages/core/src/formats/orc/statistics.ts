import { parseDecimal } from "../../schema/decimal.ts";
import type { Value } from "../../schema/values.ts";
import type { RowGroupIndex, StoredStatistics } from "../stored.ts";
import { bloomVerdicts } from "./bloom.ts";
import type { OrcField } from "./column-tree.ts";
import type { OrcFile, StripePlace } from "./footer.ts";
import { Message } from "./message.ts";
import { messageAt } from "./stream.ts";
import type { Stripe } from "./stripe.ts";
import { isUtc } from "./timestamps.ts";

/** The versions of ORC's Java writer from which these bounds are right. */
const MENDED = { any: 1, timestamps: 6, decimals: 7 };
/** More than any time zone's offset. */
const DAY_MILLIS = 86_400_000n;
/** 15 October 1582, the first day of the Gregorian calendar. */
const GREGORIAN_DAY = -141_427n;

type Bounds = (Value | undefined)[];

/** Bounds are whole milliseconds, and before 1970 writers round them in different ways. */
function timestampBounds({ type }: OrcField, own: Message | undefined, slack: bigint): Bounds {
  const [lower, upper] = [own?.signed(3), own?.signed(4)];
  if (lower === undefined || upper === undefined) return [];
  const ticks = type.endsWith("_ns") ? 1_000_000n : 1000n;
  const margin = (millis: bigint) => slack + (millis <= 0n ? 1000n : 0n);
  return [(lower - margin(lower)) * ticks, (upper + margin(upper) + 1n) * ticks - 1n];
}

function boundsOf(file: OrcFile, field: OrcField, statistics: Message, inUtc: boolean): Bounds {
  const both = <T>(kind: number, read: (own: Message, bound: number) => T) => {
    const own = statistics.message(kind);
    return own ? [read(own, 1), read(own, 2)] : [];
  };
  const integers = (kind: number) => both(kind, (own, bound) => own.signed(bound));
  if (file.javaVersion < MENDED.any) return [];
  switch (field.kind) {
    case "boolean": {
      const [trues] = statistics.message(5)?.numbers(1) ?? [];
      return trues === undefined ? [] : [trues === statistics.number(1), trues > 0];
    }
    case "bigint":
      return integers(2);
    case "tinyint":
    case "smallint":
    case "int":
    case "date":
      return integers(field.kind === "date" ? 7 : 2).map((bound) =>
        bound === undefined ? bound : Number(bound),
      );
    case "float":
    case "double": {
      // A NaN spoils the bounds that it is compared with, and shows in the sum.
      const bounds = both(3, (own, bound) => own.double(bound));
      return [...bounds, statistics.message(3)?.double(3)].some(Number.isNaN) ? [] : bounds;
    }
    case "string":
    case "varchar":
      return both(4, (own, bound) => own.bytes(bound));
    case "decimal":
      return file.javaVersion < MENDED.decimals
        ? []
        : both(6, (own, bound) => parseDecimal(own.text(bound) ?? "", field.scale));
    case "timestamp":
    case "instant": {
      if (file.javaVersion < MENDED.timestamps) return [];
      // Writers disagree on how a local time becomes a bound. Iceberg's own keep to UTC.
      const isSure = field.kind === "instant" || (inUtc && field.id !== undefined);
      return timestampBounds(field, statistics.message(9), isSure ? 0n : DAY_MILLIS);
    }
    default:
      return [];
  }
}

/** A primitive column with one value in each row, by its indexes from the root. */
function leafAt(root: OrcField, path: number[]): OrcField | undefined {
  const field = path.reduce<OrcField | undefined>(
    (parent, index) => (parent?.kind === "struct" ? parent.children[index] : undefined),
    root,
  );
  return field?.children.length ? undefined : field;
}

/** Stripes stand where Parquet has row groups, and the entries of their row indexes where it has pages. */
export async function stripeIndexes(
  file: OrcFile,
  stripeAt: (place: StripePlace) => Promise<Stripe>,
): Promise<RowGroupIndex[]> {
  const listed = (await messageAt(file, file.stripeStatistics)).message.parts(1);
  const [first] = file.stripes;
  const inUtc = !first || isUtc((await stripeAt(first)).zone);

  function described(field: OrcField, own: Message | undefined, start: number, count: number) {
    const values = own?.number(1);
    if (!own || values === undefined || values > count) return { start, count, nulls: undefined };
    // Not every writer says whether there are nulls, but all count the other values.
    const nulls = values === count && own.number(10) ? undefined : count - values;
    const [lower, upper] = values ? boundsOf(file, field, own, inUtc) : [];
    return { start, count, nulls, lower, upper } satisfies StoredStatistics;
  }

  return file.stripes.map((place, number): RowGroupIndex => {
    const { start, count } = place;
    // Without a row index, ORC's Java writer may count no values, as if all were null.
    const isTrusted = file.stride > 0 && listed.length === file.stripes.length;
    const stored = isTrusted ? listed[number] : undefined;
    return {
      start,
      count,
      statistics(path) {
        const field = leafAt(file.root, path);
        const own = field && stored && new Message(stored).parts(1)[field.column];
        return own && described(field, new Message(own), start, count);
      },
      async mayHold(path, values) {
        const field = leafAt(file.root, path);
        const verdicts = field && (await bloomVerdicts(await stripeAt(place), field, values));
        return verdicts?.includes(true) ?? true;
      },
      async pages(path, sought) {
        const field = leafAt(file.root, path);
        if (!field) return undefined;
        const stripe = await stripeAt(place);
        const verdicts = sought && (await bloomVerdicts(stripe, field, sought));
        return (await stripe.entriesOf(field, "index"))?.flatMap((entry, index) => {
          const offset = index * file.stride;
          const rows = Math.min(count - offset, file.stride);
          if (verdicts && !verdicts[index]) return [];
          return described(field, entry.message(2), start + offset, rows);
        });
      },
    };
  });
}

function statisticsOf(file: OrcFile, { column }: OrcField): Message | undefined {
  const bytes = file.statistics[column];
  return bytes && new Message(bytes);
}

/** About what a column takes once inflated. */
export function inflatedBytes(file: OrcFile, field: OrcField): number {
  const own = statisticsOf(file, field);
  const lengths = own?.message(4)?.signed(3) ?? own?.message(8)?.signed(1) ?? 0n;
  return (own?.number(1) ?? 0) * 8 + Number(lengths);
}

/** Whether a column holds a day that its writer counted in the Julian calendar. */
export function holdsJulianDays(file: OrcFile, field: OrcField): boolean {
  // Iceberg Java's files name the hybrid calendar too, but hold Iceberg's own days.
  if (file.isProleptic || field.id !== undefined || file.javaVersion === Infinity) return false;
  const own = statisticsOf(file, field);
  const millis = own?.message(9)?.signed(3) ?? own?.message(9)?.signed(1) ?? 0n;
  return (own?.message(7)?.signed(1) ?? 0n) < GREGORIAN_DAY || millis < GREGORIAN_DAY * DAY_MILLIS;
}
