import type { ReviewLevel } from "@bergscope/core/pure";
import type { Problem, Review, WayRound } from "@bergscope/core/shapes";
import { isolateHistory, redo, undo } from "@codemirror/commands";
import { type Diagnostic, setDiagnostics } from "@codemirror/lint";
import { EditorView } from "@codemirror/view";
import { type Ref, useImperativeHandle, useLayoutEffect, useRef, useState } from "react";
import { useProblemText } from "../../../i18n/problem.ts";
import { useText } from "../../../i18n/text.ts";
import { useIsTouch } from "../../../lib/screen.ts";
import { SqlEditor } from "../../../sql-editor/sql-editor.tsx";
import { LEVELS, SHOWN_LEVELS } from "../levels.tsx";
import { isBlank, type ReviewScript } from "../review-script.ts";
import { reviewStore } from "../store.ts";
import type { Reviewed } from "../use-review.ts";
import { insertionAfter } from "./insertion.ts";
import styles from "./script.module.css";
import {
  clearSelected,
  placedOf,
  selectedIn,
  setPlaced,
  startOfStatement,
  verdicts,
} from "./verdicts.ts";

export interface ScriptHandle {
  /** Selects the entry with this `index`, or none. */
  select(index: number | undefined): void;
  focus(): void;
  undo(): void;
  redo(): void;
  /** Does nothing if the text is no longer that of the review. */
  insert(wayRound: WayRound, reviewed: Reviewed): void;
}

const refusalsOf = ({ statements }: Review, word: (problem: Problem) => string) =>
  statements.flatMap(({ findings, steps, span }) =>
    findings.flatMap((finding): Diagnostic[] => {
      if (finding.verdict !== "refused") return [];
      const at = finding.at?.span ?? steps[finding.change ?? -1]?.span ?? span;
      return [{ from: at.start, to: at.end, severity: "error", message: word(finding) }];
    }),
  );

interface ScriptEditorProps {
  script: ReviewScript;
  checked: Reviewed | undefined;
  /** Must stay the same function. */
  onSelect: (index: number | undefined) => void;
  ref: Ref<ScriptHandle>;
}

export function ScriptEditor({ script, checked, onSelect, ref }: ScriptEditorProps) {
  const { t } = useText();
  const word = useProblemText();
  // The focus would raise a keyboard over the findings.
  const isTouch = useIsTouch();
  const editor = useRef<EditorView>(null);
  // The gutter is not React's, so it copies icons that are.
  const icons = useRef<HTMLDivElement>(null);
  const [extensions] = useState(() => [
    verdicts(
      (level: ReviewLevel) =>
        icons.current?.querySelector(`[data-level=${level}]`)?.cloneNode(true) ?? new Text(),
    ),
    EditorView.updateListener.of(({ state }) => onSelect(selectedIn(state))),
  ]);

  useLayoutEffect(() => {
    const view = editor.current;
    if (!view || !checked || view.state.doc.toString() !== checked.sql) return;
    view.dispatch(setDiagnostics(view.state, refusalsOf(checked.review, word)), {
      effects: setPlaced.of(placedOf(checked)),
    });
  }, [checked, word]);

  // An empty script gets no review, which would have replaced the last one's marks.
  const isEmpty = isBlank(script);
  useLayoutEffect(() => {
    const view = editor.current;
    if (isEmpty) view?.dispatch(setDiagnostics(view.state, []), { effects: setPlaced.of([]) });
  }, [isEmpty]);

  useImperativeHandle(
    ref,
    () => ({
      select(index) {
        const view = editor.current;
        const anchor =
          view && index !== undefined ? startOfStatement(view.state, index) : undefined;
        view?.dispatch(
          anchor === undefined
            ? { effects: clearSelected.of(null) }
            : {
                selection: { anchor },
                userEvent: "select",
                effects: EditorView.scrollIntoView(anchor, { yMargin: 60 }),
              },
        );
      },
      focus: () => editor.current?.focus(),
      undo: () => editor.current && undo(editor.current),
      redo: () => editor.current && redo(editor.current),
      insert({ sql: added, after }, { sql, review }) {
        const view = editor.current;
        const span = review.statements[after ?? -1]?.span;
        if (!view || !span || view.state.doc.toString() !== sql) return;
        const edits = insertionAfter(sql, span.start, added, reviewStore.script().sqlDialect);
        const changes = view.state.changes(edits);
        view.dispatch({
          changes,
          selection: { anchor: changes.mapPos(edits.at(-1)?.from ?? 0, 1) },
          scrollIntoView: true,
          annotations: isolateHistory.of("full"),
        });
        if (!isTouch) view.focus();
      },
    }),
    [isTouch],
  );

  return (
    <>
      <div ref={icons} hidden>
        {SHOWN_LEVELS.map((level) => {
          const { Icon, tone } = LEVELS[level];
          return <Icon key={level} data-level={level} data-tone={tone} />;
        })}
      </div>
      <SqlEditor
        ref={editor}
        label={t("review.script")}
        placeholder={t("review.placeholder")}
        value={script.sql}
        dialect={script.sqlDialect}
        autoFocus={isEmpty && !isTouch}
        cursorAt="start"
        extensions={extensions}
        onChange={reviewStore.type}
        className={styles.editor}
      />
    </>
  );
}
