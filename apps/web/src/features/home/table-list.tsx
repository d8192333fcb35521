import { withoutDemo } from "@bergscope/core/pure";
import type { Inventory } from "@bergscope/core/shapes";
import { useVirtualizer } from "@tanstack/react-virtual";
import { ArrowDown, ArrowUp, X } from "lucide-react";
import { type RefObject, useEffect, useMemo, useRef } from "react";
import { OpenTable } from "#host/parts";
import { hasText, useText } from "../../i18n/text.ts";
import { healthTitle } from "../../table/health-words.tsx";
import { Button } from "../../ui/button.tsx";
import { Segmented } from "../../ui/segmented.tsx";
import { Select } from "../../ui/select.tsx";
import { Empty } from "../../ui/states.tsx";
import { Toolbar } from "../../ui/toolbar.tsx";
import styles from "./table-list.module.css";
import {
  COLUMNS,
  catalogKey,
  catalogLabels,
  hasFinding,
  orderOf,
  sortAfter,
  sortTables,
} from "./table-order.ts";
import { TableRow } from "./table-row.tsx";
import { useHeld } from "./use-held.ts";
import { useHomeSearch } from "./use-home-search.ts";

const ROW_HEIGHT = 36;
const ALL = "all";
/** In characters. */
const SIDE_BY_SIDE = 48;

/** So that Back finds the list where it was left. */
const lastPlace = { view: "", top: 0 };

function Filters({ tables }: Pick<Inventory, "tables">) {
  const text = useText();
  const { t } = text;
  const [{ catalog = ALL, finding }, set] = useHomeSearch();
  const catalogs = useMemo(() => catalogLabels(tables), [tables]);
  const options = [[ALL, t("home.tables.all")] as const, ...catalogs].map(([id, name]) => ({
    id,
    text: name,
  }));
  const Choice =
    options.map((each) => each.text).join("   ").length > SIDE_BY_SIDE ? Select : Segmented;
  const unreadable = finding === "unreadable" ? t("home.findings.unreadable") : finding;
  return (
    <>
      {finding && (
        <Button icon={X} onPress={() => set({ finding: undefined })}>
          {t("home.tables.only", {
            finding: hasText("health.titles", finding)
              ? healthTitle(finding, text)
              : `${unreadable}`,
          })}
        </Button>
      )}
      {(catalogs.length > 1 || catalog !== ALL) && (
        <Choice
          label={t("home.tables.catalog")}
          options={options}
          value={catalog}
          onChange={(id) => set({ catalog: id === ALL ? undefined : id })}
        />
      )}
    </>
  );
}

interface Props {
  inventory: Inventory;
  now: number;
  /** Is given the ids of the visible tables that are not read yet. */
  urgent: RefObject<string[]>;
}

export function TableList({ inventory: { tables, complete }, now, urgent }: Props) {
  const { t, format } = useText();
  const [{ sort, catalog, finding }, set] = useHomeSearch();
  const order = orderOf(sort);
  const sorted = useMemo(() => {
    const kept = (finding ? withoutDemo(tables, (table) => table) : tables).filter(
      (each) =>
        (!catalog || catalogKey(each) === catalog) && (!finding || hasFinding(each, finding)),
    );
    return sortTables(kept, orderOf(sort));
  }, [tables, sort, catalog, finding]);
  const view = `${sort} ${catalog} ${finding}`;
  const [rows, holding, isHeld] = useHeld(sorted, !complete, view);
  // Rows that hold their places still fill in.
  const byId = useMemo(() => new Map(tables.map((table) => [table.id, table])), [tables]);

  const scroller = useRef<HTMLDivElement>(null);
  const list = useVirtualizer({
    getScrollElement: () => scroller.current,
    count: rows.length,
    estimateSize: () => ROW_HEIGHT,
    overscan: 8,
  });
  const items = list.getVirtualItems();
  const shown = items.flatMap(({ index }) => {
    const table = byId.get(rows[index]?.id ?? "");
    return table ? { table, index } : [];
  });
  useEffect(() => {
    urgent.current = shown.flatMap(({ table }) => (table.summary || table.problem ? [] : table.id));
  });
  useEffect(() => {
    scroller.current?.scrollTo({ top: lastPlace.view === view ? lastPlace.top : 0 });
  }, [view]);

  const unread = sorted.filter(({ summary, problem }) => !summary && !problem).length;
  const count = format.count(sorted.length);
  const Arrow = order.isDescending ? ArrowDown : ArrowUp;
  const direction = order.isDescending ? "descending" : "ascending";
  const padding = {
    paddingTop: items[0]?.start ?? 0,
    paddingBottom: list.getTotalSize() - (items.at(-1)?.end ?? 0),
  };
  return (
    <section aria-label={t("tables.title")} className={styles.list}>
      <Toolbar
        title={t("tables.title")}
        caption={
          isHeld
            ? `${count} · ${t("home.held")}`
            : unread && order.column !== "name"
              ? t("home.tables.unreadLast", { total: count, count: unread })
              : count
        }
        end={<Filters tables={tables} />}
      />
      <div
        ref={scroller}
        onScroll={({ currentTarget }) =>
          Object.assign(lastPlace, { view, top: currentTarget.scrollTop })
        }
        className={styles.scroller}
      >
        <table aria-label={t("tables.title")} aria-rowcount={rows.length + 1}>
          <thead>
            <tr aria-rowindex={1}>
              {COLUMNS.map((column) => (
                <th
                  key={column}
                  scope="col"
                  aria-sort={column === order.column ? direction : undefined}
                >
                  <button type="button" onClick={() => set({ sort: sortAfter(order, column) })}>
                    {column === order.column && <Arrow size={12} />}
                    {t(`home.tables.columns.${column}`)}
                  </button>
                </th>
              ))}
            </tr>
          </thead>
          <tbody style={padding} {...holding}>
            {shown.map((row) => (
              <TableRow key={row.table.id} {...row} now={now} />
            ))}
          </tbody>
        </table>
        {complete && !tables.length && <Empty action={<OpenTable />}>{t("tables.none")}</Empty>}
        {complete && tables.length > 0 && !rows.length && <Empty>{t("common.noMatches")}</Empty>}
      </div>
    </section>
  );
}
