import {
  ENGINES,
  fullName,
  partitionScript,
  placeOf,
  statementsOf,
  tableNameOf,
} from "@bergscope/core/pure";
import { FlaskConical } from "lucide-react";
import { useState } from "react";
import { useScript } from "../../../api/changes.ts";
import { rehearseTable } from "../../../api/sandbox.ts";
import { ProblemText } from "../../../i18n/problem.ts";
import { useText } from "../../../i18n/text.ts";
import { useAction } from "../../../lib/use-action.ts";
import { refusedSpanOf } from "../../../sql-editor/marks.ts";
import { ContinueIn, useNamedTables } from "../../../table/continue-in.tsx";
import { beforeCreate, useCreateTable, useOpenInChange } from "../../../table/create.ts";
import { useTable } from "../../../table/current-table.ts";
import { carryOver } from "../../../table/draft/edits.ts";
import { draftStore } from "../../../table/draft/store.ts";
import { canCommit, type DraftHandle } from "../../../table/draft/use-draft.ts";
import { Button } from "../../../ui/button.tsx";
import { Checkbox } from "../../../ui/checkbox.tsx";
import { CopyButton } from "../../../ui/copy-button.tsx";
import { ErrorNotice, Notice } from "../../../ui/states.tsx";
import { ExportCommitted } from "./export-dialog.tsx";

type Props = { draft: DraftHandle };

/** Copies what the engine runs, which is not always what the editor holds. */
export function CopySql({ draft }: Props) {
  const { t } = useText();
  const isReady = canCommit(draft.checked);
  const { data, error } = useScript(
    useTable(),
    isReady ? draft.draft : { sql: "" },
    draft.sqlDialect,
  );
  return (
    <>
      <ErrorNotice error={isReady ? error : null} />
      {isReady && data?.warnings.some(({ code }) => code === "export_incomplete") && (
        <Notice tone="warn">
          {t("change.export.engineCannot", {
            engine: ENGINES[draft.sqlDialect],
            count: data.statements.filter((each) => !each.expressible).length,
          })}
        </Notice>
      )}
      <CopyButton
        variant="primary"
        label={t("change.commit.copySql")}
        text={data?.text ?? ""}
        isDisabled={!isReady || !data}
      />
    </>
  );
}

export function Rehearse({ draft }: Props) {
  const { t } = useText();
  const table = useTable();
  const open = useOpenInChange();
  const { run, error, isPending } = useAction({
    async mutationFn() {
      const copy = await rehearseTable(table.id);
      draftStore(copy).set(await carryOver(copy, draft.store.get().draft));
      await open(copy);
    },
  });
  return (
    <>
      <ErrorNotice error={error} />
      <Button icon={FlaskConical} isPending={isPending} onPress={() => run()}>
        {t("change.rehearsal.start")}
      </Button>
    </>
  );
}

export function RehearsalBanner() {
  const { t, rich } = useText();
  const { rehearsalOf, currentSchemaId, currentSnapshotId } = useTable();
  const [isExporting, setExporting] = useState(false);
  if (!rehearsalOf) return null;
  const from = rehearsalOf.schemaId;
  const hasChanged = from !== currentSchemaId || rehearsalOf.snapshotId !== currentSnapshotId;
  const action = hasChanged && (
    <Button onPress={() => setExporting(true)}>{t("change.rehearsal.export")}</Button>
  );
  return (
    <>
      <Notice banner tone="accent" action={action}>
        {rich("change.rehearsal.shares", { name: fullName(rehearsalOf) })}
      </Notice>
      {isExporting && <ExportCommitted from={from} onClose={() => setExporting(false)} />}
    </>
  );
}

/** For a CREATE TABLE and what follows it, which are not about the open table. */
export function CreateFromScript({ draft: { draft, store, sqlError } }: Props) {
  const { t } = useText();
  const own = beforeCreate(draft, useTable());
  const sql = draft.sql.slice(own.length);
  const [withRows, setWithRows] = useState(false);
  const { run, error, variables, freeNamespace, isPending } = useCreateTable(() =>
    store.write(statementsOf(own, draft.sqlDialect).length ? own.trimEnd() : ""),
  );
  const isAboutThis = variables?.sql === sql && variables.sqlDialect === draft.sqlDialect;
  const free = isAboutThis && freeNamespace;
  const span = refusedSpanOf(error);
  return (
    <>
      {isAboutThis && !sqlError && error && (
        <Notice tone="danger">
          {span && (
            <strong>
              {t("change.verdict.line", placeOf(draft.sql, own.length + span.start))}{" "}
            </strong>
          )}
          <ProblemText problem={error} />
        </Notice>
      )}
      <Checkbox isChecked={withRows} onChange={setWithRows}>
        {t("tables.create.withRows")}
      </Checkbox>
      <Button
        variant="primary"
        isDisabled={sqlError !== null}
        isPending={isPending}
        onPress={() =>
          run({
            sql,
            sqlDialect: draft.sqlDialect,
            sampleRows: withRows,
            namespace: free ? free.split(".") : undefined,
          })
        }
      >
        {free ? t("tables.create.inNamespace", { namespace: free }) : t("tables.create.submit")}
      </Button>
    </>
  );
}

/** Offers to take the statements that name another table there. The others stay. */
export function ContinueElsewhere({ draft: { draft, store, checked } }: Props) {
  const { id } = useTable();
  const refusal = checked?.findings.find(({ code }) => code === "other_table");
  const start = refusal && checked?.steps[refusal.change]?.span?.start;
  const refused =
    start === undefined
      ? undefined
      : statementsOf(draft.sql, draft.sqlDialect).find((each) => each.start === start);
  const name = refused && tableNameOf(refused)?.parts;
  const keyOf = (parts: string[] = []) => JSON.stringify(parts).toLowerCase();
  const { passing, others } = partitionScript(
    name ? draft.sql : "",
    (statement) => keyOf(tableNameOf(statement)?.parts) === keyOf(name),
    draft.sqlDialect,
  );
  const { tables, error, go } = useNamedTables(name, { ...draft, sql: passing }, () =>
    store.write(others),
  );
  return (
    <>
      <ErrorNotice error={error} />
      <ContinueIn tables={tables.filter((table) => table.id !== id)} onChoose={go} />
    </>
  );
}
