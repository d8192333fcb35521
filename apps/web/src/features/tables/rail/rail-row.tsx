import { Link } from "@tanstack/react-router";
import { ChevronDown, ChevronRight, Database, Lock, PanelsTopLeft } from "lucide-react";
import { useEffect } from "react";
import type { PageAddress } from "../../../api/sources.ts";
import { useText } from "../../../i18n/text.ts";
import { qualifiedName } from "../../../table/name.ts";
import { ErrorInPlace } from "../../../ui/states.tsx";
import { useView } from "../views.ts";
import type { RailRow } from "./rail-rows.ts";
import styles from "./table-rail.module.css";

interface RowProps {
  row: RailRow;
  onToggle: (key: string, isOpen: boolean) => void;
  /** Called for an unread page as it nears the view. */
  onRead: (address: PageAddress) => void;
}

/** A catalog that was opened by its address is named by it, and the rail is narrow. */
const brief = (name: string) => name.replace(/^https?:\/\//i, "");

function GroupLabel({ row: { group, catalog } }: { row: RailRow & { kind: "group" } }) {
  const { t, format } = useText();
  const sandbox = t("tables.sandbox");
  const name = group.name || (group.isSandbox ? sandbox : t("tables.noNamespace"));
  const note = catalog
    ? brief(catalog.name)
    : group.isSandbox && !name.startsWith(sandbox) && sandbox;
  return (
    <>
      <span className={styles.name} title={group.name}>
        {name}
        {note && <small> {note}</small>}
      </span>
      <small>{format.count(group.tables.length)}</small>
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
      return <ErrorInPlace error={row.problem} onRetry={row.retry} />;
    case "unread":
    case "empty":
      return (
        <p className={styles.remark}>
          {t(row.kind === "empty" ? "sources.empty" : "sources.listing")}
        </p>
      );
    case "table":
      return (
        <Link
          to={`/tables/$id/${view}`}
          params={{ id: row.table.id }}
          title={qualifiedName(row.table)}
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
          {row.kind === "group" ? (
            <GroupLabel row={row} />
          ) : (
            <span className={styles.name} title={row.name}>
              {row.kind === "catalog" ? brief(row.name) : row.name}
            </span>
          )}
          {row.kind === "catalog" && <Database size={12} />}
        </button>
      );
  }
}
