import type { Rows } from "@bergscope/core/shapes";
import { HEADER_HEIGHT, ROW_HEIGHT } from "../../../grid/columns.ts";
import { OriginLegend } from "../../../grid/origin-legend.tsx";
import { RowsGrid } from "../../../grid/rows-grid.tsx";
import { useText } from "../../../i18n/text.ts";
import { FileName } from "../../../ui/file-name.tsx";
import { Toolbar } from "../../../ui/toolbar.tsx";
import { countFiles } from "../engine/facts.ts";
import type { Scene, StepResult } from "../engine/play.ts";
import { changedRows, isChanged } from "./cards.ts";
import styles from "./stage.module.css";
import { VersionChain } from "./version-chain.tsx";
import { WiredCards } from "./wired-cards.tsx";

const MOST_ROWS = 12;
const SCROLLBAR = 12;

export function Written({ outcome: { trees, before } }: { outcome: StepResult }) {
  const { t } = useText();
  const added = countFiles(trees, "added");
  const last = trees.at(-1);
  return (
    <ul aria-label={t("lessons.written.title")} className={styles.written}>
      <li>
        <b>{added.metadataFiles}</b>
        {t("lessons.written.metadata")}
        {last && <FileName path={last.metadata.path} />}
      </li>
      <li>
        <b>
          {Math.min(added.dataFiles, countFiles(trees, "removed").dataFiles)} /{" "}
          {before?.totals.dataFiles ?? 0}
        </b>
        {t("lessons.written.rewritten")}
      </li>
      <li>
        <b>{added.manifestLists}</b>
        {t("lessons.written.snapshots")}
      </li>
    </ul>
  );
}

interface ResultRowsProps {
  rows: Rows;
  outcome: StepResult | undefined;
  lit?: ReadonlySet<number>;
}

export function ResultRows({ rows, outcome, lit }: ResultRowsProps) {
  const { t } = useText();
  const title = t(outcome?.result ? "lessons.result" : "lessons.rowsNow");
  const shownRows = Math.min(Math.max(rows.rows.length, 2), MOST_ROWS);
  return (
    <>
      <Toolbar
        title={title}
        caption={t("common.rows", { count: rows.rows.length })}
        end={<OriginLegend rows={rows} />}
        className={styles.resultBar}
      />
      <div
        data-ran={Boolean(outcome)}
        className={styles.result}
        style={{ height: HEADER_HEIGHT + shownRows * ROW_HEIGHT + SCROLLBAR }}
      >
        <RowsGrid rows={rows} label={title} changed={lit} />
      </div>
    </>
  );
}

interface StepPaneProps {
  scene: Scene;
  outcome: StepResult | undefined;
  focus: number[] | undefined;
}

/** The version chain, the schema wired to the files that were read, and the rows. */
export function StepPane({ scene, outcome, focus = [] }: StepPaneProps) {
  const { table, history, snapshots } = scene;
  const rows = outcome?.result ?? scene.rows;
  const schemaOf = (id: number | null) => history.schemas.find((each) => each["schema-id"] === id);
  // Time travel reads under an older schema, which the step did not change.
  const schema = schemaOf(rows.schemaId) ?? table.schema;
  const isCurrent = rows.schemaId === table.currentSchemaId;
  const fields = changedRows(schema, isCurrent ? outcome?.before?.schema : undefined);
  const lit = new Set([...focus, ...fields.filter(isChanged).map(({ id }) => id)]);
  const lists = outcome?.trees.flatMap(({ list }) => (list?.state === "added" ? list : []));
  const files = rows.files.flatMap((file) => {
    const writer = snapshots.find(({ sequenceNumber }) => sequenceNumber === file.sequenceNumber);
    const written = schemaOf(writer?.schemaId ?? file.schemaId);
    const isNew = lists?.some(({ snapshotId }) => snapshotId === writer?.id);
    const state = outcome && (isNew ? ("new" as const) : ("untouched" as const));
    return written ? { file, schema: written, state } : [];
  });
  const moment = `${table.uuid} ${table.metadataFile} ${rows.snapshotId}`;
  return (
    <>
      <VersionChain scene={scene} />
      <div key={moment} className={styles.pane}>
        <WiredCards name={table.name} schemaId={rows.schemaId} rows={fields} {...{ files, lit }}>
          {outcome && <Written outcome={outcome} />}
        </WiredCards>
        <ResultRows {...{ rows, outcome, lit }} />
      </div>
    </>
  );
}
