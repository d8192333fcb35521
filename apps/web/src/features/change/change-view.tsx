import { getRouteApi } from "@tanstack/react-router";
import { useState } from "react";
import { FEW_ROWS, MORE_ROWS } from "../../api/changes.ts";
import { useShortcut } from "../../lib/keyboard.ts";
import { syntaxProblemOf } from "../../sql-editor/marks.ts";
import { useTable } from "../../table/current-table.ts";
import { useDraft } from "../../table/draft/use-draft.ts";
import { ErrorInPlace, Skeleton } from "../../ui/states.tsx";
import styles from "./change-view.module.css";
import { CommitPanel } from "./commit/commit-panel.tsx";
import { RehearsalBanner } from "./commit/other-actions.tsx";
import { EditorPanes, PANES } from "./panes/editor-panes.tsx";
import { PendingPanel } from "./pending/pending-panel.tsx";
import { HiveMode } from "./preview/hive-mode.tsx";
import { type PreviewMode, PreviewModes } from "./preview/preview-modes.tsx";
import { PreviewPanel } from "./preview/preview-panel.tsx";
import { useLinkedChanges } from "./use-linked-changes.ts";

const route = getRouteApi("/tables/$id/change");

export function ChangeView() {
  const [hasMoreRows, setMoreRows] = useState(false);
  const draft = useDraft(useTable(), hasMoreRows ? MORE_ROWS : FEW_ROWS);
  const { shown, sqlError, store } = draft;
  const error = draft.failure ?? (syntaxProblemOf(sqlError) ? null : sqlError);
  useLinkedChanges(draft);
  useShortcut("mod+z", store.undo);
  useShortcut("mod+shift+z", store.redo);
  useShortcut("mod+y", store.redo);

  const search = route.useSearch();
  const isHive = search.mode === "hive";
  const pane = PANES.find((each) => each === search.pane) ?? "columns";
  const navigate = route.useNavigate();
  const [hasSwitched, setSwitched] = useState(false);
  const [isFolded, setFolded] = useState(false);
  function setHive(on: boolean) {
    setSwitched(true);
    navigate({ search: { mode: on ? "hive" : undefined, pane: search.pane } });
  }
  // A new SELECT shows its rows, whatever was chosen before it.
  const [choice, setChoice] = useState({ index: -1, among: 0 });
  const selects = shown?.results.length ?? 0;
  const index = choice.among === selects ? choice.index : selects - 1;
  function setMode(mode: PreviewMode) {
    setFolded(false);
    if (mode !== "hive") setChoice({ index: Number(mode), among: selects });
    if (isHive !== (mode === "hive")) setHive(!isHive);
  }
  const modes = (
    <PreviewModes
      value={isHive ? "hive" : `${index}`}
      selects={selects}
      takesFocus={hasSwitched}
      onChange={setMode}
    />
  );

  if (isHive) {
    return (
      <div key="hive" className={styles.view}>
        <RehearsalBanner />
        <HiveMode draft={draft} modes={modes} onShowEditor={() => setHive(false)} />
      </div>
    );
  }
  return (
    <div className={styles.view}>
      <RehearsalBanner />
      <div data-tall={isFolded || undefined} className={styles.editing}>
        <EditorPanes
          editor={draft.editor}
          pane={pane}
          onPane={(next) =>
            navigate({ search: { pane: next === "columns" ? undefined : next }, replace: true })
          }
        />
        <PendingPanel draft={draft} />
        <CommitPanel draft={draft} />
      </div>
      {error && <ErrorInPlace error={error} onRetry={draft.retry} />}
      {shown ? (
        <PreviewPanel
          preview={shown}
          index={index}
          prefersPartitions={pane === "layout"}
          modes={modes}
          isFolded={isFolded}
          onFold={setFolded}
          isStale={!draft.checked}
          hasMoreRows={hasMoreRows}
          onMoreRows={setMoreRows}
          onRetry={draft.retry}
        />
      ) : (
        !error && <Skeleton rowHeight={25} />
      )}
    </div>
  );
}
