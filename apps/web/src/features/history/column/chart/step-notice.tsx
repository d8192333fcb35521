import { fieldsById, pathLabel, sparkPath } from "@bergscope/core/pure";
import type { ColumnCommit, History, Lineage } from "@bergscope/core/shapes";
import { type Text, useText } from "../../../../i18n/text.ts";
import { useTable } from "../../../../table/current-table.ts";
import { ViewLink } from "../../../../table/view-link.tsx";
import { Notice } from "../../../../ui/states.tsx";
import { commitNumber, writerName } from "../../dates/words.ts";
import { changesByStage, verbOf } from "./changes.ts";
import styles from "./chart.module.css";
import { shareOf } from "./measures.ts";
import { bringsRows, pooledShare, type Step, stageBefore } from "./step.ts";

const MOST_OTHERS = 3;

function timingOf(text: Text, history: History, field: Lineage, step: Step) {
  const stage = stageBefore(history.stages, step);
  const [first] = (stage && changesByStage(history, field.id).get(stage.index)) ?? [];
  if (!stage || !first) return "";
  const { delayMs, isExact } = stage;
  const isAbout = isExact && delayMs >= 1000;
  return text.rich(isAbout ? "columnTime.step.after" : "columnTime.step.within", {
    delay: text.format.duration(Math.max(delayMs, 1000), isAbout ? Math.round : Math.ceil),
    change: text.rich(`columnTime.step.changes.${verbOf(first)}`, { name: first.name }),
  });
}

interface StepNoticeProps {
  history: History;
  field: Lineage;
  isRepeated: boolean;
  commits: readonly ColumnCommit[];
  step: Step;
}

/** Says when the share of NULLs stepped, and what the schema did just before. It names no cause. */
export function StepNotice({ history, field, isRepeated, commits, step }: StepNoticeProps) {
  const text = useText();
  const { t, rich, format } = text;
  const today = fieldsById(useTable().schema).get(field.id);
  const { writer, before, since } = step;
  const [first] = since;
  const [from = 0, to = 0] = [before, since].map(pooledShare);
  if (!first) return null;
  const unknown = since.filter((commit) => shareOf(commit) === undefined).length;
  const kind = to === 1 && !unknown ? "allNull" : to > from ? "rose" : "fell";
  const later = commits.slice(commits.indexOf(first)).filter(bringsRows);
  const others = [...new Set(writer ? later.map((each) => each.writer) : [])].flatMap((other) => {
    const share = pooledShare(later.filter((each) => each.writer === other));
    if (other === writer || share === undefined) return [];
    return t("columnTime.step.other", {
      writer: writerName(text, other),
      share: text.format.share(share),
    });
  });
  const details = [
    t("columnTime.step.since", { count: since.length, time: format.time(first.timestampMs) }),
    unknown > 0 && t("columnTime.step.unknown", { count: unknown }),
    kind === "allNull" && t("columnTime.step.before", { share: text.format.share(from) }),
    ...others.slice(0, MOST_OTHERS),
    t("columnTime.step.source"),
  ];
  const links = (
    <span className={styles.links}>
      <ViewLink view="files" search={{ snapshot: first.snapshotId }}>
        {t("columnTime.step.files")}
      </ViewLink>
      {today && !isRepeated && to > from && (
        <ViewLink view="data" search={{ where: `${sparkPath(today.path)} IS NULL` }}>
          {t("columnTime.step.rows")}
        </ViewLink>
      )}
    </span>
  );
  return (
    <Notice tone={to > from ? "warn" : "neutral"} action={links}>
      <p className={styles.sentence}>
        {rich(`columnTime.step.${kind}`, {
          name: pathLabel(field.path),
          files: writer ? t("columnTime.step.filesOf", { writer }) : t("columnTime.step.newFiles"),
          number: commitNumber(first),
          from: text.format.share(from),
          to: text.format.share(to),
          timing: timingOf(text, history, field, step),
        })}
      </p>
      <p className={styles.details}>{details.filter(Boolean).join(" ")}</p>
    </Notice>
  );
}
