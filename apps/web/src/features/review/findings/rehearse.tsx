import { fullName } from "@bergscope/core/pure";
import type { ReviewRehearsal } from "@bergscope/core/shapes";
import { Link } from "@tanstack/react-router";
import { Play, Table2 } from "lucide-react";
import { ApiError } from "../../../api/client.ts";
import { rehearseReview } from "../../../api/review.ts";
import { ProblemText } from "../../../i18n/problem.ts";
import { useText } from "../../../i18n/text.ts";
import { useAction } from "../../../lib/use-action.ts";
import { Button } from "../../../ui/button.tsx";
import { Dialog } from "../../../ui/dialog.tsx";
import { ErrorNotice } from "../../../ui/states.tsx";
import { Caption } from "../../../ui/toolbar.tsx";
import type { ReviewScript } from "../review-script.ts";
import styles from "./rehearse.module.css";

function Outcome({ copies, skipped }: ReviewRehearsal) {
  const { t } = useText();
  return (
    <>
      <p>{t("review.rehearsal.about")}</p>
      <ul aria-label={t("review.rehearsal.copies")} className={styles.copies}>
        {copies.map(({ table, of, statements }) => (
          <li key={table.id}>
            <Table2 />
            <p>
              <Link to="/tables/$id/history" params={{ id: table.id }}>
                {fullName(table)}
              </Link>
              <Caption>{t("review.rehearsal.of", { name: of.join(".") })}</Caption>
            </p>
            <Caption>{t("review.statements", { count: statements })}</Caption>
          </li>
        ))}
      </ul>
      {skipped.length > 0 && (
        <>
          <h3>{t("review.rehearsal.skipped")}</h3>
          <ul aria-label={t("review.rehearsal.skipped")} className={styles.skipped}>
            {skipped.map(({ line, reason }, index) => (
              <li key={index}>
                <Caption>{t("review.line", { line })}</Caption>
                <p>
                  <ProblemText problem={reason} />
                </p>
              </li>
            ))}
          </ul>
        </>
      )}
    </>
  );
}

interface RehearseProps {
  script: ReviewScript;
  isDisabled: boolean;
  /** The element that says why it is disabled. */
  reasonId: string | undefined;
}

export function Rehearse({ script, isDisabled, reasonId }: RehearseProps) {
  const { t } = useText();
  const { run, reset, data, error, isPending } = useAction({ mutationFn: rehearseReview });
  const isRefused = error instanceof ApiError && error.status >= 400 && error.status < 500;
  return (
    <>
      <Button
        variant="primary"
        icon={Play}
        isDisabled={isDisabled}
        isPending={isPending}
        aria-describedby={reasonId}
        onPress={() => run(script)}
      >
        {t("review.rehearsal.start")}
      </Button>
      {data && (
        <Dialog title={t("review.rehearsal.done")} onClose={reset}>
          <Outcome {...data} />
        </Dialog>
      )}
      {error && (
        <Dialog title={t("review.rehearsal.start")} onClose={reset}>
          <ErrorNotice error={error} />
          {!isRefused && <p>{t("review.rehearsal.unknown")}</p>}
        </Dialog>
      )}
    </>
  );
}
