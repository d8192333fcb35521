import type { Inventory } from "@bergscope/core/shapes";
import { useNavigate } from "@tanstack/react-router";
import { useVirtualizer } from "@tanstack/react-virtual";
import {
  type KeyboardEvent,
  useEffect,
  useEffectEvent,
  useId,
  useLayoutEffect,
  useMemo,
  useRef,
  useState,
} from "react";
import { useSearch } from "../../api/inventory.ts";
import { useText } from "../../i18n/text.ts";
import { useShortcut } from "../../lib/keyboard.ts";
import { useIsPhone } from "../../lib/screen.ts";
import { SearchInput } from "../../ui/search-input.tsx";
import { ErrorInPlace } from "../../ui/states.tsx";
import styles from "./search-box.module.css";
import { SearchLine } from "./search-line.tsx";
import { type Group, type Line, linesOf } from "./search-lines.ts";
import { useHomeSearch } from "./use-home-search.ts";

const LIMITS = { folded: 6, unfolded: 10_000 };
const HEIGHTS = { heading: 32, choice: 37, twoLines: 52 };

/** The text being typed. The URL follows it, and it follows a URL that is changed from outside. */
function useTyped() {
  const [{ q = "" }, set] = useHomeSearch();
  const [state, setState] = useState({ q, typed: q, pending: 0 });
  if (state.q !== q) setState({ ...state, q, typed: state.pending ? state.typed : q });
  async function type(typed: string) {
    setState((last) => ({ ...last, typed, pending: last.pending + 1 }));
    await set({ q: typed || undefined });
    setState((last) => ({ ...last, pending: last.pending - 1 }));
  }
  return [state.typed, type] as const;
}

export function SearchBox({ inventory }: { inventory: Inventory | undefined }) {
  const { t, format } = useText();
  const navigate = useNavigate();
  const id = useId();
  const [typed, type] = useTyped();
  const wanted = typed.trim();
  const [isClosed, setClosed] = useState(true);
  const [picked, setPicked] = useState<{ q: string; key?: string; unfolded?: Group }>();
  const { key, unfolded } = picked?.q === wanted ? picked : {};
  const progress = `${inventory?.revision} ${inventory?.complete} ${inventory?.recent.complete}`;
  const { data, error, refetch } = useSearch(
    wanted,
    LIMITS[unfolded ? "unfolded" : "folded"],
    progress,
  );
  const isOpen = wanted !== "" && !isClosed && Boolean(data || error);
  const lines = useMemo(() => (data ? linesOf(data, unfolded) : []), [data, unfolded]);
  const active = Math.max(
    1,
    lines.findIndex((line) => line.key === key),
  );

  const input = useRef<HTMLInputElement>(null);
  useShortcut("/", () => {
    input.current?.focus();
    input.current?.select();
  });
  const scroller = useRef<HTMLDivElement>(null);
  const choiceHeight = useIsPhone() ? "twoLines" : "choice";
  const list = useVirtualizer({
    getScrollElement: () => scroller.current,
    count: lines.length,
    getItemKey: (index) => `${choiceHeight} ${lines[index]?.key ?? index}`,
    estimateSize: (index) => HEIGHTS[lines[index]?.kind === "heading" ? "heading" : choiceHeight],
    overscan: 10,
  });

  function choose(line: Line | undefined) {
    if (line?.kind === "more") {
      const before = lines[lines.indexOf(line) - 1];
      setPicked({ q: wanted, key: before?.key, unfolded: line.group });
    } else if (line?.kind === "table")
      navigate({ to: "/tables/$id/overview", params: { id: line.table.id } });
    else if (line?.kind === "column") {
      const { tableId, fieldId } = line.column;
      navigate({
        to: "/tables/$id/history",
        params: { id: tableId },
        search: { field: `${fieldId}` },
      });
    }
  }

  // A link or Back that brings a text also brings the keys.
  useLayoutEffect(() => {
    if (wanted) input.current?.focus();
  }, [wanted]);

  // The matches of an earlier text would lead to the wrong table, so Enter waits for its own.
  const [entered, setEntered] = useState<string>();
  const answered = data?.q;
  const onAnswer = useEffectEvent(() => {
    setEntered(undefined);
    if (!isClosed) choose(lines[active]);
  });
  useEffect(() => {
    if (entered === wanted && answered === wanted) onAnswer();
  }, [entered, wanted, answered]);

  function move(by: number) {
    const next = active + (lines[active + by]?.kind === "heading" ? 2 * by : by);
    if (!lines[next]) return;
    setPicked({ q: wanted, key: lines[next].key, unfolded });
    list.scrollToIndex(next === 1 ? 0 : next);
  }

  function onKeyDown(event: KeyboardEvent) {
    const by = { ArrowDown: 1, ArrowUp: -1 }[event.key];
    if (by && isOpen) move(by);
    else if (by) setClosed(false);
    else if (event.key === "Enter" && wanted) setEntered(wanted);
    else if (event.key === "Escape") type("");
    else return;
    event.preventDefault();
  }

  const kind = lines[active]?.kind;
  const counts = data && { read: format.count(data.counts.read), count: data.counts.listed };
  return (
    <search
      className={styles.search}
      onBlur={(event) => setClosed(!event.currentTarget.contains(event.relatedTarget))}
    >
      <SearchInput
        ref={input}
        role="combobox"
        aria-expanded={isOpen && lines.length > 0}
        aria-controls={isOpen ? id : undefined}
        aria-activedescendant={isOpen && kind ? `${id}-${active}` : undefined}
        label={t("home.search.label")}
        shortcut="/"
        value={typed}
        onChange={(text) => {
          setClosed(false);
          setEntered(undefined);
          scroller.current?.scrollTo({ top: 0 });
          type(text);
        }}
        onFocus={() => setClosed(false)}
        onKeyDown={onKeyDown}
        className={styles.input}
      />
      {isOpen && (
        <div className={styles.results} tabIndex={-1}>
          {error && <ErrorInPlace error={error} onRetry={refetch} />}
          <div
            ref={scroller}
            id={id}
            role="listbox"
            aria-label={t("home.search.results")}
            hidden={!lines.length}
            tabIndex={-1}
            onMouseDown={(event) => event.preventDefault()}
            className={styles.lines}
          >
            <div role="presentation" style={{ height: list.getTotalSize() }}>
              {list.getVirtualItems().map(({ index, start, size }) => {
                const line = lines[index];
                const choice = line?.kind !== "heading" && {
                  role: "option",
                  "aria-selected": index === active,
                  onClick: () => choose(line),
                };
                return (
                  line && (
                    <div
                      key={line.key}
                      id={`${id}-${index}`}
                      role="presentation"
                      {...choice}
                      style={{ top: start, height: size }}
                    >
                      <SearchLine
                        line={line}
                        wanted={data?.q ?? ""}
                        isUnfolded={line.kind === "more" && line.group === unfolded}
                      />
                    </div>
                  )
                );
              })}
            </div>
          </div>
          {data && counts && (
            <footer>
              <span role="status">
                {!lines.length && `${t("common.noMatches")} `}
                {t("home.search.searched", counts)} {!data.complete && t("home.search.mayFollow")}
                {data.complete && data.problems.length > 0 && t("home.search.unlisted")}
              </span>
              {(kind === "table" || kind === "column") && (
                <span className={styles.key}>{t(`home.search.enter.${kind}`)}</span>
              )}
            </footer>
          )}
        </div>
      )}
    </search>
  );
}
