import type { History } from "@bergscope/core/shapes";
import { Check, Info } from "lucide-react";
import { useMemo, useState } from "react";
import { useDiff } from "../../../api/diff.ts";
import { useText } from "../../../i18n/text.ts";
import { useIsPhone, useIsTouch } from "../../../lib/screen.ts";
import { useTable } from "../../../table/current-table.ts";
import { qualifiedName } from "../../../table/name.ts";
import { ViewLink } from "../../../table/view-link.tsx";
import { Button } from "../../../ui/button.tsx";
import { CopyButton } from "../../../ui/copy-button.tsx";
import { Empty, ErrorInPlace, Skeleton } from "../../../ui/states.tsx";
import { Caption, Toolbar } from "../../../ui/toolbar.tsx";
import styles from "../panels.module.css";
import { metadataOnlyCommits, type Pair, schemaIdsOf } from "../selection.ts";
import { comparisonOf } from "./comparison.ts";
import { DifferenceTable } from "./difference-table.tsx";
import { markdownOf } from "./markdown.ts";
import { type CompareProps, StagePickers } from "./stage-pickers.tsx";

function CompareFooter({ history, pair }: { history: History; pair: Pair }) {
  const { t, rich } = useText();
  const { currentSchemaId } = useTable();
  const count = metadataOnlyCommits(history, pair);
  const version = history.versions[history.stages[Math.max(pair.a, pair.b)]?.version ?? -1];
  // Going back from A to B means restoring B.
  const older = history.stages[Math.min(pair.a, pair.b)]?.schemaId;
  return (
    <footer className={styles.footer}>
      {count ? <Check size={14} className={styles.ok} /> : <Info size={14} />}
      <p>{count ? rich("history.compare.cost", { count }) : t("history.compare.costInGeneral")}</p>
      {older !== undefined && older !== currentSchemaId && (
        <ViewLink view="change" search={{ restore: `${older}` }}>
          {t("history.links.restore", { id: older })}
        </ViewLink>
      )}
      {version && (
        <ViewLink view="files" search={{ version: version.name }}>
          {t("history.links.files")}
        </ViewLink>
      )}
    </footer>
  );
}

/** The last comparison stays while the next loads. */
function useComparison(history: History, { a, b }: Pair) {
  const text = useText();
  const diff = useDiff(useTable(), ...schemaIdsOf(history.stages, { a, b }));
  const comparison = useMemo(
    () => diff.data && comparisonOf(text, history, { a, b }, diff.data),
    [text, history, a, b, diff.data],
  );
  const [last, setLast] = useState(comparison);
  if (comparison && comparison !== last) setLast(comparison);
  return { diff, comparison: diff.error ? undefined : (comparison ?? last) };
}

export function ComparePanel({ history, selection }: CompareProps) {
  const text = useText();
  const { t } = text;
  const table = qualifiedName(useTable());
  const isByTouch = [useIsTouch(), useIsPhone()].includes(true);
  const { diff, comparison } = useComparison(history, selection.pair);
  const markdown = useMemo(
    () => comparison && markdownOf(text, table, comparison),
    [text, table, comparison],
  );
  const end = comparison && (
    <>
      <Caption>{comparison.summary}</Caption>
      <CopyButton
        iconOnly
        label={t("history.compare.markdown")}
        text={markdown ?? ""}
        isDisabled={diff.isPending || !comparison.rows.length}
      />
    </>
  );
  return (
    <section aria-label={t("history.compare.title")} className={styles.main}>
      <Toolbar title={t("history.compare.title")} end={end}>
        <StagePickers history={history} selection={selection} />
        <Button variant="link" onPress={() => selection.setHive(true)}>
          {t("hive.title")}
        </Button>
      </Toolbar>
      {diff.error && <ErrorInPlace error={diff.error} onRetry={diff.refetch} />}
      {!diff.error && !comparison && <Skeleton rows={4} rowHeight={33} />}
      {comparison?.rows.length === 0 && (
        <Empty>{t(isByTouch ? "history.compare.sameByTouch" : "history.compare.same")}</Empty>
      )}
      {comparison && comparison.rows.length > 0 && (
        <DifferenceTable comparison={comparison} onChoose={selection.chooseField} />
      )}
      <CompareFooter history={history} pair={selection.pair} />
    </section>
  );
}
