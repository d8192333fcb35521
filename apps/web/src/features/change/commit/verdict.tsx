import { pathLabel, placeOf } from "@bergscope/core/pure";
import type { Preview } from "@bergscope/core/shapes";
import type { ReactNode } from "react";
import { ProblemText } from "../../../i18n/problem.ts";
import { useText } from "../../../i18n/text.ts";
import { middleEllipsis } from "../../../lib/file-names.ts";
import { useTable } from "../../../table/current-table.ts";
import { Notice } from "../../../ui/states.tsx";
import { isNameNote, losesData } from "../findings.ts";
import { VERDICTS } from "../pending/pending-item.tsx";
import styles from "./commit.module.css";

const NAMED = 4;

export function Card(props: {
  verdict?: keyof typeof VERDICTS;
  title: string;
  children?: ReactNode;
}) {
  return (
    <Notice tone={props.verdict && VERDICTS[props.verdict].tone}>
      <strong>{props.title}</strong>
      <div className={styles.words}>{props.children}</div>
    </Notice>
  );
}

interface VerdictCardProps {
  preview: Preview;
  /** The script that it is about, unless that has been edited since. */
  sql: string | undefined;
}

/** A long script hides its refusals in the list and in the editor, so they are named here. */
function Refusals({ preview: { steps, findings }, sql }: VerdictCardProps) {
  const { t } = useText();
  const refusals = findings.filter(({ verdict }) => verdict === "refused");
  return (
    <ul className={styles.refusals}>
      {refusals.slice(0, NAMED).map((finding) => {
        const line = sql && placeOf(sql, steps[finding.change]?.span?.start ?? 0).line;
        return (
          <li key={`${finding.change} ${finding.code}`}>
            {line && <strong>{t("change.verdict.line", { line })} </strong>}
            <ProblemText problem={finding} />
          </li>
        );
      })}
      {refusals.length > NAMED && (
        <li>{t("change.back.more", { count: refusals.length - NAMED })}</li>
      )}
    </ul>
  );
}

function MainCard({ preview, sql }: VerdictCardProps) {
  const { t, rich } = useText();
  const { verdict, steps, cost } = preview;
  if (verdict === "safe" && !cost.metadataFiles)
    return <Card title={t("change.verdict.none.title")}>{t("change.verdict.none.body")}</Card>;
  const losses = preview.findings.filter(losesData);
  if (verdict === "breaking" && losses.length) {
    const columns = losses.map(({ params }) => params.column).join(", ");
    return (
      <Card verdict="loses" title={t("change.verdicts.loses")}>
        {rich("change.verdict.loses", { columns })}
      </Card>
    );
  }
  const broken = steps.filter((step) => step.verdict === "breaking");
  const names = [...new Set(broken.map(({ path }) => pathLabel(path)))];
  const isByName = broken.length > 0 && broken.every(({ op }) => op === "rename" || op === "drop");
  const losesRows = broken.some(({ op }) => op === "rollback");
  const kind = verdict === "breaking" && losesRows ? "rollback" : verdict;
  const drops = kind === "breaking" && broken.some(({ op }) => op === "drop");
  return (
    <Card
      verdict={verdict}
      title={t(drops ? "change.verdict.drops" : `change.verdict.${kind}.title`)}
    >
      {verdict === "breaking" && isByName
        ? rich("change.verdict.update", {
            columns: names.slice(0, NAMED).join(", ") + (names.length > NAMED ? ", …" : ""),
          })
        : t(`change.verdict.${kind}.body`)}
      {verdict === "refused" && <Refusals preview={preview} sql={sql} />}
    </Card>
  );
}

export function VerdictCard({ preview, sql }: VerdictCardProps) {
  const { t } = useText();
  const { findings, commentedOut: count } = preview;
  return (
    <>
      <MainCard preview={preview} sql={sql} />
      {count > 0 && <Notice tone="warn">{t("change.verdict.commentedOut", { count })}</Notice>}
      {findings.filter(isNameNote).map((note) => (
        <Notice key={note.message} tone="accent">
          <ProblemText problem={note} />
        </Notice>
      ))}
    </>
  );
}

export function Costs({ preview: { cost } }: { preview: Preview }) {
  const { t, rich, format } = useText();
  const table = useTable();
  const { totals, currentSnapshotId, writable } = table;
  const unnamed = writable && table.capabilities.catalogCommit ? t("sources.namedByCatalog") : "–";
  const lines: [string, ReactNode][] = [
    [t("change.cost.writes"), cost.metadataFile ? middleEllipsis(cost.metadataFile, 22) : unnamed],
    [t("change.cost.snapshots"), format.count(cost.snapshots)],
    [t("change.cost.manifests"), format.count(cost.manifests)],
  ];
  if (cost.dataFiles) lines.push([t("change.cost.dataFiles"), format.count(cost.dataFiles)]);
  const total = format.count(currentSnapshotId === null ? 0 : totals.dataFiles);
  return (
    <>
      <div className={styles.figures}>
        <p>{rich("change.cost.metadataFiles", { count: cost.metadataFiles })}</p>
        <p>{rich("change.cost.rewritten", { total })}</p>
      </div>
      <dl hidden={!writable && !cost.snapshots} className={styles.lines}>
        {lines.map(([name, value]) => (
          <div key={name}>
            <dt>{name}</dt>
            <dd>
              <code>{value}</code>
            </dd>
          </div>
        ))}
      </dl>
    </>
  );
}
