import { Link, useNavigate, useParams } from "@tanstack/react-router";
import { ChevronDown, ChevronRight, Lock, PanelsTopLeft } from "lucide-react";
import { type KeyboardEvent, useMemo, useRef, useState } from "react";
import { useTableList } from "../../api/tables.ts";
import { useText } from "../../i18n/text.ts";
import { useShortcut } from "../../lib/keyboard.ts";
import { SearchInput } from "../../ui/search-input.tsx";
import { ErrorInPlace, Skeleton } from "../../ui/states.tsx";
import { groupTables, qualifiedName, type TableGroup } from "./table-groups.ts";
import styles from "./table-rail.module.css";
import { useView } from "./views.ts";

/** With more tables than this, only the open table's namespace starts unfolded. */
const UNFOLD_UP_TO = 24;

export function TableRail() {
  const { t } = useText();
  const { tables, error, refetch } = useTableList();
  const { id } = useParams({ strict: false });
  const view = useView();
  const navigate = useNavigate();
  const [query, setQuery] = useState("");
  const input = useRef<HTMLInputElement>(null);
  const groups = useMemo(() => groupTables(tables ?? [], query), [tables, query]);
  useShortcut("/", () => {
    input.current?.focus();
    input.current?.select();
  });

  function openFirstMatch(event: KeyboardEvent) {
    const first = groups[0]?.tables[0];
    if (event.key !== "Enter" || !query || !first) return;
    navigate({ to: `/tables/$id/${view}`, params: { id: first.id } });
  }

  const unfoldAll = query !== "" || (tables?.length ?? 0) <= UNFOLD_UP_TO;
  return (
    <>
      <SearchInput
        ref={input}
        label={t("tables.search")}
        shortcut="/"
        value={query}
        onChange={setQuery}
        onKeyDown={openFirstMatch}
        className={styles.search}
      />
      <nav aria-label={t("tables.title")} className={styles.tables}>
        <p className={styles.heading}>{t("tables.title")}</p>
        {groups.map((group) => (
          // A search must show its matches even in a namespace that the user folded.
          <Namespace
            key={`${group.key} ${query !== ""}`}
            group={group}
            unfolded={unfoldAll || group.tables.some((table) => table.id === id)}
          />
        ))}
        {query && groups.length === 0 && <p className={styles.heading}>{t("common.noMatches")}</p>}
        {error ? (
          <ErrorInPlace error={error} onRetry={refetch} />
        ) : (
          !tables && <Skeleton rows={4} />
        )}
      </nav>
    </>
  );
}

function Namespace({ group, unfolded }: { group: TableGroup; unfolded: boolean }) {
  const { t, format } = useText();
  const view = useView();
  const [toggled, setToggled] = useState<boolean>();
  const isOpen = toggled ?? unfolded;
  const sandbox = t("tables.sandbox");
  const name = group.name || (group.isSandbox ? sandbox : t("tables.noNamespace"));
  return (
    <div>
      <button
        type="button"
        aria-expanded={isOpen}
        onClick={() => setToggled(!isOpen)}
        className={styles.row}
      >
        {isOpen ? <ChevronDown /> : <ChevronRight />}
        <span className={styles.name} title={group.name}>
          {name}
          {group.isSandbox && !name.startsWith(sandbox) && <small> {sandbox}</small>}
        </span>
        <small>{format.count(group.tables.length)}</small>
      </button>
      {isOpen && (
        <ul>
          {group.tables.map((table) => (
            <li key={table.id}>
              <Link
                to={`/tables/$id/${view}`}
                params={{ id: table.id }}
                title={qualifiedName(table)}
                className={styles.row}
              >
                <PanelsTopLeft size={13} />
                <span className={styles.name}>{table.name}</span>
                {!table.writable && <Lock size={12} role="img" aria-label={t("tables.readOnly")} />}
              </Link>
            </li>
          ))}
        </ul>
      )}
    </div>
  );
}
