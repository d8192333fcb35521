import { pathLabel } from "@bergscope/core/pure";
import type { Step } from "@bergscope/core/shapes";
import type { JudgedStep } from "../../../api/match.ts";
import { ProblemText } from "../../../i18n/problem.ts";
import { useText } from "../../../i18n/text.ts";
import { StepChip } from "../../../table/step-title.tsx";
import { SearchSelect } from "../../../ui/search-select.tsx";
import { Caption } from "../../../ui/toolbar.tsx";
import { losesData } from "../findings.ts";
import { StepTitle, StepVerdict } from "../pending/pending-item.tsx";
import type { ConfirmedRename } from "./choice.ts";
import styles from "./match.module.css";

/** The draft's list, which draws only what is in view, has them all. */
const MAX_SHOWN = 200;

const parentOf = ({ path }: Step) => JSON.stringify(path.slice(0, -1));

interface StepListProps {
  steps: JudgedStep[];
  onRename: (rename: ConfirmedRename) => void;
}

/** Lets a dropped column be one of those that are added beside it. */
function RenameInstead({ step, steps, onRename }: StepListProps & { step: Step }) {
  const { t } = useText();
  const { fieldId, path } = step;
  const options = steps.flatMap(({ step: other }) =>
    other.change?.op === "add" && parentOf(other) === parentOf(step)
      ? { id: other.change.name, text: other.change.name }
      : [],
  );
  if (fieldId === null || !options.length) return null;
  return (
    <SearchSelect
      label={t("match.renames.choose", { column: pathLabel(path) })}
      options={options}
      value={null}
      onChange={(name) => onRename({ fieldId, path, name })}
    >
      <span aria-hidden>{t("match.renames.instead")}</span>
    </SearchSelect>
  );
}

/** What will change, with what is refused first. */
export function StepList(props: StepListProps) {
  const { t } = useText();
  const isRefused = ({ step }: JudgedStep) => Number(step.verdict === "refused");
  const steps = props.steps
    .map((each, index) => ({ ...each, index }))
    .sort((a, b) => isRefused(b) - isRefused(a));
  return (
    <>
      <ul aria-label={t("match.changes")} className={styles.steps}>
        {steps.slice(0, MAX_SHOWN).map(({ step, findings, index }) => (
          <li key={index} data-verdict={step.verdict}>
            <span>
              <StepChip step={step} />
            </span>
            <StepTitle step={step} findings={findings} />
            <span>{step.op === "drop" && <RenameInstead {...props} step={step} />}</span>
            <StepVerdict verdict={step.verdict} findings={findings} />
            {findings
              .filter((finding) => finding.verdict === "refused" || losesData(finding))
              .map((finding) => (
                <div key={finding.message} className={styles.reason}>
                  <ProblemText problem={finding} />
                </div>
              ))}
          </li>
        ))}
      </ul>
      {steps.length > MAX_SHOWN && (
        <Caption>{t("match.more", { count: steps.length - MAX_SHOWN })}</Caption>
      )}
    </>
  );
}
