import type { Schema, SkipReason, ValueRange } from "@bergscope/core/shapes";
import { ChevronDown, ChevronRight, type LucideIcon } from "lucide-react";
import { type ReactNode, useState } from "react";
import { useText } from "../../../i18n/text.ts";
import { Badge } from "../../../ui/badge.tsx";
import { Button } from "../../../ui/button.tsx";
import { Range } from "./range.tsx";
import styles from "./reasons.module.css";

interface ReasonRowProps {
  subject: ReactNode;
  icon?: LucideIcon;
  verdict?: "kept" | "opened" | "read" | "skipped";
  why?: ReactNode;
  ranges?: ReactNode;
  /** Given, if only as null, where the table has a fifth column. */
  end?: ReactNode;
}

export function ReasonRow({ subject, icon: Icon, verdict, why, ranges, end }: ReasonRowProps) {
  const { t } = useText();
  return (
    <tr data-example={!verdict || undefined}>
      <th scope="row">
        <span className={styles.subject}>
          {Icon && <Icon />}
          {subject}
        </span>
      </th>
      <td>
        {verdict && (
          <Badge tone={verdict === "skipped" ? "neutral" : "accent"}>
            {t(`filter.verdicts.${verdict}`)}
          </Badge>
        )}
      </td>
      <td>{why}</td>
      <td>{ranges}</td>
      {end !== undefined && <td>{end}</td>}
    </tr>
  );
}

export interface Skipped {
  label: string;
  reason: SkipReason;
  count: number;
  /** The first few. */
  examples: { key: string; name: ReactNode; range: ValueRange | null }[];
}

interface SkippedRowsProps extends Pick<ReasonRowProps, "end"> {
  group: Skipped;
  schema: Schema;
  mindsNulls: boolean;
}

/** All that was skipped for one reason, which opens to its first members. */
export function SkippedRows({ group, schema, mindsNulls, end }: SkippedRowsProps) {
  const { t, rich, format } = useText();
  const [isOpen, setOpen] = useState(false);
  const { label, reason, count, examples } = group;
  const drawn = (range: ValueRange | null | undefined) =>
    range && <Range {...reason} range={range} schema={schema} mindsNulls={mindsNulls} />;
  const first = !isOpen && drawn(examples[0]?.range);
  return (
    <>
      <ReasonRow
        subject={
          <Button
            variant="quiet"
            icon={isOpen ? ChevronDown : ChevronRight}
            aria-expanded={isOpen}
            className={styles.opener}
            onPress={() => setOpen(!isOpen)}
          >
            {label}
          </Button>
        }
        verdict="skipped"
        why={rich(`filter.why.${reason.by}`, { condition: reason.condition })}
        ranges={
          first && (
            <div className={styles.first}>
              {first}
              {count > 1 && <span>{t("filter.inFirst")}</span>}
            </div>
          )
        }
        end={end}
      />
      {isOpen &&
        examples.map(({ key, name, range }) => (
          <ReasonRow key={key} subject={name} ranges={drawn(range)} end={end} />
        ))}
      {isOpen && count > examples.length && (
        <ReasonRow
          subject={t("filter.more", { more: format.count(count - examples.length) })}
          end={end}
        />
      )}
    </>
  );
}
