import type { Schema, SkipReason, ValueRange } from "@bergscope/core/shapes";
import { ChevronDown, ChevronRight, type LucideIcon } from "lucide-react";
import { type ReactNode, useState } from "react";
import { useText } from "../../../i18n/text.ts";
import { middleEllipsis } from "../../../lib/file-names.ts";
import { Badge } from "../../../ui/badge.tsx";
import { Button } from "../../../ui/button.tsx";
import { Range } from "./range.tsx";
import styles from "./reasons.module.css";

const UNFOLDED = 3;
const CONDITION_LENGTH = 72;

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

interface OpenerProps {
  label: string;
  isOpen: boolean;
  onChange: (isOpen: boolean) => void;
}

const Opener = ({ label, isOpen, onChange }: OpenerProps) => (
  <Button
    variant="quiet"
    icon={isOpen ? ChevronDown : ChevronRight}
    aria-expanded={isOpen}
    className={styles.opener}
    onPress={() => onChange(!isOpen)}
  >
    {label}
  </Button>
);

interface KeptRowsProps extends Pick<ReasonRowProps, "verdict" | "end"> {
  /** A row for each of the first of `total`. */
  rows: ReactNode[];
  total: number;
  labelOf: (count: number) => string;
}

/** All but a few are folded, so that the reasons for skipping stay in view. */
export function KeptRows({ rows, total, labelOf, verdict, end }: KeptRowsProps) {
  const { t, format } = useText();
  const [isOpen, setOpen] = useState(false);
  if (total <= UNFOLDED + 1) return rows;
  return (
    <>
      {rows.slice(0, UNFOLDED)}
      <ReasonRow
        subject={<Opener label={labelOf(total - UNFOLDED)} isOpen={isOpen} onChange={setOpen} />}
        verdict={verdict}
        end={end}
      />
      {isOpen && rows.slice(UNFOLDED)}
      {isOpen && total > rows.length && (
        <ReasonRow
          subject={t("filter.more", { more: format.count(total - rows.length) })}
          end={end}
        />
      )}
    </>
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
        subject={<Opener label={label} isOpen={isOpen} onChange={setOpen} />}
        verdict="skipped"
        why={rich(`filter.why.${reason.by}`, {
          condition: middleEllipsis(reason.condition, CONDITION_LENGTH),
        })}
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
