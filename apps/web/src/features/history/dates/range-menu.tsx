import { Calendar, ChevronDown } from "lucide-react";
import { useText } from "../../../i18n/text.ts";
import { DAY_MS } from "../../../lib/time-units.ts";
import { Button } from "../../../ui/button.tsx";
import { Menu } from "../../../ui/menu.tsx";
import type { Selection } from "../use-selection.ts";
import type { Dates } from "./dates.ts";
import { rangeText } from "./words.ts";

const SPANS = { hour: DAY_MS / 24, day: DAY_MS, week: 7 * DAY_MS, month: 30 * DAY_MS };
const SPAN_NAMES = ["hour", "day", "week", "month"] as const;

/** A span ends at the table's latest change, which may be long ago, and stays open for later ones. */
export function RangeMenu({ dates, onZoom }: { dates: Dates; onZoom: Selection["zoom"] }) {
  const text = useText();
  const { t } = text;
  const { whole, retainedFrom, range } = dates;
  const hasExpired = retainedFrom > whole.from;
  const spans = SPAN_NAMES.filter((name) => whole.to - SPANS[name] > whole.from);
  const choices = [
    ...spans.map((id) => ({ id, from: whole.to - SPANS[id] })),
    ...(hasExpired ? [{ id: "retained" as const, from: undefined }] : []),
    { id: "whole" as const, from: hasExpired ? whole.from : undefined },
  ];
  const shown = rangeText(text, range);
  return (
    <Menu
      items={choices.map(({ id }) => ({ id, text: t(`columnTime.range.${id}`) }))}
      onAction={(chosen) => onZoom({ from: choices.find(({ id }) => id === chosen)?.from })}
    >
      <Button icon={Calendar} aria-label={t("columnTime.range.label", { shown })}>
        {shown}
        <ChevronDown />
      </Button>
    </Menu>
  );
}
