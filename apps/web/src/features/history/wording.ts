import type {
  Census,
  ColumnCensus,
  FieldEvent,
  History,
  SnapshotInfo,
  Stage,
  Totals,
} from "@bergscope/core/shapes";
import { sidesOf } from "../../i18n/moves.ts";
import type { Text } from "../../i18n/text.ts";

export const LEGEND = ["added", "renamed", "widened", "moved", "dropped"] as const;

/** When a stage began, as briefly as its heading needs: `Mar 24 · v6`. */
export function stageCaption({ t, format }: Text, history: History, index: number): string {
  const { version = null, earliestMs = null, latestMs = null } = history.stages[index] ?? {};
  const [from, to] = [format.day(earliestMs), format.day(latestMs)];
  const parts: (string | null | undefined)[] = [];
  if (version !== null) parts.push(to, history.versions[version]?.number);
  else if (latestMs === null) parts.push(t("history.when.undated"));
  else if (earliestMs === null) parts.push(t("history.when.by", { to }));
  else parts.push(from === to ? t("history.when.during", { to }) : `${from} – ${to}`);
  if (index === history.stages.length - 1) parts.push(t("history.current"));
  return parts.filter(Boolean).join(" · ");
}

/** When a stage began, in full. */
export function stageTime({ t, format }: Text, history: History, index: number): string {
  const { version = null, earliestMs = null, latestMs = null } = history.stages[index] ?? {};
  const [from, to] = [format.timestamp(earliestMs), format.timestamp(latestMs)];
  if (version !== null) return to;
  if (latestMs === null) return t("history.when.unknown");
  return t(earliestMs === null ? "history.when.noLaterThan" : "history.when.between", { from, to });
}

/** The day, or as much as is known of it. */
export function dayOf(
  { t, format }: Text,
  { earliestMs, latestMs }: Pick<Stage, "earliestMs" | "latestMs">,
): string {
  if (latestMs === null) return t("history.when.unknown");
  const [from, to] = [format.weekday(earliestMs), format.weekday(latestMs)];
  if (earliestMs === null) return t("history.when.noLaterThan", { to });
  return from === to ? to : t("history.when.between", { from, to });
}

/** A label in a lane: either identifiers in mono, which may have changed, or a phrase. */
export type EventLabel =
  { name: string; type: string } | { from: string; to: string } | { phrase: string };

export function eventLabel(text: Text, event: FieldEvent): EventLabel {
  const { t } = text;
  const { kind, from, to, name, type } = event;
  if (kind === "added") return { name, type };
  if (kind === "moved")
    return (
      sidesOf(text, event) ?? { from: t("history.position", { number: `${from}` }), to: `${to}` }
    );
  if (from?.startsWith("decimal") && to?.startsWith("decimal") && kind !== "renamed") {
    return { from, to: to.replace("decimal", "") };
  }
  const isShown = ["renamed", "widened", "narrowed", "retyped"].includes(kind);
  return isShown ? { from: `${from}`, to: `${to}` } : { phrase: t(`common.differences.${kind}`) };
}

export function labelText(label: EventLabel): string {
  if ("phrase" in label) return label.phrase;
  return "name" in label ? `${label.name} ${label.type}` : `${label.from} → ${label.to}`;
}

/** Data files added and removed: `+40 -943`. */
export function fileChanges({ format }: Text, { added, removed }: SnapshotInfo): string {
  if (added.dataFiles === null) return format.count(null);
  const parts = [
    added.dataFiles && `+${added.dataFiles}`,
    removed.dataFiles && `-${removed.dataFiles}`,
  ];
  return parts.filter(Boolean).join(" ") || "0";
}

/** `5 data files · 198,400 rows`, or nothing. */
export const amountsText = ({ t }: Text, { dataFiles, deleteFiles, records }: Totals): string =>
  [
    dataFiles && t("common.dataFiles", { count: dataFiles }),
    records && t("common.rows", { count: records }),
    deleteFiles && t("common.deleteFiles", { count: deleteFiles }),
  ]
    .filter(Boolean)
    .join(" · ");

export const addedAndRemoved = (text: Text, snapshot: SnapshotInfo): string =>
  (["added", "removed"] as const)
    .flatMap((side) => {
      const amounts = amountsText(text, snapshot[side]);
      return amounts ? text.t(`columnTime.axis.${side}`, { amounts }) : [];
    })
    .join(" ");

/** In a partial census, files that were not counted may hold the field too. */
export type Stored = ColumnCensus["stored"] & Pick<Census, "isPartial">;

export const storedById = (census: Census | undefined): Map<number, Stored> =>
  new Map(
    census?.columns.map(({ id, stored }) => [id, { ...stored, isPartial: census.isPartial }]),
  );

const mayBeMore = (stored: Stored) => stored.filesUnknown > 0 || stored.isPartial;

/** The live files that were counted: `of 3 files`, or `of 2+ files`. */
export function countedText({ t, format }: Text, { dataFiles, isPartial }: Census): string {
  const files = format.compact(dataFiles);
  return isPartial
    ? t("history.stored.ofMore", { files })
    : t("history.stored.of", { count: dataFiles, files });
}

/** The files that hold a field: `2+` if others may, and a dash if none is known to. */
export function storedText({ format }: Text, stored: Stored | undefined): string {
  if (!stored || (mayBeMore(stored) && !stored.files)) return format.count(null);
  return format.compact(stored.files) + (mayBeMore(stored) ? "+" : "");
}

/** Whether live files hold a dropped field's values. There is no answer that says they are gone. */
export function remainsOf(stored: Stored | undefined) {
  if (stored?.files) return "stay";
  return stored && mayBeMore(stored) ? "mayStay" : undefined;
}
