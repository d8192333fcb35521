import type { Schema, WayRound } from "@bergscope/core/shapes";
import { useState } from "react";
import { useText } from "../../../i18n/text.ts";
import { cx } from "../../../lib/class-names.ts";
import { CurrentTable } from "../../../table/current-table.ts";
import { Caption } from "../../../ui/toolbar.tsx";
import { Funnel } from "../../data/filter/funnel.tsx";
import { Reasons } from "../../data/filter/reasons.tsx";
import type { Step } from "../../data/filter/steps.ts";
import { insertionAfter } from "../../review/script/insertion.ts";
import type { Search } from "../engine/layout.ts";
import type { Scene, StepResult } from "../engine/play.ts";
import type { StepHandle } from "../player/use-step.ts";
import { BranchGraph } from "./branch-graph.tsx";
import { BranchRows } from "./branch-rows.tsx";
import styles from "./figures.module.css";
import { FileBounds } from "./file-bounds.tsx";
import { ReviewReport } from "./review-report.tsx";
import { SpecCards } from "./spec-cards.tsx";
import stage from "./stage.module.css";
import { ResultRows, Written } from "./step-pane.tsx";

function SearchFunnel({ search, schema }: { search: Search; schema: Schema }) {
  const [opened, open] = useState<Step>();
  const funnel = { ...search, error: null, retry() {} };
  return (
    <>
      <Funnel funnel={funnel} opened={opened} onOpen={open} isLinked={false} />
      {opened && <Reasons {...{ funnel, schema }} step={opened} onClose={() => open(undefined)} />}
    </>
  );
}

function Heading({ of }: { of: "partitions" | "scan" | "snapshots" | "branches" }) {
  const { t } = useText();
  return (
    <h3>
      {t(`courses.figures.${of}.title`)} <Caption>{t(`courses.figures.${of}.caption`)}</Caption>
    </h3>
  );
}

interface FigurePaneProps {
  handle: StepHandle;
  scene: Scene;
  outcome: StepResult | undefined;
}

function Figure({ handle: { step }, scene, outcome }: FigurePaneProps) {
  const { t } = useText();
  const { table, layout, branches, history } = scene;
  const result = outcome?.result;
  const schema =
    history.schemas.find((each) => each["schema-id"] === result?.schemaId) ?? table.schema;
  const isScan = step.kind === "scan";
  const search = isScan && layout?.search;
  return (
    <CurrentTable value={table}>
      {search && <SearchFunnel {...{ search, schema }} />}
      <div className={styles.parts}>
        {layout && (
          <>
            {!search && <Heading of={isScan ? "scan" : "partitions"} />}
            {isScan ? (
              <FileBounds {...{ layout, schema }} fieldId={step.focus?.[0]} />
            ) : (
              <SpecCards {...{ layout, outcome }} />
            )}
            {layout.more > 0 && <Caption>{t("filter.moreFiles", { count: layout.more })}</Caption>}
          </>
        )}
        {branches && (
          <>
            <Heading of="snapshots" />
            <BranchGraph branches={branches} refs={table.refs} />
            <Heading of="branches" />
            <BranchRows branches={branches} />
          </>
        )}
        {outcome && !result && <Written outcome={outcome} />}
      </div>
      {(result || step.kind === "partitions") && (
        <ResultRows rows={result ?? scene.rows} outcome={outcome} />
      )}
    </CurrentTable>
  );
}

/** What a step of its own `kind` shows. */
export function FigurePane(props: FigurePaneProps) {
  const { handle, outcome } = props;
  const review = outcome?.review;

  function insert({ after, sql: added }: WayRound) {
    const start = review?.statements[after ?? -1]?.span.start;
    if (start === undefined) return;
    handle.runFixed(
      insertionAfter(handle.sql, start, added, "spark").reduceRight(
        (sql, { from, insert }) => sql.slice(0, from) + insert + sql.slice(from),
        handle.sql,
      ),
    );
  }

  return (
    <div className={cx(stage.pane, styles.figure)}>
      {review ? (
        <ReviewReport review={review} isStale={!handle.isRun || handle.isBusy} onInsert={insert} />
      ) : (
        <Figure {...props} />
      )}
    </div>
  );
}
