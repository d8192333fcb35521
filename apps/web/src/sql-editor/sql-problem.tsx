import { commentOut, ENGINES, fixPunctuation, placeOf } from "@bergscope/core/pure";
import type { SqlDialect } from "@bergscope/core/shapes";
import { ApiError } from "../api/client.ts";
import { ProblemText } from "../i18n/problem.ts";
import { useText } from "../i18n/text.ts";
import { reviewLink } from "../lib/review-link.ts";
import { Button } from "../ui/button.tsx";
import { Notice } from "../ui/states.tsx";
import { suggestedDialectOf } from "./dialect.ts";
import { refusedSpanOf, syntaxProblemOf } from "./marks.ts";

interface SqlProblemProps {
  error: Error;
  sql: string;
  onFix: (sql: string) => void;
  dialect?: SqlDialect;
  /** Given where the script can be read as another dialect's. */
  onDialect?: (dialect: SqlDialect) => void;
  banner?: boolean;
}

/** Why a script was not taken, with the fix where one click makes it. */
export function SqlProblem({ error, sql, dialect, onFix, onDialect, banner }: SqlProblemProps) {
  const { t } = useText();
  const problem = syntaxProblemOf(error);
  const span = refusedSpanOf(error);
  const button = (label: string, fixed: () => string) => (
    <Button onPress={() => onFix(fixed())}>{label}</Button>
  );
  const fix =
    problem?.code === "sql_punctuation"
      ? button(t("change.sql.fixPunctuation"), () => fixPunctuation(sql, dialect))
      : problem?.code === "sql_unsupported" &&
        button(t("change.sql.commentOut"), () =>
          commentOut(sql, Number(problem.params.offset), dialect),
        );
  const suggested = error instanceof ApiError ? suggestedDialectOf(error.problem) : undefined;
  const switching = suggested && onDialect && (
    <Button onPress={() => onDialect(suggested)}>
      {t("dialects.read", { engine: ENGINES[suggested] })}
    </Button>
  );
  return (
    <Notice tone="danger" banner={banner} action={switching || fix}>
      {span && <strong>{t("change.verdict.line", placeOf(sql, span.start))} </strong>}
      <ProblemText problem={error} />
      {problem?.code === "sql_unsupported" && (
        <>
          {" "}
          <a href={reviewLink(location.href, { sql, sqlDialect: dialect })}>
            {t("change.sql.reviewWhole")}
          </a>
        </>
      )}
    </Notice>
  );
}
