import type { SqlDialect } from "@bergscope/core/shapes";
import { acceptCompletion, autocompletion, closeCompletion } from "@codemirror/autocomplete";
import { history, historyKeymap, isolateHistory, standardKeymap } from "@codemirror/commands";
import { setDiagnostics } from "@codemirror/lint";
import { Annotation, Compartment, type Extension, Prec, type Transaction } from "@codemirror/state";
import {
  EditorView,
  highlightActiveLine,
  highlightActiveLineGutter,
  keymap,
  lineNumbers,
  placeholder as placeholderText,
} from "@codemirror/view";
import {
  type Ref,
  useEffect,
  useEffectEvent,
  useImperativeHandle,
  useLayoutEffect,
  useRef,
} from "react";
import { useIsNarrow } from "../lib/screen.ts";
import { complete, type Vocabulary } from "./completion.ts";
import { highlighting, scrollsOnlyItself, theme } from "./extensions.ts";
import type { Mark } from "./marks.ts";

interface SqlEditorProps {
  /** Its accessible name. */
  label: string;
  value: string;
  /** Not called while an input method is composing. */
  onChange: (sql: string) => void;
  dialect?: SqlDialect;
  placeholder?: string;
  vocabulary?: Vocabulary;
  /** What to underline in `value`. */
  marks?: readonly Mark[];
  /** On Ctrl+Enter or Cmd+Enter. */
  onSubmit?: () => void;
  /** Takes the place of the editor's own history. Give it from the start or never. */
  undoing?: { undo(): void; redo(): void };
  /** Which end of the difference the cursor goes to when `value` changes from outside. */
  cursorAt?: "start" | "end";
  /** Read once, when the editor is made. */
  extensions?: Extension;
  ref?: Ref<EditorView | null>;
  autoFocus?: boolean;
  className?: string;
}

const fromProps = Annotation.define<true>();
const wording = new Compartment();

function isKeystroke(transaction: Transaction): boolean {
  const isByKey = transaction.isUserEvent("input") || transaction.isUserEvent("delete");
  const { newDoc, startState } = transaction;
  return (
    isByKey &&
    !transaction.isUserEvent("input.paste") &&
    Math.abs(newDoc.lines - startState.doc.lines) < 2
  );
}

/** The one replacement that turns a text into another, so that the cursor stays where it can. */
function replacement(old: string, next: string) {
  let from = 0;
  let tail = 0;
  const shorter = Math.min(old.length, next.length);
  while (from < shorter && old[from] === next[from]) from++;
  while (tail < shorter - from && old.at(-1 - tail) === next.at(-1 - tail)) tail++;
  return { from, to: old.length - tail, insert: next.slice(from, next.length - tail) };
}

/** Fills the element that `className` sizes. */
export function SqlEditor(props: SqlEditorProps) {
  const { label, value, placeholder = "", dialect = "spark", marks, className } = props;
  const host = useRef<HTMLDivElement>(null);
  const editor = useRef<EditorView>(null);
  const isTyping = useRef(false);
  const isNarrow = useIsNarrow();
  const latest = useEffectEvent(() => ({ ...props, isNarrow }));

  useLayoutEffect(() => {
    const report = () => {
      const sql = view.state.doc.toString();
      if (!view.composing && sql !== latest().value) latest().onChange(sql);
    };
    const bound = (key: string, action: () => void) => ({
      key,
      run() {
        action();
        return true;
      },
    });
    const { undoing, autoFocus, extensions = [], value: doc } = latest();
    const redo = () => latest().undoing?.redo();
    const view = new EditorView({
      doc,
      parent: host.current ?? undefined,
      extensions: [
        lineNumbers(),
        highlightActiveLine(),
        highlightActiveLineGutter(),
        EditorView.lineWrapping,
        theme,
        scrollsOnlyItself(() => latest().isNarrow),
        extensions,
        wording.of([]),
        // An Escape that closes the list must not also close a dialog around the editor.
        Prec.highest(keymap.of([{ key: "Escape", run: closeCompletion, stopPropagation: true }])),
        autocompletion({
          icons: false,
          override: [
            (context) =>
              complete(context, latest().vocabulary ?? { schemas: [] }, latest().dialect),
          ],
        }),
        keymap.of([
          bound("Mod-Enter", () => {
            isTyping.current = false;
            latest().onSubmit?.();
          }),
          { key: "Tab", run: acceptCompletion },
          ...standardKeymap,
        ]),
        undoing
          ? keymap.of([
              bound("Mod-z", () => latest().undoing?.undo()),
              bound("Mod-Shift-z", redo),
              bound("Mod-y", redo),
            ])
          : [history(), keymap.of(historyKeymap)],
        EditorView.updateListener.of(({ docChanged, transactions }) => {
          if (docChanged) isTyping.current = transactions.some(isKeystroke);
          if (docChanged && !transactions.some((each) => each.annotation(fromProps))) report();
        }),
        // The composed text may reach the document just before this event or just after it.
        EditorView.domEventObservers({ compositionend: () => void setTimeout(report) }),
      ],
    });
    editor.current = view;
    if (autoFocus) view.focus();
    return () => view.destroy();
  }, []);
  useImperativeHandle<EditorView | null, EditorView | null>(props.ref, () => editor.current, []);

  useLayoutEffect(() => {
    const view = editor.current;
    const old = view?.state.doc.toString() ?? value;
    if (!view || old === value) return;
    const span = replacement(old, value);
    const changes = view.state.changes(span);
    const anchor = latest().cursorAt === "start" ? span.from : changes.mapPos(span.to, 1);
    view.dispatch({
      changes,
      selection: { anchor },
      scrollIntoView: true,
      annotations: [fromProps.of(true), isolateHistory.of("full")],
    });
  }, [value]);

  useLayoutEffect(() => {
    const named = EditorView.contentAttributes.of({ "aria-label": label, tabindex: "0" });
    editor.current?.dispatch({
      effects: wording.reconfigure([named, placeholderText(placeholder), highlighting(dialect)]),
    });
  }, [label, placeholder, dialect]);

  useEffect(() => {
    const view = editor.current;
    if (!view || view.composing) return;
    const within = (offset: number) => Math.min(offset, view.state.doc.length);
    const diagnostics = (marks ?? []).map(({ start, end, message }) => ({
      from: within(start),
      to: within(end),
      severity: "error" as const,
      message,
    }));
    view.dispatch(setDiagnostics(view.state, diagnostics));
    // A fault in what was pasted may lie anywhere. While the user types, the view stays with them.
    const [first] = diagnostics;
    if (first && !(isTyping.current && view.hasFocus))
      view.dispatch({ effects: EditorView.scrollIntoView(first.from, { y: "center" }) });
  }, [marks]);

  return <div ref={host} className={className} />;
}
