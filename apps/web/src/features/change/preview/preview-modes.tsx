import { useEffect, useRef } from "react";
import { useText } from "../../../i18n/text.ts";
import { isFocusAdrift } from "../../../lib/keep-focus.ts";
import { Segmented } from "../../../ui/segmented.tsx";

/** "hive", "-1" for before and after, or the index of one of the script's SELECTs. */
export type PreviewMode = string;

interface PreviewModesProps {
  value: PreviewMode;
  selects: number;
  /** Each mode has a layout of its own, so a switch draws this anew and would drop the focus. */
  takesFocus: boolean;
  onChange: (mode: PreviewMode) => void;
}

export function PreviewModes({ selects, takesFocus, ...choice }: PreviewModesProps) {
  const { t } = useText();
  const group = useRef<HTMLDivElement>(null);
  useEffect(() => {
    if (takesFocus && isFocusAdrift())
      group.current?.querySelector<HTMLElement>("[aria-checked=true]")?.focus();
  }, [takesFocus]);
  const options = [
    { id: "-1", text: t("change.preview.compare") },
    { id: "hive", text: t("hive.title") },
    ...Array.from({ length: selects }, (_, at) => ({
      id: `${at}`,
      text: selects > 1 ? `SELECT ${at + 1}` : "SELECT",
    })),
  ];
  return <Segmented ref={group} label={t("change.preview.title")} options={options} {...choice} />;
}
