import { pathLabel, shownParts } from "@bergscope/core/pure";
import type { Difference, Inventory, RecentChange, Stage } from "@bergscope/core/shapes";
import { Link } from "@tanstack/react-router";
import { ArrowLeft, ArrowRight } from "lucide-react";
import { useMemo } from "react";
import { useText } from "../../i18n/text.ts";
import { FieldChip } from "../../ui/field-chip.tsx";
import { ChangeGlyph } from "../../ui/glyphs.tsx";
import { Empty, Notice, ProblemList, Skeleton } from "../../ui/states.tsx";
import { Toolbar } from "../../ui/toolbar.tsx";
import styles from "./home.module.css";
import { TableName } from "./table-name.tsx";
import { dayNumber, dayText } from "./times.ts";
import { useHeld } from "./use-held.ts";

const FromTo = ({ from, to }: { from: string; to: string }) => (
  <>
    <code data-quiet>{from}</code> → <code>{to}</code>
  </>
);

function DifferenceText({ kind, path, from, to }: Difference) {
  const name = pathLabel(path);
  if (kind === "dropped")
    return (
      <s>
        <code data-quiet>{name}</code>
      </s>
    );
  if (kind === "renamed")
    return <FromTo from={pathLabel([...path.slice(0, -1), from ?? ""])} to={name} />;
  const isOfType = kind === "widened" || kind === "narrowed" || kind === "retyped";
  return (
    <>
      <code>{name}</code> {kind === "added" && <code data-quiet>{to}</code>}
      {isOfType && <FromTo from={from ?? ""} to={to ?? ""} />}
    </>
  );
}

function What({ change }: { change: RecentChange }) {
  const { t } = useText();
  if (change.kind !== "schema") {
    const none = t(`home.changes.none.${change.kind}`);
    return (
      <>
        <span className={styles.kind}>
          <ChangeGlyph kind={change.kind} /> {t(`home.changes.kinds.${change.kind}`)}
        </span>
        <span className={styles.detail}>
          <FromTo from={change.from || none} to={change.to || none} />
        </span>
      </>
    );
  }
  const [first] = change.differences;
  return (
    first && (
      <>
        <span className={styles.kind}>
          <ChangeGlyph kind={first.kind} /> {t(`common.differences.${first.kind}`)}
        </span>
        <span className={styles.details}>
          <span className={styles.detail}>
            <FieldChip id={first.fieldId} /> <DifferenceText {...first} />
          </span>
          {change.count > 1 && (
            <small>{t("common.moreProblems", { count: change.count - 1 })}</small>
          )}
        </span>
      </>
    )
  );
}

const keyOf = ({ schemaId, latestMs }: Stage) => `${schemaId}@${latestMs ?? ""}`;

/** A schema change opens as a comparison in History, and any other as its metadata file. */
function linkOf(change: RecentChange) {
  const params = { id: change.tableId };
  if (change.kind === "schema") {
    const search = { a: keyOf(change.from), b: keyOf(change.to) };
    return { to: "/tables/$id/history", params, search } as const;
  }
  return change.version
    ? ({ to: "/tables/$id/files", params, search: { version: change.version } } as const)
    : ({ to: "/tables/$id/history", params } as const);
}

function byDay(changes: RecentChange[]): [number, RecentChange[]][] {
  const days = new Map<number, RecentChange[]>();
  for (const change of changes) {
    const day = dayNumber(change.timestampMs);
    if (!days.get(day)?.push(change)) days.set(day, [change]);
  }
  return [...days];
}

interface Props {
  inventory: Inventory;
  now: number;
  isAll: boolean;
  limit: number;
}

export function RecentChanges({ inventory: { recent, tables }, now, isAll, limit }: Props) {
  const text = useText();
  const { t, format } = text;
  const [changes, holding, isHeld] = useHeld(recent.changes, !recent.complete, `${isAll}`);
  const byId = useMemo(() => new Map(tables.map((table) => [table.id, table])), [tables]);
  const toggle = (
    <Link to="/" search={{ show: isAll ? undefined : "changes" }} className={styles.more}>
      {isAll && <ArrowLeft size={12} />}
      {t(isAll ? "home.changes.back" : "home.changes.all")}
      {!isAll && <ArrowRight size={12} />}
    </Link>
  );

  function row(change: RecentChange) {
    const { tableId, kind, timestampMs, version } = change;
    const table = byId.get(tableId);
    const time = format.clock(timestampMs).replace(" UTC", "");
    const when = format.timestamp(timestampMs);
    const step = kind === "schema" ? keyOf(change.to) : change.to;
    return (
      <li key={`${tableId} ${kind} ${timestampMs} ${step}`}>
        <Link {...linkOf(change)} className={styles.change}>
          <time title={version ? when : t("home.changes.inexact", { time: when })}>
            {version ? time : t("home.changes.by", { time })}
          </time>
          <TableName parts={table ? shownParts(table) : [tableId]} />
          <What change={change} />
        </Link>
      </li>
    );
  }

  return (
    <section aria-label={t("home.changes.title")} className={styles.panel}>
      <Toolbar
        title={t("home.changes.title")}
        caption={t(isHeld ? "home.held" : recent.complete ? "home.changes.caption" : "home.soFar")}
        end={toggle}
      />
      {recent.problems.length > 0 && (
        <Notice tone="warn" banner>
          {t("home.changes.missing")} <ProblemList problems={recent.problems} />
        </Notice>
      )}
      <div className={styles.scroll} {...holding}>
        {byDay(changes).map(([day, own]) => (
          <div key={day} className={styles.day}>
            <h3>{dayText(own[0]?.timestampMs ?? now, now, text)}</h3>
            <ul>{own.map(row)}</ul>
          </div>
        ))}
        {changes.length > 0 && (isAll || changes.length < limit) && (
          <p className={styles.remark}>
            {changes.length >= limit
              ? t("home.changes.cut", { count: limit })
              : t("home.changes.undated")}
          </p>
        )}
        {!changes.length &&
          (recent.complete ? <Empty>{t("home.changes.empty")}</Empty> : <Skeleton rows={4} />)}
      </div>
    </section>
  );
}
