import { commentOut, fixPunctuation, placeOf } from "@bergscope/core/pure";
import { ProblemText } from "../i18n/problem.ts";
import { useText } from "../i18n/text.ts";
import { Button } from "../ui/button.tsx";
import { Notice } from "../ui/states.tsx";
import { refusedSpanOf, syntaxProblemOf } from "./marks.ts";

interface SqlProblemProps {
  error: Error;
  sql: string;
  onFix: (sql: string) => void;
  banner?: boolean;
}

/** Why a script was not taken, with the fix where one click makes it. */
export function SqlProblem({ error, sql, onFix, banner }: SqlProblemProps) {
  const { t } = useText();
  const problem = syntaxProblemOf(error);
  const span = refusedSpanOf(error);
  const button = (label: string, fixed: () => string) => (
    <Button onPress={() => onFix(fixed())}>{label}</Button>
  );
  const fix =
    problem?.code === "sql_punctuation"
      ? button(t("change.sql.fixPunctuation"), () => fixPunctuation(sql))
      : problem?.code === "sql_unsupported" &&
        button(t("change.sql.commentOut"), () => commentOut(sql, Number(problem.params.offset)));
  return (
    <Notice tone="danger" banner={banner} action={fix}>
      {span && <strong>{t("change.verdict.line", placeOf(sql, span.start))} </strong>}
      <ProblemText problem={error} />
    </Notice>
  );
}
