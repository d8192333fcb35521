import type { DifferenceKind } from "@bergscope/core/shapes";
import { colour } from "../../../figure/parts.tsx";
import { changeIcon } from "../../../ui/glyphs.tsx";

/** The page's glyphs in plain SVG, each around the origin. */
export function ChangeShape({ kind, tone }: { kind: DifferenceKind; tone: string }) {
  const Icon = changeIcon(kind);
  const [fill, ink] = kind === "added" ? [tone, "bg"] : ["bg", tone];
  return (
    <>
      <circle r={8} fill={colour(fill)} stroke={colour(tone)} />
      <Icon x={-5} y={-5} size={10} strokeWidth={3} color={colour(ink)} />
    </>
  );
}

export function OperationShape({ operation, tone }: { operation: string | null; tone: string }) {
  const ink = colour(tone);
  if (operation === "replace") return <rect x={-5} y={-5} width={10} height={10} fill={ink} />;
  const isOpen = operation === "delete" || operation === "overwrite";
  return (
    <>
      <circle r={4.25} fill={isOpen ? colour("bg") : ink} stroke={ink} strokeWidth={1.5} />
      {operation === "overwrite" && <path d="M0 -4A4 4 0 0 0 0 4Z" fill={ink} />}
    </>
  );
}
