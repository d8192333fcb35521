import type { ReactNode } from "react";
import { fitText, textWidth } from "../lib/text-width.ts";
import { fieldToken } from "../ui/field-colour.ts";

// A slide's machine may lack the page's fonts, so common ones of like width follow them.
const SANS = "Inter, Arial, 'PingFang SC', 'Microsoft YaHei', 'Noto Sans CJK SC', sans-serif";
const MONO = "'JetBrains Mono', Menlo, Consolas, 'DejaVu Sans Mono', monospace";

const MARGIN = 24;
const TITLE_HEIGHT = 48;
const NOTE_HEIGHT = 20;

/** A design token's colour, such as `text-3`. Saving resolves it. */
export const colour = (token: string) => `var(--${token})`;

export interface Look {
  mono?: boolean;
  size?: number;
  tone?: string;
  strong?: boolean;
  struck?: boolean;
}

const letterOf = ({ mono, size = 12 }: Look) => size * (mono ? 0.6 : 0.55);

export const widthOf = (text: string, look: Look = {}) => textWidth(text, letterOf(look));

interface WordsProps extends Look {
  x: number;
  /** Of the line's middle. */
  y: number;
  anchor?: "middle" | "end";
  /** What is wider ends in an ellipsis. */
  room?: number;
  children: string;
}

export function Words({ x, y, anchor, room = Infinity, children, ...look }: WordsProps) {
  const { mono, size = 12, tone = "text", strong, struck } = look;
  return (
    <text
      x={x}
      y={y + Math.round(size * 0.35)}
      fill={colour(tone)}
      fontFamily={mono ? MONO : undefined}
      fontSize={size}
      fontWeight={strong ? 600 : undefined}
      textAnchor={anchor}
      textDecoration={struck ? "line-through" : undefined}
    >
      {fitText(children, room, letterOf(look))}
    </text>
  );
}

export const chipWidth = (id: number) => Math.max(28, Math.ceil(textWidth(`#${id}`)) + 8);

export function Chip({ id, x, y }: { id: number; x: number; y: number }) {
  const [width, token] = [chipWidth(id), fieldToken(id)];
  return (
    <>
      <rect x={x} y={y - 9} width={width} height={18} rx={4} fill={colour(`${token}-bg`)} />
      <Words x={x + width / 2} y={y} anchor="middle" mono strong size={11} tone={`${token}-text`}>
        {`#${id}`}
      </Words>
    </>
  );
}

interface LegendEntry {
  text: string;
  /** Drawn within 20 by 20, around the origin. */
  sample: ReactNode;
}

function Legend({ entries, y }: { entries: LegendEntry[]; y: number }) {
  const spans = entries.map(({ text }) => Math.ceil(widthOf(text)) + 44);
  return entries.map(({ text, sample }, index) => {
    const x = spans.slice(0, index).reduce((sum, span) => sum + span, 10);
    return (
      <g key={text} transform={`translate(${x} ${y})`}>
        {sample}
        <Words x={15} y={0} tone="text-2">
          {text}
        </Words>
      </g>
    );
  });
}

interface SheetProps {
  title: string;
  caption: string;
  /** Of the drawing, which has its origin below the caption. */
  width: number;
  height: number;
  legend: LegendEntry[];
  /** Lines below the legend. */
  notes: string[];
  children: ReactNode;
}

/** A whole figure, in plain SVG that slide programs can read. */
export function Sheet({ title, caption, width, height, legend, notes, children }: SheetProps) {
  const size = {
    width: Math.ceil(Math.max(width, ...[caption, ...notes].map((it) => widthOf(it)))) + 2 * MARGIN,
    height: Math.ceil(height) + TITLE_HEIGHT + (notes.length + 2) * NOTE_HEIGHT + 2 * MARGIN,
  };
  return (
    <svg {...size} viewBox={`0 0 ${size.width} ${size.height}`} role="img" fontFamily={SANS}>
      <title>{title}</title>
      <rect {...size} fill={colour("bg")} />
      <g transform={`translate(${MARGIN} ${MARGIN + TITLE_HEIGHT})`}>
        <Words x={0} y={-40} size={15} strong room={width}>
          {title}
        </Words>
        <Words x={0} y={-20} tone="text-3">
          {caption}
        </Words>
        {children}
        <Legend entries={legend} y={height + 24} />
        {notes.map((note, index) => (
          <Words key={note} x={0} y={height + 50 + index * NOTE_HEIGHT} tone="text-3">
            {note}
          </Words>
        ))}
      </g>
    </svg>
  );
}
