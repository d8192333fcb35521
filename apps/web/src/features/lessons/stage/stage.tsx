import { ArrowRight } from "lucide-react";
import { lazy, Suspense, useState } from "react";
import { HiveComparison } from "../../../hive/hive-comparison.tsx";
import { useText } from "../../../i18n/text.ts";
import { cx } from "../../../lib/class-names.ts";
import { CurrentTable } from "../../../table/current-table.ts";
import { Button } from "../../../ui/button.tsx";
import { Empty, ErrorInPlace, ErrorNotice, Skeleton } from "../../../ui/states.tsx";
import tableStyles from "../../tables/table-page.module.css";
import { hiveSubject } from "../engine/play.ts";
import type { Pane } from "../lesson.ts";
import type { StepHandle } from "../player/use-step.ts";
import { FigurePane } from "./figure-pane.tsx";
import styles from "./stage.module.css";
import { StepPane } from "./step-pane.tsx";

const PANES: Pane[] = ["history", "files", "data", "step", "hive"];

const TableViews = lazy(async () => ({ default: (await import("./table-views.tsx")).TableViews }));

/** The lesson's table, in the pane that the step or the learner chose. */
export function Stage({ handle }: { handle: StepHandle }) {
  const { t } = useText();
  const { step, shown, outcome, isBusy, failure } = handle;
  const [choice, setChoice] = useState<{ pane?: Pane; clicks: number }>({ clicks: 0 });
  // Hive has nothing to differ on until the step has run.
  const first = step.showsFirst ?? (step.shows === "hive" ? "step" : step.shows);
  const pane = choice.pane ?? (outcome ? step.shows : first) ?? "step";
  const scene = shown?.scene;

  function onMove(view: string, search: Record<string, string>) {
    if (view === "change") handle.continueInEditor(search);
    else setChoice({ ...choice, pane: PANES.find((each) => each === view) });
  }

  function content() {
    if (failure) return <ErrorInPlace error={failure} onRetry={handle.retry} />;
    if (scene && pane === "step") {
      const last = shown.key === handle.key ? shown.outcome : undefined;
      const isDrawn = scene.layout ?? scene.branches ?? last?.review;
      if (isDrawn) return <FigurePane {...{ handle, scene }} outcome={last} />;
      return <StepPane scene={scene} outcome={last} focus={step.focus} />;
    }
    // The other panes read the table, which is being rebuilt.
    if (isBusy) return <Skeleton />;
    if (!scene) return <Empty>{t("lessons.noTable")}</Empty>;
    return (
      <CurrentTable value={scene.table}>
        {pane === "hive" ? (
          <HiveComparison
            compact
            subject={hiveSubject(step, scene.table, outcome?.before)}
            partitionSchemaId={step.partitionSchemaId}
          />
        ) : (
          <Suspense fallback={<Skeleton />}>
            <TableViews key={choice.clicks} firstView={pane} onMove={onMove} />
          </Suspense>
        )}
      </CurrentTable>
    );
  }

  return (
    <section aria-label={t("lessons.table")} aria-busy={isBusy} className={styles.stage}>
      <div className={cx(tableStyles.bar, styles.bar)}>
        <nav aria-label={t("tables.viewsLabel")} className={tableStyles.tabs}>
          {PANES.map((each) => (
            <button
              key={each}
              type="button"
              aria-current={each === pane || undefined}
              className={tableStyles.tab}
              onClick={() => setChoice({ pane: each, clicks: choice.clicks + 1 })}
            >
              {t(
                each === "step" || each === "hive"
                  ? `lessons.panes.${each}`
                  : `tables.views.${each}`,
              )}
            </button>
          ))}
        </nav>
        <Button
          variant="link"
          isDisabled={!scene || isBusy}
          isPending={handle.copy.isPending}
          onPress={() => handle.continueInEditor()}
        >
          {t("lessons.continue")}
          <ArrowRight size={12} />
        </Button>
      </div>
      <ErrorNotice error={handle.copy.error} />
      <div data-pane={pane} className={cx(tableStyles.view, styles.view)}>
        {content()}
      </div>
    </section>
  );
}
