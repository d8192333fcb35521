import { fixPunctuation } from "@bergscope/core/pure";
import { ProblemText } from "../i18n/problem.ts";
import { useText } from "../i18n/text.ts";
import { Button } from "../ui/button.tsx";
import { Notice } from "../ui/states.tsx";
import { syntaxProblemOf } from "./marks.ts";

interface SqlProblemProps {
  error: Error;
  sql: string;
  onFix: (sql: string) => void;
  banner?: boolean;
}

/** Why a script was not taken, with the fix where one click makes it. */
export function SqlProblem({ error, sql, onFix, banner }: SqlProblemProps) {
  const { t } = useText();
  const fix = syntaxProblemOf(error)?.code === "sql_punctuation" && (
    <Button onPress={() => onFix(fixPunctuation(sql))}>{t("change.sql.fixPunctuation")}</Button>
  );
  return (
    <Notice tone="danger" banner={banner} action={fix}>
      <ProblemText problem={error} />
    </Notice>
  );
}
