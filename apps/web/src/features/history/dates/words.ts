import type { Text } from "../../../i18n/text.ts";
import { snapshotNumber } from "../../../lib/snapshot-number.ts";
import type { Range } from "./time-scale.ts";

/** Null is an unnamed writer, and undefined all the rare ones. */
export const writerName = ({ t }: Text, writer: string | null | undefined): string =>
  writer ?? t(writer === null ? "columnTime.unknownWriter" : "columnTime.otherWriters");

/** What a snapshot and a column's commit have in common. */
export interface Commit {
  snapshotId: string;
  sequenceNumber: number;
  timestampMs: number;
  operation: string | null;
  writer: string | null;
  onMain: boolean;
}

export const commitNumber = ({ snapshotId: id, sequenceNumber }: Commit) =>
  snapshotNumber({ id, sequenceNumber });

/** `Mar 9 to Mar 12`, as finely as tells the two apart. */
export function rangeText({ t, format }: Text, { from, to }: Range): string {
  const [start = [], end = []] = [from, to].map((ms) => format.timestamp(ms).split(" "));
  if (start[0] === end[0]) {
    const length = to - from < 600_000 ? 8 : 5;
    const [first = "", last = ""] = [start, end].map(([, clock]) => clock?.slice(0, length));
    const clocks = first === last ? first : t("columnTime.range.span", { from: first, to: last });
    return `${format.day(from)} ${clocks}`;
  }
  const isOneYear = start[0]?.slice(0, 4) === end[0]?.slice(0, 4);
  return isOneYear
    ? t("columnTime.range.span", { from: format.day(from), to: format.day(to) })
    : t("columnTime.range.span", { from: start[0] ?? "", to: end[0] ?? "" });
}
