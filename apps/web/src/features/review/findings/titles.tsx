import type { ReviewEntry } from "@bergscope/core/pure";
import type { ReviewFinding, Step } from "@bergscope/core/shapes";
import type { ReactNode } from "react";
import { en } from "../../../i18n/en/index.ts";
import { ProblemText } from "../../../i18n/problem.ts";
import { type Text, useText } from "../../../i18n/text.ts";
import { StepChip, stepWords } from "../../../table/step-title.tsx";
import { FieldChip } from "../../../ui/field-chip.tsx";

const hasTitle = (code: string): code is keyof typeof en.review.titles =>
  Object.hasOwn(en.review.titles, code);

export function StepWords({ step, findings }: { step: Step; findings: ReviewFinding[] }) {
  const { verb, subject } = stepWords(step, findings, useText());
  return (
    <>
      {verb} <code>{subject}</code>
    </>
  );
}

interface Title {
  chip?: ReactNode;
  words: ReactNode;
  /** Whether the words are the worst finding's own, which need no repeating. */
  isSentence?: boolean;
}

/** An entry is titled by its worst finding. */
export function titleOf({ statement, findings }: ReviewEntry, { t, rich }: Text): Title {
  const [worst] = findings;
  if (!worst) return { words: <code>{statement.keyword}</code> };
  const { code, params, change = 0 } = worst;
  if (hasTitle(code)) {
    const { column, table, to, oldId } = params;
    return {
      chip: oldId !== undefined && <FieldChip id={Number(oldId)} />,
      words: rich(`review.titles.${code}`, { column, table, to }),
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
