import type { Erasure } from "@bergscope/core/shapes";
import { TriangleAlert } from "lucide-react";
import { ProblemText } from "../../../i18n/problem.ts";
import { useText } from "../../../i18n/text.ts";
import { CodeBlock } from "../../../ui/code-block.tsx";
import { CopyButton } from "../../../ui/copy-button.tsx";
import styles from "./erasure.module.css";

/** The statements in order, each step with what it costs. */
export function StepList({
  plan: { steps, script },
  location,
}: {
  plan: Erasure;
  location: string;
}) {
  const { t, rich } = useText();
  return (
    <div className={styles.pane}>
      <header>
        <h3>{t("erasure.steps")}</h3>
        <CopyButton label={t("erasure.copy")} text={script} />
      </header>
      <p className={styles.note}>{rich("erasure.run", { location })}</p>
      <ol className={styles.steps}>
        {steps.map(({ purpose, costs, statements }) => (
          <li key={purpose.message}>
            <p>
              <ProblemText problem={purpose} />
            </p>
            <CodeBlock code={statements.join("\n")} language="sql" className={styles.sql} />
            {costs.map((cost) => (
              <p key={cost.code} className={styles.cost}>
                <TriangleAlert
                  size={13}
                  className={styles.costMark}
                  role="img"
                  aria-label={t("erasure.cost")}
                />
                <span>
                  <ProblemText problem={cost} />
                </span>
              </p>
            ))}
          </li>
        ))}
      </ol>
    </div>
  );
}
