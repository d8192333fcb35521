import { type RefObject, useEffect, useRef } from "react";
import { useText } from "../../../i18n/text.ts";
import { syntaxProblemOf } from "../../../sql-editor/marks.ts";
import type { DraftHandle } from "../../../table/draft/use-draft.ts";
import { Button } from "../../../ui/button.tsx";
import { StepVerdict } from "../pending/pending-item.tsx";
import styles from "./commit.module.css";
import { hasCard } from "./phase-card.tsx";

interface VerdictLinkProps {
  draft: DraftHandle;
  panel: RefObject<HTMLElement | null>;
}

/** The verdict in a word, where its panel may be out of sight. It leads there, as a commit's outcome does. */
export function VerdictLink({ draft, panel }: VerdictLinkProps) {
  const { t } = useText();
  const { checked, sqlError, phase, isCommitting } = draft;
  const seen = useRef(phase.kind);
  useEffect(() => {
    if (seen.current !== phase.kind && hasCard(phase)) panel.current?.scrollIntoView();
    seen.current = phase.kind;
  }, [phase, panel]);

  const isJudged = checked && checked.steps.length > 0 && !sqlError && !isCommitting;
  return (
    <Button className={styles.link} onPress={() => panel.current?.scrollIntoView()}>
      {isJudged ? (
        <StepVerdict verdict={checked.verdict} findings={checked.findings} />
      ) : syntaxProblemOf(sqlError) ? (
        <StepVerdict verdict="refused" findings={[]} />
      ) : (
        t("change.verdict.title")
      )}
    </Button>
  );
}
