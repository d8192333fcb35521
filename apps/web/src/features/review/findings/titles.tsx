import { levelOf, type ReviewEntry } from "@bergscope/core/pure";
import type { Review, ReviewFinding, Step } from "@bergscope/core/shapes";
import type { ReactNode } from "react";
import { ProblemText } from "../../../i18n/problem.ts";
import { hasText, type Text, useText } from "../../../i18n/text.ts";
import { StepChip, stepWords } from "../../../table/step-title.tsx";
import { FieldChip } from "../../../ui/field-chip.tsx";

export function StepWords({ step, findings }: { step: Step; findings: ReviewFinding[] }) {
  const { verb, subject } = stepWords(step, findings, useText());
  return (
    <>
      {verb} <code>{subject}</code>
    </>
  );
}

/** Whether one of an entry's statements adds a field. */
export const addsField = ({ indexes }: ReviewEntry, { statements }: Review, id: number) =>
  indexes.some((index) =>
    statements[index]?.steps.some(({ op, fieldId }) => op === "add" && fieldId === id),
  );

interface Title {
  chip?: ReactNode;
  words: ReactNode;
  /** Whether the words are the worst finding's own, which need no repeating. */
  isSentence?: boolean;
}

/** An entry is titled by its worst finding. */
export function titleOf(entry: ReviewEntry, review: Review, { t, rich }: Text): Title {
  const { statement, findings, level } = entry;
  const worst =
    findings.find((each) => levelOf(each) === level && hasText("review.titles", each.code)) ??
    findings[0];
  if (!worst) return { words: <code>{statement.keyword}</code> };
  const { code, params, change = 0 } = worst;
  if (hasText("review.titles", code)) {
    const { column, table = "", to = "", fieldId, oldId } = params;
    // The heading above has the table's catalog and namespace.
    const place = `${review.tables[statement.table ?? -1]?.name.slice(0, -1).join(".")}.`;
    const short = (name: string) => (name.startsWith(place) ? name.slice(place.length) : name);
    // The column that takes the name may be an old one, or have a default.
    const isEmpty =
      addsField(entry, review, Number(fieldId)) &&
      worst.rows?.after["initial-default"] === undefined;
    const key =
      code === "values_lost" && !isEmpty
        ? "review.lacksValues"
        : (`review.titles.${code}` as const);
    return {
      chip: oldId !== undefined && <FieldChip id={Number(oldId)} />,
      words: rich(key, { column, table: short(`${table}`), to: short(`${to}`) }),
    };
  }
  const step = statement.steps[change];
  if (!step) return { words: <ProblemText problem={worst} />, isSentence: true };
  const more = statement.steps.length - 1;
  return {
    chip: <StepChip step={step} />,
    words: (
      <>
        <StepWords step={step} findings={findings.filter((each) => each.change === change)} />
        {more > 0 && ` ${t("review.moreChanges", { count: more })}`}
      </>
    ),
  };
}
