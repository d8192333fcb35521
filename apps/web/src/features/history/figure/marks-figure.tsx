import { colour, Words } from "../../../figure/parts.tsx";
import { operationWord } from "../../../i18n/operation.ts";
import { useText } from "../../../i18n/text.ts";
import { EVENT_ICONS } from "../timeline/axis-mark.tsx";
import { binsOf, isLabelled, MARK_WIDTH, type Mark } from "../timeline/marks.ts";
import { fileChanges } from "../wording.ts";
import { OperationShape } from "./glyphs.tsx";

function Shape({ bin: [mark, second] }: { bin: Mark[] }) {
  if (!mark || second) {
    return <rect x={-14} y={-5} width={28} height={10} rx={5} fill={colour("text-2")} />;
  }
  if (mark.snapshot) {
    const { operation, onMain } = mark.snapshot;
    return (
      <>
        <OperationShape operation={operation} tone={onMain ? "text-2" : "line"} />
        {!onMain && <circle r={8} fill="none" stroke={colour("line")} strokeDasharray="2 2" />}
      </>
    );
  }
  const Icon = EVENT_ICONS[mark.event.kind];
  return (
    <>
      <circle r={9} fill={colour("bg")} />
      <Icon x={-6.5} y={-6.5} size={13} color={colour("text-2")} />
    </>
  );
}

/** One stage's snapshots and events, along the line y = 0. */
export function MarksFigure({ marks, width }: { marks: readonly Mark[]; width: number }) {
  const text = useText();
  const bins = binsOf(marks, width);

  function linesOf(bin: Mark[]): string[] {
    const [mark] = bin;
    if (!mark || bin.length > 1) return [text.format.count(bin.length)];
    if (!isLabelled(mark, bins)) return [];
    if (mark.event) return [text.t(`history.axis.${mark.event.kind}`)];
    return [operationWord(text, mark.snapshot.operation), fileChanges(text, mark.snapshot)];
  }

  const look = { x: 0, anchor: "middle", size: 11 } as const;
  return bins.map((bin, index) => {
    const refs = bin.flatMap((mark) => mark.refs ?? []).map(({ name }) => name);
    const x = Math.round(((index + 0.5) * width) / bins.length);
    return (
      <g key={bin[0]?.order} transform={`translate(${x} 0)`}>
        {refs.length > 0 && (
          <Words {...look} y={-16} tone="accent" room={MARK_WIDTH}>
            {refs.join(", ")}
          </Words>
        )}
        <Shape bin={bin} />
        {linesOf(bin).map((line, row) => (
          <Words key={line} {...look} y={18 + row * 15} tone="text-2">
            {line}
          </Words>
        ))}
      </g>
    );
  });
}
