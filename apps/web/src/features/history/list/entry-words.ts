import type { History, Ref } from "@bergscope/core/shapes";
import { hasText, type Text } from "../../../i18n/text.ts";
import { snapshotNumber } from "../../../lib/snapshot-number.ts";
import { metadataOnlyCommits } from "../selection.ts";
import { stageTime } from "../wording.ts";
import type { Entry, Fold } from "./entries.ts";

const MOST_WRITERS = 3;

const joined = (parts: unknown[]) => parts.filter(Boolean).join(" · ");

/** Operations are an open set, and one without words shows as it is. */
const deedOf = ({ t }: Text, operation: string) =>
  hasText("history.list.did", operation) ? t(`history.list.did.${operation}`) : operation;

export function titleOf(text: Text, entry: Entry): string {
  const { t } = text;
  if (entry.kind === "stage") return t("common.schema", { id: entry.stage.schemaId });
  if (entry.kind === "event") return t(`history.events.${entry.event.kind}`);
  if (entry.kind === "version") return deedOf(text, entry.operation);
  const { operation, added } = entry.snapshot;
  return operation === "append" && added.records !== null
    ? t("history.list.appended", { count: added.records })
    : deedOf(text, operation ?? "snapshot");
}

function factsOf(text: Text, history: History, entry: Entry) {
  const { t, format } = text;
  const { earliestMs, latestMs, version } = entry;
  const clock = format.clock(latestMs);
  switch (entry.kind) {
    case "snapshot": {
      const { snapshot } = entry;
      const name = t("common.snapshot", { number: snapshotNumber(snapshot) });
      return [name, snapshot.writer, clock, !snapshot.onMain && t("columnTime.offMain")];
    }
    case "stage": {
      const { index } = entry;
      if (!version) return [latestMs !== null && stageTime(text, history, index)];
      if (version.operation === "create") return [clock, deedOf(text, "create")];
      const isFree = index > 0 && metadataOnlyCommits(history, { a: index - 1, b: index });
      return [clock, isFree && t("history.list.noRewrite")];
    }
    case "event": {
      if (latestMs === null) return [];
      return [earliestMs === null ? t("history.when.noLaterThan", { to: clock }) : clock];
    }
    case "version": {
      const { snapshots, problem, retained } = entry.version;
      return [
        clock,
        snapshots.length > 0 && t("history.list.expired", { count: snapshots.length }),
        problem ? t("history.list.unreadable") : !retained && t("history.list.gone"),
      ];
    }
  }
}

export const captionOf = (text: Text, history: History, entry: Entry): string =>
  joined([...factsOf(text, history, entry), ...entry.also.map((each) => deedOf(text, each))]);

export function foldTitle({ t }: Text, { operation, entries: { length: count } }: Fold): string {
  return hasText("history.list.runs", operation)
    ? t(`history.list.runs.${operation}`, { count })
    : t("history.list.runs.other", { count });
}

/** `Back to Mar 10 · 51 by Flink, 9 by Spark` */
export function foldCaption({ t, format }: Text, { entries }: Fold): string {
  const counts = new Map<string, number>();
  for (const entry of entries) {
    const writer = entry.kind === "snapshot" && entry.snapshot.writer;
    if (writer) counts.set(writer, (counts.get(writer) ?? 0) + 1);
  }
  const writers = [...counts]
    .sort((a, b) => b[1] - a[1])
    .map(([writer, count]) => t("history.list.by", { count, writer }));
  return joined([
    t("history.list.backTo", { day: format.day(entries.at(-1)?.latestMs) }),
    writers
      .toSpliced(MOST_WRITERS, Infinity, ...(writers[MOST_WRITERS] ? ["…"] : []))
      .join(t("files.comma")),
  ]);
}

/** Matches a version's number, a snapshot's number or id, a writer, an operation or a ref. */
export function entryMatcher(query: string, refs: readonly Ref[]): (entry: Entry) => boolean {
  const wanted = query.trim().toLowerCase();
  const has = (word: string | null | undefined) => word?.toLowerCase().includes(wanted) ?? false;
  const named = new Set(refs.flatMap(({ name, snapshotId }) => (has(name) ? snapshotId : [])));
  return (entry) => {
    if (entry.version?.number?.toLowerCase() === wanted) return true;
    if (entry.kind === "stage") return `schema ${entry.stage.schemaId}` === wanted;
    if (entry.kind !== "snapshot")
      return has(entry.kind === "event" ? entry.event.kind : entry.operation);
    const { id, sequenceNumber, writer, operation } = entry.snapshot;
    return (
      [id, `${sequenceNumber}`].includes(wanted) || named.has(id) || has(writer) || has(operation)
    );
  };
}
