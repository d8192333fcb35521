import { Check, type LucideIcon, TriangleAlert, X } from "lucide-react";
import { useText } from "../i18n/text.ts";
import { Badge, type Tone } from "../ui/badge.tsx";
import type { JudgedReading } from "./comparison.ts";

type Verdict = JudgedReading["verdict"];

const LOOKS: Record<Verdict, [Tone, LucideIcon]> = {
  correct: ["ok", Check],
  wrong: ["danger", X],
  fails: ["danger", X],
  unreadable: ["warn", TriangleAlert],
  default: ["warn", TriangleAlert],
  chance: ["warn", TriangleAlert],
};

/** A tick, a cross or a warning, which a screen reader hears as a word. */
export function Mark({ verdict }: { verdict: Verdict }) {
  const { t } = useText();
  const [tone, Icon] = LOOKS[verdict];
  const label = t(`hive.marks.${verdict}`);
  return <Icon role="img" aria-label={label} size={13} data-tone={tone} color="var(--tone)" />;
}

export function VerdictBadge({ reading: { verdict, counts } }: { reading: JudgedReading }) {
  const { t, format } = useText();
  const [tone, icon] = LOOKS[verdict];
  const count = counts.all;
  let words = t(`hive.marks.${verdict}`);
  if (!count && verdict === "chance") words = t("hive.verdict.noRows");
  if (count && verdict === "correct") words = t("hive.verdict.correct", { count });
  if (verdict === "default") words = t("hive.verdict.default", { count: counts.default });
  if (verdict === "wrong")
    words = t("hive.verdict.wrong", { wrong: format.count(counts.wrong), count });
  return (
    <Badge tone={tone} icon={icon}>
      {words}
    </Badge>
  );
}
