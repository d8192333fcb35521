import { REVIEW_LEVELS, type ReviewLevel } from "@bergscope/core/pure";
import {
  type EditorState,
  MapMode,
  Prec,
  RangeSet,
  StateEffect,
  StateField,
} from "@codemirror/state";
import {
  type BlockInfo,
  Decoration,
  EditorView,
  GutterMarker,
  gutter,
  gutterLineClass,
  lineNumbers,
} from "@codemirror/view";
import type { Reviewed } from "../use-review.ts";

/** A statement of the last review, at the place to which the edits since have moved it. */
interface Placed {
  index: number;
  from: number;
  to: number;
  level: ReviewLevel;
  /** The `index` of the entry that its lines select, and of all that it is part of. */
  entry: number;
  entries: number[];
}

const isWorse = (a: ReviewLevel, b: ReviewLevel) =>
  REVIEW_LEVELS.indexOf(a) < REVIEW_LEVELS.indexOf(b);

export function placedOf({ review, entries }: Reviewed): Placed[] {
  const placed = new Map<number, Placed>();
  for (const { index: entry, indexes, level } of entries) {
    for (const index of indexes) {
      const span = review.statements[index]?.span;
      if (!span) continue;
      const known = placed.get(index) ?? {
        index,
        from: span.start,
        to: span.end,
        level,
        entry,
        entries: [],
      };
      placed.set(index, known);
      known.entries.push(entry);
      if (isWorse(level, known.level)) known.level = level;
      if (index === entry) known.entry = entry;
    }
  }
  return [...placed.values()].sort((a, b) => a.from - b.from);
}

export const setPlaced = StateEffect.define<Placed[]>();
export const clearSelected = StateEffect.define();

const placedField = StateField.define<Placed[]>({
  create: () => [],
  update(placed, { effects, changes }) {
    for (const effect of effects) if (effect.is(setPlaced)) return effect.value;
    if (changes.empty) return placed;
    return placed
      .map((each) => ({ ...each, from: changes.mapPos(each.from, 1), to: changes.mapPos(each.to) }))
      .filter(({ from, to }) => from < to);
  },
});

/** Where the user last put the cursor. A script that arrives whole selects nothing. */
const pointField = StateField.define<number | null>({
  create: () => null,
  update(point, transaction) {
    if (transaction.effects.some((effect) => effect.is(clearSelected))) return null;
    if (["select", "input.type", "delete"].some((kind) => transaction.isUserEvent(kind)))
      return transaction.newSelection.main.head;
    return point === null ? null : transaction.changes.mapPos(point, 1, MapMode.TrackDel);
  },
});

/** The `index` of the selected entry. */
export function selectedIn(state: EditorState): number | undefined {
  const point = state.field(pointField);
  if (point === null) return undefined;
  const line = state.doc.lineAt(point);
  const near = state
    .field(placedField)
    .filter(({ from, to }) => from <= line.to && to >= line.from);
  return (near.findLast(({ from }) => from <= point) ?? near[0])?.entry;
}

export const startOfStatement = (state: EditorState, index: number) =>
  state.field(placedField).find((each) => each.index === index)?.from;

function selectedLines(state: EditorState): number[] {
  const selected = selectedIn(state);
  const starts = new Set<number>();
  for (const { from, to, entries } of state.field(placedField)) {
    if (selected === undefined || !entries.includes(selected)) continue;
    for (let line = state.doc.lineAt(from).number; line <= state.doc.lineAt(to).number; line++)
      starts.add(state.doc.line(line).from);
  }
  return [...starts];
}

const SELECTED = "review-selected";
const selectedLine = Decoration.line({ class: SELECTED });
const selectedGutter = new (class extends GutterMarker {
  override elementClass = SELECTED;
})();

class Icon extends GutterMarker {
  readonly level: ReviewLevel;
  readonly draw: (level: ReviewLevel) => Node;

  constructor(level: ReviewLevel, draw: Icon["draw"]) {
    super();
    this.level = level;
    this.draw = draw;
  }

  override eq = (other: Icon) => other.level === this.level;
  override toDOM = () => this.draw(this.level);
}

function selectLine(view: EditorView, { from }: BlockInfo): boolean {
  view.dispatch({ selection: { anchor: from }, userEvent: "select" });
  return true;
}

/** An icon beside each statement, and a band over those of the selected entry. */
export function verdicts(draw: Icon["draw"]) {
  const domEventHandlers = { click: selectLine };
  const icons = gutter({
    class: "review-verdicts",
    domEventHandlers,
    lineMarker({ state }, line) {
      const levels = state
        .field(placedField)
        .flatMap(({ from, level }) => (from >= line.from && from <= line.to ? level : []));
      const worst = REVIEW_LEVELS.find((level) => levels.includes(level));
      return worst ? new Icon(worst, draw) : null;
    },
    lineMarkerChange: ({ startState, state }) =>
      startState.field(placedField) !== state.field(placedField),
  });
  const inputs = [placedField, pointField, "doc"] as const;
  return [
    placedField,
    pointField,
    Prec.high(icons),
    lineNumbers({ domEventHandlers }),
    EditorView.decorations.compute(inputs, (state) =>
      Decoration.set(selectedLines(state).map((from) => selectedLine.range(from))),
    ),
    gutterLineClass.compute(inputs, (state) =>
      RangeSet.of(selectedLines(state).map((from) => selectedGutter.range(from))),
    ),
  ];
}
