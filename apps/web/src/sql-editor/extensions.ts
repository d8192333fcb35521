import type { SqlDialect } from "@bergscope/core/shapes";
import { RangeSetBuilder, type Text } from "@codemirror/state";
import { Decoration, EditorView } from "@codemirror/view";
import { highlight } from "../ui/highlight.ts";

const markOf = (kind: string) => Decoration.mark({ class: `sql-${kind}` });
/** Shared, as a long script has thousands to make and compare at each keystroke. */
const MARKS = {
  keyword: markOf("keyword"),
  literal: markOf("literal"),
  comment: markOf("comment"),
};

function tokenMarks(doc: Text, dialect: SqlDialect) {
  const marks = new RangeSetBuilder<Decoration>();
  for (const [index, tokens] of highlight(doc.toString(), dialect).entries()) {
    let { from } = doc.line(index + 1);
    for (const { text, kind } of tokens) {
      if (kind !== "plain") marks.add(from, from + text.length, MARKS[kind]);
      from += text.length;
    }
  }
  return marks.finish();
}

/** The same colours as in a CodeBlock, from the same tokens. */
export const highlighting = (dialect: SqlDialect) =>
  EditorView.decorations.compute(["doc"], ({ doc }) => tokenMarks(doc, dialect));

export const theme = EditorView.theme({
  "&": { height: "100%", fontSize: "11px" },
  "&.cm-focused": { outline: "none" },
  ".cm-scroller": {
    fontFamily: "var(--font-mono)",
    lineHeight: "var(--leading-editor, 22px)",
    overflow: "auto",
  },
  ".cm-content": { padding: "0 0 8px", caretColor: "var(--text)" },
  ".cm-line": { padding: "0 12px 0 6px" },
  ".cm-gutters": { border: "none", background: "none", color: "var(--text-3)" },
  ".cm-lineNumbers .cm-gutterElement": { minWidth: "30px", padding: "0 5px" },
  ".cm-activeLine, .cm-activeLineGutter": { background: "none" },
  "&.cm-focused .cm-activeLine, &.cm-focused .cm-activeLineGutter": {
    background: "var(--accent-bg)",
  },
  ".cm-placeholder": { color: "var(--text-3)" },
  ".sql-keyword": { color: "var(--code-keyword)" },
  ".sql-literal": { color: "var(--code-literal)" },
  ".sql-comment": { color: "var(--text-3)" },
  ".cm-lintRange-error": {
    backgroundImage: "none",
    textDecoration: "underline wavy var(--danger)",
    textDecorationSkipInk: "none",
    textUnderlineOffset: "3px",
  },
  ".cm-tooltip": {
    maxWidth: "min(420px, 100vw - 24px)",
    overflow: "hidden",
    border: "1px solid var(--border-strong)",
    borderRadius: "var(--radius-control)",
    background: "var(--bg)",
    boxShadow: "var(--shadow-popover)",
    fontSize: "var(--text-sm)",
  },
  ".cm-diagnostic-error": { borderLeftColor: "var(--danger)" },
  ".cm-tooltip.cm-tooltip-autocomplete > ul": { fontFamily: "var(--font-mono)" },
  ".cm-tooltip.cm-tooltip-autocomplete > ul > li": { padding: "4px 8px" },
  ".cm-tooltip.cm-tooltip-autocomplete > ul > li[aria-selected]": {
    background: "var(--accent-bg)",
    color: "var(--accent)",
  },
  ".cm-completionDetail": { color: "var(--text-3)", fontStyle: "normal" },
  "@media (pointer: coarse)": {
    ".cm-content": { fontSize: "16px", fontSizeAdjust: "var(--touch-code-adjust)" },
    ".cm-tooltip.cm-tooltip-autocomplete > ul > li": { padding: "10px 8px" },
  },
});

/** An edit made elsewhere on a page that scrolls must not carry the reader to the editor. */
export const scrollsOnlyItself = (isWanted: () => boolean) =>
  EditorView.scrollHandler.of((view, { head }) => {
    if (view.hasFocus || !isWanted()) return false;
    const { top, height } = view.lineBlockAt(head);
    view.scrollDOM.scrollTop = top - Math.max(0, view.scrollDOM.clientHeight - height) / 2;
    return true;
  });
