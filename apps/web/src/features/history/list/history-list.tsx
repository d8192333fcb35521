import type { History, SnapshotInfo } from "@bergscope/core/shapes";
import { GitBranch, Search, X } from "lucide-react";
import { type ReactNode, useMemo, useState } from "react";
import type { CensusRead } from "../../../api/columns.ts";
import { useText } from "../../../i18n/text.ts";
import { useTable } from "../../../table/current-table.ts";
import { IconButton } from "../../../ui/button.tsx";
import { SearchInput } from "../../../ui/search-input.tsx";
import { Segmented } from "../../../ui/segmented.tsx";
import { Select } from "../../../ui/select.tsx";
import { Empty, Notice } from "../../../ui/states.tsx";
import { Toolbar } from "../../../ui/toolbar.tsx";
import { CountNotices } from "../history-notices.tsx";
import { matcherFor } from "../lanes.ts";
import type { Selection } from "../use-selection.ts";
import { storedById } from "../wording.ts";
import { WriterNotices } from "../writer-notices.tsx";
import { ColumnList } from "./column-list.tsx";
import { entriesOf, onBranch } from "./entries.ts";
import { entryMatcher } from "./entry-words.ts";
import styles from "./list.module.css";
import { VersionList } from "./version-list.tsx";

const FILTERS = ["all", "changed"] as const;
/** No branch has an empty name. */
const EVERY_BRANCH = "";

export interface HistoryListProps {
  history: History;
  snapshots: readonly SnapshotInfo[];
  census: CensusRead;
  selection: Selection;
  /** What follows the oldest version. */
  end: ReactNode;
  save: ReactNode;
}

function BranchPicker({ snapshots, selection, branch }: HistoryListProps & { branch?: string }) {
  const { t } = useText();
  const names = useTable().refs.flatMap(({ name, type }) => (type === "branch" ? name : []));
  const options = names.map((id) => ({ id, text: id }));
  if (names.length !== 1 || snapshots.some(({ onMain }) => !onMain)) {
    options.unshift({ id: EVERY_BRANCH, text: t("history.list.everyBranch") });
  }
  const value = branch ?? options[0]?.id;
  return (
    <Select
      label={t("history.list.branch")}
      {...{ options, value }}
      onChange={(name) => selection.setBranch(name || undefined)}
    >
      <span className={styles.branch}>
        <GitBranch size={12} /> {value || t("history.list.any")}
      </span>
    </Select>
  );
}

/** The versions, newest first. A search lists the columns too, and at first all of them. */
export function HistoryList(props: HistoryListProps) {
  const { history, snapshots, census, selection, end, save } = props;
  const { t } = useText();
  const { refs } = useTable();
  const [query, setQuery] = useState<string>();
  const stored = useMemo(() => storedById(census.data), [census.data]);
  const all = useMemo(() => entriesOf(history, snapshots), [history, snapshots]);
  const show = selection.show === "changed" ? "changed" : "all";
  const branch = refs.find(({ name, type }) => type === "branch" && name === selection.branch);
  const entries = useMemo(() => {
    if (query !== undefined) return query.trim() ? all.filter(entryMatcher(query, refs)) : [];
    if (show === "changed") return all.filter(({ kind }) => kind === "stage");
    return branch ? all.filter(onBranch(branch.name, branch.snapshotId, snapshots)) : all;
  }, [all, query, refs, show, branch, snapshots]);

  const view = { history, selection, stored };
  const list = { ...view, entries, onColumns: () => setQuery("") };
  if (query !== undefined) {
    const fields = history.fields.filter(matcherFor(query));
    return (
      <>
        <Toolbar className={styles.bar}>
          <SearchInput
            className={styles.search}
            label={t("history.list.query")}
            value={query}
            onChange={setQuery}
          />
          {save}
          <IconButton icon={X} label={t("common.close")} onPress={() => setQuery(undefined)} />
        </Toolbar>
        <div key="found" className={styles.page}>
          {fields.length > 0 && <ColumnList key={`columns ${query}`} {...view} fields={fields} />}
          {entries.length > 0 && <VersionList key={query} {...list} />}
          {fields.length + entries.length === 0 && <Empty>{t("common.noMatches")}</Empty>}
        </div>
      </>
    );
  }
  const { commitId } = selection;
  return (
    <>
      <Toolbar className={styles.bar}>
        <Segmented
          label={t("history.list.filter")}
          options={FILTERS.map((id) => ({ id, text: t(`history.list.filters.${id}`) }))}
          value={show}
          onChange={selection.setShow}
        />
        <div className={styles.picker}>
          <BranchPicker {...props} branch={branch?.name} />
        </div>
        <IconButton
          variant="outline"
          icon={Search}
          label={t("history.list.search")}
          onPress={list.onColumns}
        />
      </Toolbar>
      <div key={`${show} ${branch?.name}`} className={styles.page}>
        {commitId && !snapshots.some(({ id }) => id === commitId) && (
          <Notice banner tone="warn">
            {t("history.list.noSnapshot", { id: commitId })}
          </Notice>
        )}
        <WriterNotices history={history} />
        <CountNotices census={census} />
        <VersionList {...list}>{end}</VersionList>
      </div>
    </>
  );
}
