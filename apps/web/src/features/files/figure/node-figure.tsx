import { Chip, chipWidth, colour, Words, widthOf } from "../../../figure/parts.tsx";
import type { Face } from "../tree/face.ts";
import type { Box, Placed } from "../tree/layout.ts";

const PADDING = 9;
const FADED = { stroke: "line", fill: "bg", ink: "text-3", isDashed: true };
const LOOKS = {
  added: { stroke: "ok", fill: "ok-bg", ink: "text", isDashed: false },
  reused: { stroke: "border-strong", fill: "bg", ink: "text", isDashed: false },
  damaged: { stroke: "danger", fill: "danger-bg", ink: "danger", isDashed: false },
  selected: { stroke: "accent", fill: "accent-bg", ink: "text", isDashed: false },
  earlier: FADED,
  expired: FADED,
  removed: FADED,
};

export function Card({ look, x, y, width, height }: Box & { look: keyof typeof LOOKS }) {
  const { stroke, fill, isDashed } = LOOKS[look];
  return (
    <rect
      {...{ x, y, width, height }}
      rx={Math.min(6, height / 4)}
      fill={colour(fill)}
      stroke={colour(stroke)}
      strokeDasharray={isDashed ? "3 3" : undefined}
    />
  );
}

interface NodeFigureProps {
  placed: Placed;
  face: Face;
  isSelected: boolean;
}

export function NodeFigure({ placed, face, isSelected }: NodeFigureProps) {
  const { x, y, width, height } = placed;
  const { look, name, aside, caption, badge, fieldId } = face;
  const [top, bottom] = [height / 2 - (caption ? 10 : 0), height / 2 + 10];
  const right = width - PADDING;
  const small = { size: 11, tone: look === "damaged" ? "danger" : "text-3" };
  const taken = fieldId === undefined ? widthOf(badge ?? "", small) : chipWidth(fieldId);
  return (
    <g transform={`translate(${x} ${y})`}>
      <Card
        look={isSelected && look !== "damaged" ? "selected" : look}
        x={0}
        y={0}
        {...{ width, height }}
      />
      {face.icon && (
        <face.icon
          x={PADDING}
          y={top - 5}
          size={10}
          strokeWidth={3.5}
          color={colour(LOOKS[look].stroke)}
        />
      )}
      <Words
        x={PADDING + (face.icon ? 14 : 0)}
        y={top}
        mono={"node" in placed}
        size={11}
        tone={LOOKS[look].ink}
        struck={look === "removed" && "node" in placed}
        room={right - PADDING}
      >
        {name}
      </Words>
      {aside && (
        <Words x={right} y={top} anchor="end" {...small}>
          {aside}
        </Words>
      )}
      {caption && (
        <Words x={PADDING} y={bottom} room={right - PADDING - taken} {...small}>
          {caption}
        </Words>
      )}
      {badge && (
        <Words x={right} y={bottom} anchor="end" {...small}>
          {badge}
        </Words>
      )}
      {fieldId !== undefined && <Chip id={fieldId} x={right - taken} y={bottom} />}
    </g>
  );
}
