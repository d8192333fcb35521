import { levelOf, type ReviewEntry } from "@bergscope/core/pure";
import type { Problem, Review, ReviewFinding, WayRound } from "@bergscope/core/shapes";
import { Fragment } from "react";
import { ProblemText } from "../../../i18n/problem.ts";
import { useText } from "../../../i18n/text.ts";
import { MentionList } from "../../../table/mentions.tsx";
import { StepChip } from "../../../table/step-title.tsx";
import { Button } from "../../../ui/button.tsx";
import { CodeBlock } from "../../../ui/code-block.tsx";
import { CopyButton } from "../../../ui/copy-button.tsx";
import { FieldChip } from "../../../ui/field-chip.tsx";
import { Level } from "../levels.tsx";
import { reviewStore } from "../store.ts";
import styles from "./details.module.css";
import { LostRowsTable } from "./lost-rows.tsx";
import { addsField, StepWords } from "./titles.tsx";

interface DetailsProps {
  entry: ReviewEntry;
  review: Review;
  /** Whether the script has changed since the review. */
  isStale: boolean;
  /** Whether the title is the first finding's sentence. */
  hasSentence: boolean | undefined;
  onInsert: (wayRound: WayRound) => void;
}

function Sentence({ problem }: { problem: Problem }) {
  const { fieldId, oldId } = problem.params;
  const nodes =
    problem.code === "values_lost"
      ? { fieldId: <FieldChip id={Number(fieldId)} />, oldId: <FieldChip id={Number(oldId)} /> }
      : undefined;
  return <ProblemText problem={problem} nodes={nodes} />;
}

function WayRoundOffer({ way, review, isStale, onInsert }: DetailsProps & { way: WayRound }) {
  const { t } = useText();
  const line = review.statements[way.after ?? -1]?.endLine;
  return (
    <div className={styles.way}>
      <p>
        <strong>{t("review.wayRound")}</strong> <ProblemText problem={way.advice} />
      </p>
      <div className={styles.remedy}>
        <CodeBlock code={way.sql} language={reviewStore.script().sqlDialect} />
        <CopyButton variant="outline" text={way.sql} iconOnly={line !== undefined} />
        {line !== undefined && (
          <Button isPending={isStale} onPress={() => onInsert(way)}>
            {t("review.insertAfter", { line })}
          </Button>
        )}
      </div>
    </div>
  );
}

function Finding(props: DetailsProps & { finding: ReviewFinding }) {
  const { rich } = useText();
  const { finding, entry, review, hasSentence } = props;
  const { details = [], mentions, wayRound } = finding;
  const { steps } = entry.statement;
  const step = steps.length > 1 ? steps[finding.change ?? -1] : undefined;
  const isTitle = hasSentence && finding === entry.findings[0];
  const sentences = isTitle ? details : [finding, ...details];
  const rows = finding.rows?.rows.length ? finding.rows : undefined;
  return (
    <>
      {step && (
        <p className={styles.step}>
          <Level level={levelOf(finding)} />
          <StepChip step={step} />
          <span>
            <StepWords step={step} findings={[finding]} />
          </span>
        </p>
      )}
      {sentences.length > 0 && (
        <p>
          {sentences.map((problem, index) => (
            <Fragment key={index}>
              <Sentence problem={problem} />{" "}
            </Fragment>
          ))}
        </p>
      )}
      {finding.ignored && (
        <p className={styles.note}>{rich("review.acceptedBy", { code: finding.code })}</p>
      )}
      {(rows || mentions) && (
        <div className={styles.evidence}>
          {rows && <LostRowsTable lost={rows} isAdded={addsField(entry, review, rows.after.id)} />}
          {mentions && review.readers && (
            <div className={styles.mentions}>
              <MentionList mentions={mentions} searched={review.readers} />
            </div>
          )}
        </div>
      )}
      {wayRound && <WayRoundOffer {...props} way={wayRound} />}
    </>
  );
}

export const FindingDetails = (props: DetailsProps) => (
  <div className={styles.details}>
    {props.entry.findings.map((finding, index) => (
      <Finding key={index} {...props} finding={finding} />
    ))}
  </div>
);
