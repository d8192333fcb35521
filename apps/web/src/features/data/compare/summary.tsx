import { fieldsById, pathLabel } from "@bergscope/core/pure";
import type { RowDiff, SnapshotInfo } from "@bergscope/core/shapes";
import { Link } from "@tanstack/react-router";
import { ArrowRight } from "lucide-react";
import { type Text, useText } from "../../../i18n/text.ts";
import { useTable } from "../../../table/current-table.ts";
import styles from "./compare.module.css";
import { KIND_ICONS, KINDS } from "./kinds.ts";
import { distance } from "./sides.ts";

const NAMED_COLUMNS = 4;

function relationOf({ t, format }: Text, snapshots: readonly SnapshotInfo[], diff: RowDiff) {
  const { fromSnapshotId: from, toSnapshotId: to } = diff;
  if (from === to) return t("rowDiff.relation.same");
  if (!from || !to) return t("rowDiff.relation.empty", { side: from ? "B" : "A" });
  const apart = distance(snapshots, from, to);
  if (!apart) return "";
  const { ahead, behind } = apart;
  if (!behind) return t("rowDiff.relation.ahead", { count: ahead });
  if (!ahead) return t("rowDiff.relation.behind", { count: behind });
  return t("rowDiff.relation.parted", { count: ahead, behind: format.count(behind) });
}

function ChangedColumns({ diff: { changedColumns, changes, counts, schema } }: { diff: RowDiff }) {
  const { t, rich } = useText();
  if (!changedColumns.length) return null;
  const listed = changes.filter(({ kind }) => kind === "updated").length;
  const most = changedColumns.toSorted((a, b) => b.rows - a.rows);
  const parts = most.slice(0, NAMED_COLUMNS).map(({ fieldId, rows }, index) => (
    <span key={fieldId}>
      {index > 0 && t(index === most.length - 1 ? "rowDiff.columns.and" : "rowDiff.columns.comma")}
      {rich(index ? "rowDiff.columns.next" : "rowDiff.columns.first", {
        column: pathLabel(fieldsById(schema).get(fieldId)?.path ?? []),
        count: rows,
      })}
    </span>
  ));
  const others = most.length - parts.length;
  const columns = (
    <>
      {parts}
      {others > 0 && t("rowDiff.columns.others", { count: others })}
    </>
  );
  return counts.complete && listed === counts.updated
    ? rich("rowDiff.columns.all", { columns })
    : rich("rowDiff.columns.some", { columns, count: listed });
}

function filesSentence({ t, format }: Text, { files }: RowDiff): string {
  const differing = files.removed + files.added + files.deletesDiffer;
  if (!differing) return t("rowDiff.files.none");
  const parts = (["removed", "added", "deletesDiffer"] as const)
    .filter((part) => files[part])
    .map((part) => t(`rowDiff.files.${part}`, { number: format.count(files[part]) }))
    .join(t("rowDiff.columns.comma"));
  const shared = files.shared ? t("rowDiff.files.shared", { count: files.shared }) : "";
  return t("rowDiff.files.differ", { count: differing, parts }) + shared;
}

interface SummaryProps {
  diff: RowDiff | undefined;
  snapshots: readonly SnapshotInfo[];
  isFiltered: boolean;
}

export function Summary({ diff, snapshots, isFiltered }: SummaryProps) {
  const text = useText();
  const { t, format } = text;
  const { id } = useTable();
  return (
    <section aria-label={t("rowDiff.summary")} className={styles.summary}>
      <dl>
        {KINDS.map((kind) => {
          const [Icon, count, isExact] = [
            KIND_ICONS[kind],
            diff?.counts[kind],
            diff?.counts.complete,
          ];
          // Without a key, an update is a removal and an addition: how many there are is unknown.
          const isKnown = (isExact || count) && (kind !== "updated" || diff?.key.length);
          return (
            <div key={kind} data-kind={kind}>
              <dt>
                <Icon /> {t(`rowDiff.kinds.${kind}`)}
              </dt>
              <dd>
                {isKnown && !isExact ? <small>{t("rowDiff.atLeast")} </small> : null}
                {format.count(isKnown ? count : undefined)}
              </dd>
            </div>
          );
        })}
      </dl>
      {diff && (
        <div className={styles.sentences}>
          <p>
            {relationOf(text, snapshots, diff)} {isFiltered && t("rowDiff.filtered")}{" "}
            <ChangedColumns diff={diff} />
            {!diff.key.length &&
              diff.counts.added > 0 &&
              diff.counts.removed > 0 &&
              t("rowDiff.key.suggest")}
          </p>
          <p>
            {filesSentence(text, diff)}{" "}
            {diff.toSnapshotId && (
              <Link to="/tables/$id/files" params={{ id }} search={{ snapshot: diff.toSnapshotId }}>
                {t("rowDiff.files.show")}
                <ArrowRight size={12} />
              </Link>
            )}
          </p>
        </div>
      )}
    </section>
  );
}
