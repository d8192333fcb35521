import { fullName, shownCatalog } from "@bergscope/core/pure";
import { Link } from "@tanstack/react-router";
import { ChevronDown, ChevronRight, Lock, PanelsTopLeft } from "lucide-react";
import { useEffect } from "react";
import type { PageAddress } from "../../../api/sources.ts";
import { ProblemText } from "../../../i18n/problem.ts";
import { hasText, useText } from "../../../i18n/text.ts";
import { ErrorInPlace } from "../../../ui/states.tsx";
import { REMARKS } from "../remarks.ts";
import { useView } from "../views.ts";
import { OpenByName } from "./open-by-name.tsx";
import type { RailRow } from "./rail-rows.ts";
import styles from "./table-rail.module.css";

interface RowProps {
  row: RailRow;
  onToggle: (key: string, isOpen: boolean) => void;
  /** Called for an unread page as it nears the view. */
  onRead: (address: PageAddress) => void;
}

function GroupLabel({ row }: { row: RailRow & { kind: "catalog" | "namespace" } }) {
  const { t, format } = useText();
  const { kind, name, source, location, count } = row;
  return (
    <>
      <span className={styles.name} data-kind={kind} title={location ?? name}>
        {shownCatalog(name)}
        {source && source !== name && (
          <small>
            {" "}
            {hasText("tables.sources", source) ? t(`tables.sources.${source}`) : source}
          </small>
        )}
      </span>
      {count !== undefined && <small>{format.count(count)}</small>}
    </>
  );
}

export function Row({ row, onToggle, onRead }: RowProps) {
  const { t } = useText();
  const view = useView();
  useEffect(() => {
    if (row.kind === "unread") onRead(row.address);
  }, [row, onRead]);

  switch (row.kind) {
    case "problem":
      return "code" in row.problem && REMARKS.has(row.problem.code) ? (
        <p role="status" className={styles.skipped}>
          <ProblemText problem={row.problem} />
        </p>
      ) : (
        <ErrorInPlace error={row.problem} onRetry={row.retry} />
      );
    case "byName":
      return <OpenByName row={row} onToggle={onToggle} />;
    case "unread":
    case "empty":
    case "partial":
      return (
        <p className={styles.remark}>
          {t(row.kind === "unread" ? "sources.listing" : `sources.${row.kind}`)}
        </p>
      );
    case "table":
      return (
        <Link
          to={`/tables/$id/${view}`}
          params={{ id: row.table.id }}
          title={fullName(row.table)}
          className={styles.row}
        >
          <PanelsTopLeft size={13} />
          <span className={styles.name}>{row.table.name}</span>
          {!row.table.writable && <Lock size={12} role="img" aria-label={t("tables.readOnly")} />}
        </Link>
      );
    default:
      return (
        <button
          type="button"
          aria-expanded={row.isOpen}
          onClick={() => onToggle(row.key, !row.isOpen)}
          className={styles.row}
        >
          {row.isOpen ? <ChevronDown /> : <ChevronRight />}
          <GroupLabel row={row} />
        </button>
      );
  }
}
