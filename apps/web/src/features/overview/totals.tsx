import type { Overview } from "@bergscope/core/shapes";
import type { ReactNode } from "react";
import { operationWord } from "../../i18n/operation.ts";
import { useText } from "../../i18n/text.ts";
import { FORMAT_NAMES } from "../../lib/format-names.ts";
import { snapshotNumber } from "../../lib/snapshot-number.ts";
import { useNow } from "../../lib/use-now.ts";
import { useTable } from "../../table/current-table.ts";
import styles from "./overview.module.css";
import { Abridged } from "./parts.tsx";

interface TotalProps {
  label: string;
  value: string;
  exact?: string;
  children?: ReactNode;
}

const Total = ({ label, value, exact, children }: TotalProps) => (
  <div>
    <dt>{label}</dt>
    <dd>
      <strong title={exact}>
        <Abridged whole={exact}>{value}</Abridged>
      </strong>{" "}
      <span>{children}</span>
    </dd>
  </div>
);

function LastCommit({ commit }: { commit: Overview["lastCommit"] | undefined }) {
  const text = useText();
  const { t, format } = text;
  const now = useNow();
  const label = t("overview.totals.lastCommit");
  if (!commit)
    return <Total label={label} value={commit === null ? t("overview.totals.noData") : "–"} />;
  const { timestampMs, writer, operation } = commit;
  const snapshot = t("overview.snapshot", { number: snapshotNumber(commit) });
  return (
    <Total label={label} value={format.ago(timestampMs, now)} exact={format.timestamp(timestampMs)}>
      {writer && <b>{t("overview.totals.by", { writer })} · </b>}
      {[operationWord(text, operation), snapshot, format.time(timestampMs)]
        .filter(Boolean)
        .join(" · ")}
    </Total>
  );
}

/** The figures come with the table itself, so they show before the overview has been read. */
export function Totals({ overview }: { overview: Overview | undefined }) {
  const { t, format } = useText();
  const table = useTable();
  const { records, bytes: stated, dataFiles, deleteFiles } = (overview ?? table).totals;
  const bytes = stated ?? (overview?.isPartial ? null : overview?.counted?.bytes);
  const isDataOnly = stated === null && typeof bytes === "number";
  const formats = overview?.counted?.formats.map((name) => FORMAT_NAMES.get(name) ?? name);
  return (
    <dl className={styles.totals}>
      <Total
        label={t("overview.measures.records")}
        value={format.compact(records)}
        exact={format.count(records)}
      >
        {Boolean(deleteFiles) && t("overview.totals.beforeDeletes")}
      </Total>
      <Total
        label={t("overview.measures.bytes")}
        value={format.bytes(bytes)}
        exact={`${format.count(bytes)} B`}
      >
        {isDataOnly ? t("overview.totals.dataOnly") : formats?.join(", ")}
      </Total>
      <Total label={t("overview.totals.dataFiles")} value={format.count(dataFiles)}>
        {deleteFiles === 0 && t("overview.totals.noDeletes")}
        {deleteFiles
          ? t("overview.totals.andDeletes", {
              deletes: t("common.deleteFiles", { count: deleteFiles }),
            })
          : null}
      </Total>
      <LastCommit commit={overview?.lastCommit} />
    </dl>
  );
}
