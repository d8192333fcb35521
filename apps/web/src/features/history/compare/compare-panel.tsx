import { fieldsById } from "@bergscope/core/pure";
import type { History } from "@bergscope/core/shapes";
import { ArrowRight, Check, Info } from "lucide-react";
import { useMemo } from "react";
import { useDiff } from "../../../api/diff.ts";
import { useText } from "../../../i18n/text.ts";
import { Button } from "../../../ui/button.tsx";
import { SearchSelect } from "../../../ui/search-select.tsx";
import { Empty, ErrorInPlace, Skeleton } from "../../../ui/states.tsx";
import { Caption, Toolbar } from "../../../ui/toolbar.tsx";
import { useTable } from "../../tables/current-table.ts";
import styles from "../panels.module.css";
import { metadataOnlyCommits, type Pair, schemaIdsOf } from "../selection.ts";
import { EndBadge } from "../timeline/stage-headings.tsx";
import type { Selection } from "../use-selection.ts";
import { ViewLink } from "../view-link.tsx";
import { stageCaption } from "../wording.ts";
import { DifferenceTable } from "./difference-table.tsx";

export interface CompareProps {
  history: History;
  selection: Selection;
}

function StagePicker({ history, selection, end }: CompareProps & { end: keyof Pair }) {
  const text = useText();
  const options = useMemo(
    () =>
      history.stages.map(({ schemaId }, index) => {
        const name = text.t("common.schema", { id: schemaId });
        const caption = stageCaption(text, history, index);
        const label = (
          <>
            {name} <Caption>{caption}</Caption>
          </>
        );
        return { id: `${index}`, name, text: `${name} ${caption}`, label };
      }),
    [history, text],
  );
  const chosen = selection.pair[end];
  return (
    <SearchSelect
      label={text.t(`history.compare.${end}`)}
      options={options}
      value={`${chosen}`}
      onChange={(index) => selection.choose(end, Number(index))}
    >
      <EndBadge end={end} />
      {options[chosen]?.name}
    </SearchSelect>
  );
}

export const StagePickers = (props: CompareProps) => (
  <>
    <StagePicker {...props} end="a" />
    <ArrowRight size={12} className={styles.quiet} />
    <StagePicker {...props} end="b" />
  </>
);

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

export function ComparePanel({ history, selection }: CompareProps) {
  const { t } = useText();
  const diff = useDiff(useTable(), ...schemaIdsOf(history.stages, selection.pair));
  const [from, to] = [diff.data?.from, diff.data?.to].map((id) =>
    history.schemas.find((schema) => schema["schema-id"] === id),
  );
  const differences = diff.data?.differences ?? [];
  const changed = new Set(differences.map(({ fieldId }) => fieldId));
  const kept = from && to && [...fieldsById(to).keys()].filter((id) => fieldsById(from).has(id));
  const summary = kept && (
    <Caption>
      {t("history.compare.changed", { count: changed.size })} ·{" "}
      {t("history.compare.unchanged", { count: kept.filter((id) => !changed.has(id)).length })}
    </Caption>
  );
  return (
    <section aria-label={t("history.compare.title")} className={styles.main}>
      <Toolbar title={t("history.compare.title")} end={summary}>
        <StagePickers history={history} selection={selection} />
        <Button variant="link" onPress={() => selection.setHive(true)}>
          {t("hive.title")}
        </Button>
      </Toolbar>
      {diff.error && <ErrorInPlace error={diff.error} onRetry={diff.refetch} />}
      {diff.isPending && <Skeleton rows={4} rowHeight={33} />}
      {diff.data && !differences.length && <Empty>{t("history.compare.same")}</Empty>}
      {from && to && differences.length > 0 && (
        <DifferenceTable {...{ history, selection, from, to, differences }} />
      )}
      <CompareFooter history={history} pair={selection.pair} />
    </section>
  );
}
