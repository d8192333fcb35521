import type { ReactNode } from "react";
import { Sheet } from "../../figure/parts.tsx";
import { SaveButton } from "../../figure/save-button.tsx";
import { useTable } from "../../table/current-table.ts";
import { qualifiedName } from "../../table/name.ts";

/** A saved chart is as wide whatever the window is. */
export const SAVED_WIDTH = 640;

interface SaveChartProps {
  /** Ends the file's name. */
  name: string;
  caption: string;
  width?: number;
  height: number;
  notes: (string | false)[];
  draw: () => ReactNode;
}

export function SaveChart({
  name,
  caption,
  width = SAVED_WIDTH,
  height,
  notes,
  draw,
}: SaveChartProps) {
  const title = qualifiedName(useTable());
  const lines = notes.filter((note) => note !== false);
  const sheet = async () => (
    <Sheet {...{ title, caption }} width={width} height={height - 30} legend={[]} notes={lines}>
      {draw()}
    </Sheet>
  );
  return <SaveButton name={`${title}-${name}`} draw={sheet} />;
}
