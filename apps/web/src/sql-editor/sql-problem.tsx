import { fixPunctuation } from "@bergscope/core/pure";
import { ProblemText } from "../i18n/problem.ts";
import { useText } from "../i18n/text.ts";
import { Button } from "../ui/button.tsx";
import { Notice } from "../ui/states.tsx";
import { syntaxProblemOf } from "./marks.ts";
import { commentOut } from "./script-text.ts";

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
      <ProblemText problem={error} />
    </Notice>
  );
}
