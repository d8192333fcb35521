import { type ReactNode, useEffect, useMemo, useRef, useState } from "react";
import { useText } from "../../../i18n/text.ts";
import { useTable } from "../../../table/current-table.ts";
import { Button } from "../../../ui/button.tsx";
import { dayOf } from "../wording.ts";
import { type Entry, folded } from "./entries.ts";
import { EntryRow, FoldRow } from "./entry-row.tsx";
import styles from "./list.module.css";
import type { ListView } from "./stage-changes.tsx";

const PAGE = 30;
/** How many of a fold's commits one tap shows. */
const UNFOLDED = 20;

interface VersionListProps extends ListView {
  entries: readonly Entry[];
  onColumns: () => void;
  /** What follows the oldest entry. */
  children?: ReactNode;
}

/** Entries under their days. A page of lines is drawn at first, around the commit of a link. */
export function VersionList({ entries, children, ...view }: VersionListProps) {
  const text = useText();
  const { t } = text;
  const { refs } = useTable();
  const { commitId, chooseCommit } = view.selection;
  const [unfolded, setUnfolded] = useState<readonly string[]>([]);
  const [range, setRange] = useState({ start: 0, end: PAGE });
  const [chosen, setChosen] = useState(
    () => entries.find((entry) => entry.kind === "stage" && entry.index > 0)?.key,
  );
  const rows = useMemo(() => {
    const heads = refs.map(({ snapshotId }) => snapshotId);
    return folded(entries, new Set([...unfolded, ...heads, commitId ?? ""]));
  }, [entries, unfolded, refs, commitId]);

  const linkedAt = rows.findIndex(({ key }) => key === commitId);
  if (commitId && linkedAt >= 0 && !unfolded.includes(commitId))
    setUnfolded([...unfolded, commitId]);
  if (linkedAt >= 0 && (linkedAt < range.start || linkedAt >= range.end)) {
    const start = Math.max(linkedAt - 2, 0);
    setRange({ start, end: start + PAGE });
  }
  const openKey = linkedAt < 0 ? chosen : commitId;
  const linked = useRef<HTMLLIElement>(null);
  useEffect(() => {
    if (commitId) linked.current?.scrollIntoView({ block: "nearest" });
  }, [commitId]);

  function toggle({ kind, key }: Entry) {
    const next = key === openKey ? undefined : key;
    setChosen(kind === "snapshot" ? undefined : next);
    chooseCommit(kind === "snapshot" ? next : undefined);
  }

  function unfold(run: readonly Entry[]) {
    setUnfolded([...unfolded, ...run.slice(0, UNFOLDED).map(({ key }) => key)]);
    setRange({ ...range, end: range.end + Math.min(run.length, UNFOLDED + 2) });
  }

  let day: string | undefined;
  const lines = rows.slice(range.start, range.end).map((row) => {
    const first = row.kind === "fold" ? row.entries[0] : row;
    const before = day;
    // A fold tells its own days.
    if (first && (row === first || !day)) day = dayOf(text, first);
    return (
      <li key={first?.key} ref={row.key === commitId ? linked : undefined}>
        {day !== before && <h3>{day}</h3>}
        {row.kind === "fold" ? (
          <FoldRow fold={row} onOpen={() => unfold(row.entries)} />
        ) : (
          <EntryRow
            {...view}
            entry={row}
            refs={refs.length > 1 ? refs.filter(({ snapshotId }) => snapshotId === row.key) : []}
            isOpen={row.key === openKey}
            onToggle={() => toggle(row)}
          />
        )}
      </li>
    );
  });
  const later = () => setRange({ ...range, start: Math.max(range.start - PAGE, 0) });
  const earlier = () => setRange({ ...range, end: range.end + PAGE });
  return (
    <>
      {range.start > 0 && (
        <Button className={styles.more} onPress={later}>
          {t("history.list.later")}
        </Button>
      )}
      <ol aria-label={t("history.list.versions")} className={styles.versions}>
        {lines}
      </ol>
      {range.end < rows.length ? (
        <Button className={styles.more} onPress={earlier}>
          {t("history.list.earlier")}
        </Button>
      ) : (
        children
      )}
    </>
  );
}
