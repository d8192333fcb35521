import type { History, SnapshotInfo, TableEvent } from "@bergscope/core/shapes";
import type { ReactNode } from "react";
import { useSnapshots } from "../../../api/snapshots.ts";
import { operationWord } from "../../../i18n/operation.ts";
import { useText } from "../../../i18n/text.ts";
import { versionThatAdded } from "../../../lib/added-snapshots.ts";
import { CommitDiffLink } from "../../../table/commit-diff-link.tsx";
import { useTable } from "../../../table/current-table.ts";
import linkStyles from "../../../table/view-link.module.css";
import { ViewLink } from "../../../table/view-link.tsx";
import { writerName } from "../dates/words.ts";
import styles from "../panels.module.css";
import { amountsText } from "../wording.ts";
import { branchesHolding } from "./marks.ts";

/** Terms and their values. One without a value is left out. */
const Facts = ({ facts }: { facts: [term: string, value: ReactNode][] }) => (
  <dl className={styles.facts}>
    {facts.map(
      ([term, value]) =>
        value && (
          <div key={term}>
            <dt>{term}</dt>
            <dd>{value}</dd>
          </div>
        ),
    )}
  </dl>
);

export function SnapshotFacts({ history, snapshot }: { history: History; snapshot: SnapshotInfo }) {
  const text = useText();
  const { t, format } = text;
  const table = useTable();
  const { id, schemaId, onMain } = snapshot;
  const refsOf = (wanted: string) =>
    table.refs
      .flatMap(({ name, type, snapshotId }) => (type === wanted && snapshotId === id ? name : []))
      .join(", ");
  const version = versionThatAdded(history.versions, id);
  const { length: count } = version?.snapshots ?? [];
  const name = version?.number ?? version?.name ?? "";
  const committedTo = version?.snapshots.find((each) => each.id === id)?.branches ?? [];
  const snapshots = useSnapshots(table).data ?? [];
  const holders = onMain ? [] : branchesHolding(id, snapshots, table.refs);
  return (
    <>
      <Facts
        facts={[
          [t("history.facts.id"), <code key="id">{id}</code>],
          [t("history.facts.time"), format.instant(snapshot.timestampMs)],
          [
            t("history.facts.operation"),
            snapshot.operation && operationWord(text, snapshot.operation),
          ],
          [t("columnTime.writer"), writerName(text, snapshot.writer)],
          [
            t("history.facts.version"),
            count > 1 ? t("history.facts.oneOf", { name, count }) : name,
          ],
          [t("history.facts.committedTo"), committedTo.join(", ")],
          [t("history.facts.schema"), schemaId !== null && t("common.schema", { id: schemaId })],
          [t("history.facts.added"), amountsText(text, snapshot.added)],
          [t("history.facts.removed"), amountsText(text, snapshot.removed)],
          [t("history.facts.branches"), refsOf("branch")],
          [t("history.facts.tags"), refsOf("tag")],
        ]}
      />
      {!onMain && (
        <p className={styles.note}>
          {holders.length
            ? t("history.facts.onBranch", { branches: holders.join(", ") })
            : t("history.facts.offMain")}
        </p>
      )}
      <p className={styles.links}>
        <ViewLink view="files" search={{ snapshot: id }}>
          {t("history.links.files")}
        </ViewLink>
        <ViewLink view="data" search={{ snapshot: id }}>
          {t("history.links.data")}
        </ViewLink>
        <CommitDiffLink snapshotId={id} className={linkStyles.link} />
        {onMain && id !== table.currentSnapshotId && (
          <ViewLink view="change" search={{ rollback: id }}>
            {t("history.links.rollback")}
          </ViewLink>
        )}
      </p>
    </>
  );
}

export function EventFacts({ history, event }: { history: History; event: TableEvent }) {
  const { t, format } = useText();
  const { kind, timestampMs, from, to } = event;
  const version = event.version === null ? undefined : history.versions[event.version];
  const value = (text: string) => (text ? <code>{text}</code> : t("history.facts.none"));
  let time = format.timestamp(timestampMs);
  if (timestampMs === null) time = t("history.when.unknown");
  else if (!version && kind !== "rollback") time = t("history.when.noLaterThan", { to: time });
  return (
    <>
      <Facts
        facts={[
          [t("history.facts.time"), time],
          [t("history.facts.from"), value(from)],
          [t("history.facts.to"), value(to)],
        ]}
      />
      <p className={styles.note}>{t(`history.events.${kind}Note`)}</p>
      {version && (
        <ViewLink view="files" search={{ version: version.name }}>
          {t("history.links.files")}
        </ViewLink>
      )}
    </>
  );
}
