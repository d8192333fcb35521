import { Link, useMatch, useNavigate, useParams } from "@tanstack/react-router";
import { useVirtualizer } from "@tanstack/react-virtual";
import { RotateCw, Search } from "lucide-react";
import { type CSSProperties, type KeyboardEvent, useEffect, useRef, useState } from "react";
import { flushSync } from "react-dom";
import { refreshListings } from "../../../api/sources.ts";
import { refreshTable } from "../../../api/tables.ts";
import { useText } from "../../../i18n/text.ts";
import { useShortcut } from "../../../lib/keyboard.ts";
import { useSize } from "../../../lib/use-size.ts";
import { setRailHidden } from "../../../shell/rail-state.ts";
import { Button, IconButton } from "../../../ui/button.tsx";
import { SearchInput } from "../../../ui/search-input.tsx";
import { Skeleton } from "../../../ui/states.tsx";
import { useView } from "../views.ts";
import { Row } from "./rail-row.tsx";
import styles from "./table-rail.module.css";
import { useRailRows } from "./use-rail-rows.ts";

/** Until a row is measured. */
const ROW_HEIGHT = 28;

export function TableRail() {
  const { t } = useText();
  const { id } = useParams({ strict: false });
  const view = useView();
  const navigate = useNavigate();
  const [query, setQuery] = useState("");
  const [isStopped, setStopped] = useState(false);
  if (isStopped && !query) setStopped(false);
  const { rows, read, toggle, isLoading, search } = useRailRows(query.trim(), id, isStopped);
  const input = useRef<HTMLInputElement>(null);
  const [isAsked, setAsked] = useState(false);
  function openSearch() {
    flushSync(() => {
      setRailHidden(false);
      setAsked(true);
    });
    input.current?.focus();
    input.current?.select();
  }
  // Home has a search of its own.
  useShortcut("/", openSearch, !useMatch({ from: "/", shouldThrow: false }));

  const scroller = useRef<HTMLElement>(null);
  const list = useVirtualizer({
    getScrollElement: () => scroller.current,
    count: rows.length,
    estimateSize: () => ROW_HEIGHT,
    getItemKey: (index) => rows[index]?.key ?? index,
    overscan: 20,
  });

  // Once for each table, and again if the list shrinks. Else it stays where the user scrolls it.
  const revealed = useRef<{ id?: string; height: number }>(undefined);
  const current = query ? -1 : rows.findIndex(({ key }) => key === id);
  const { height } = useSize(scroller);
  useEffect(() => {
    if (query) revealed.current = undefined;
    // The list grows as its rows arrive, and the virtualizer learns of that a frame later.
    const isMeasured = height > 0 && list.scrollRect?.height === scroller.current?.offsetHeight;
    if (current < 0 || !isMeasured) return;
    const last = revealed.current;
    revealed.current = { id, height };
    if (!last || last.id !== id || height < last.height) list.scrollToIndex(current);
  }, [list, current, id, query, height]);

  function type(text: string) {
    setQuery(text);
    scroller.current?.scrollTo({ top: 0 });
  }

  function onKeyDown(event: KeyboardEvent) {
    if (event.key === "Escape" && !query) setAsked(false);
    const first = rows.find((row) => row.kind === "table");
    if (event.key !== "Enter" || !query || !first) return;
    navigate({ to: `/tables/$id/${view}`, params: { id: first.key } });
  }

  const isSearching = search !== undefined && !search.isOver;
  return (
    <>
      <p className={styles.heading} data-first>
        <span>{t("tables.title")}</span>
        <IconButton icon={Search} label={t("tables.search")} onPress={openSearch} />
        <IconButton
          icon={RotateCw}
          label={t("tables.refresh")}
          onPress={() => Promise.all([refreshListings(), id && refreshTable(id)])}
        />
      </p>
      {isAsked && (
        <SearchInput
          ref={input}
          label={t("tables.search")}
          value={query}
          onChange={type}
          onKeyDown={onKeyDown}
          className={styles.search}
        />
      )}
      {query.trim() && (
        <Link to="/" search={{ q: query.trim() }} className={styles.wider}>
          {t("home.search.inColumns")}
        </Link>
      )}
      {search && (
        <div className={styles.progress}>
          <span role="status">
            {t(isSearching && !isStopped ? "sources.searching" : "sources.searched", {
              count: search.count,
            })}
          </span>
          {isSearching && (
            <Button variant="link" onPress={() => setStopped(!isStopped)}>
              {t(isStopped ? "sources.goOn" : "sources.stop")}
            </Button>
          )}
        </div>
      )}
      <nav ref={scroller} aria-label={t("tables.title")} className={styles.tables}>
        <ul className={styles.list} style={{ height: list.getTotalSize() }}>
          {list.getVirtualItems().map(({ index, start }) => {
            const row = rows[index];
            const style = { top: start, "--depth": row?.depth } as CSSProperties;
            return (
              row && (
                <li key={row.key} ref={list.measureElement} data-index={index} style={style}>
                  <Row row={row} onToggle={toggle} onRead={read} />
                </li>
              )
            );
          })}
        </ul>
        {query && rows.length === 0 && !isSearching && (
          <p className={styles.heading}>{t("common.noMatches")}</p>
        )}
        {isLoading && <Skeleton rows={4} />}
      </nav>
    </>
  );
}
