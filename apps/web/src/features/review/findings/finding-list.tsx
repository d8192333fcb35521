import { type ReviewEntry, type ReviewLevel, shownCatalog } from "@bergscope/core/pure";
import { ChevronDown, ChevronRight, Table2 } from "lucide-react";
import { type KeyboardEvent, memo, type RefObject, useState } from "react";
import { useText } from "../../../i18n/text.ts";
import { Empty } from "../../../ui/states.tsx";
import { Level } from "../levels.tsx";
import type { ScriptHandle } from "../script/script-editor.tsx";
import type { Reviewed } from "../use-review.ts";
import { FindingRow } from "./finding-row.tsx";
import styles from "./findings.module.css";

/** With more findings than this, each table's safe ones fold. */
const MAX_UNFOLDED = 30;

/** Among the rows, the arrows move the focus and the selection together. */
function moveByKey(event: KeyboardEvent<HTMLElement>) {
  const rows = [...event.currentTarget.querySelectorAll<HTMLElement>("[data-row]")];
  const at = event.target instanceof HTMLElement ? rows.indexOf(event.target) : -1;
  const targets: Record<string, number> = {
    ArrowUp: at - 1,
    ArrowDown: at + 1,
    Home: 0,
    End: rows.length - 1,
  };
  const row = rows[targets[event.key] ?? -1];
  if (at < 0 || !row) return;
  event.preventDefault();
  row.focus();
  if (row.matches("[data-row=entry][aria-expanded=false]")) row.click();
}

interface ListProps {
  reviewed: Reviewed;
  isStale: boolean;
  filter: ReviewLevel | undefined;
  selected: number | undefined;
  editor: RefObject<ScriptHandle | null>;
}

interface GroupProps extends ListProps {
  name: string[] | undefined;
  entries: ReviewEntry[];
}

function Group({ name, entries, reviewed, isStale, filter, selected, editor }: GroupProps) {
  const { t } = useText();
  const [isOpen, setOpen] = useState(false);
  const safe = entries.filter(({ level }) => level === "safe").length;
  const folds = !filter && reviewed.entries.length > MAX_UNFOLDED && safe > 1;
  const shown = entries.filter(
    ({ level, index }) => !folds || isOpen || level !== "safe" || index === selected,
  );
  const Chevron = isOpen ? ChevronDown : ChevronRight;
  const places = name?.slice(0, -1).map((part, at) => `${at ? part : shownCatalog(part)} / `);
  return (
    <>
      <h3 className={styles.table}>
        {name && <Table2 size={13} />}
        <span>
          {places?.join("")}
          {name ? <strong>{name.at(-1)}</strong> : t("review.noTable")}
        </span>
      </h3>
      <ul>
        {folds && (
          <li className={styles.item}>
            <button
              type="button"
              data-row="fold"
              aria-expanded={isOpen}
              className={styles.row}
              onClick={() => setOpen(!isOpen)}
            >
              <Level level="safe" /> <span className={styles.chip} />
              <span className={styles.folded}>{t("review.statements", { count: safe })}</span>{" "}
              <span className={styles.lines}>{t(isOpen ? "review.fold" : "review.unfold")}</span>
              <Chevron size={13} />
            </button>
          </li>
        )}
        {shown.map((entry) => (
          <FindingRow
            key={entry.index}
            {...{ entry, reviewed, editor }}
            isOpen={entry.index === selected}
            isStale={isStale && entry.index === selected}
          />
        ))}
      </ul>
    </>
  );
}

/** By table, in the order in which the script comes to them. The selected one passes any filter. */
export const FindingList = memo(function FindingList(props: ListProps) {
  const { t } = useText();
  const { reviewed, filter, selected } = props;
  const groups = new Map<number | null, ReviewEntry[]>();
  for (const entry of reviewed.entries) {
    if (filter && entry.level !== filter && entry.index !== selected) continue;
    const group = groups.get(entry.statement.table) ?? [];
    groups.set(entry.statement.table, group);
    group.push(entry);
  }
  if (groups.size === 0)
    return <Empty>{t(reviewed.entries.length ? "review.noneOfLevel" : "review.none")}</Empty>;
  return (
    // biome-ignore lint/a11y/noStaticElementInteractions: the keys are those of the buttons inside
    <div className={styles.list} onKeyDown={moveByKey}>
      {[...groups].map(([table, entries]) => (
        <Group
          key={table}
          {...props}
          name={reviewed.review.tables[table ?? -1]?.name}
          entries={entries}
        />
      ))}
    </div>
  );
});
