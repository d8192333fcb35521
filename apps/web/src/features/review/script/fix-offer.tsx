import { ENGINES, fixPunctuation } from "@bergscope/core/pure";
import type { Review } from "@bergscope/core/shapes";
import { useText } from "../../../i18n/text.ts";
import { suggestedDialectOf } from "../../../sql-editor/dialect.ts";
import { Button } from "../../../ui/button.tsx";
import { Notice } from "../../../ui/states.tsx";
import type { ReviewScript } from "../review-script.ts";
import { reviewStore } from "../store.ts";

const offer = (why: string, label: string, fix: () => void) => (
  <Notice banner tone="accent" action={<Button onPress={fix}>{label}</Button>}>
    {why}
  </Notice>
);

/** The first fault that one click mends for the whole script. */
export function FixOffer({ review, script }: { review: Review; script: ReviewScript }) {
  const { t } = useText();
  const { sql, sqlDialect } = script;
  for (const { line, findings } of review.statements) {
    const dialect = findings.map(suggestedDialectOf).find(Boolean);
    if (dialect && dialect !== sqlDialect) {
      const engine = ENGINES[dialect];
      return offer(t("review.otherDialect", { line, engine }), t("dialects.read", { engine }), () =>
        reviewStore.readAs(dialect),
      );
    }
    if (findings.some(({ code }) => code === "sql_punctuation")) {
      return offer(t("review.punctuation"), t("change.sql.fixPunctuation"), () =>
        reviewStore.edit({ sql: fixPunctuation(sql, sqlDialect) }),
      );
    }
  }
  return null;
}
