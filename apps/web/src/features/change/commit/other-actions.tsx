import { useMutation } from "@tanstack/react-query";
import { FlaskConical } from "lucide-react";
import { useState } from "react";
import { useScript } from "../../../api/changes.ts";
import { rehearseTable } from "../../../api/sandbox.ts";
import { useText } from "../../../i18n/text.ts";
import { beforeCreate, splitStatements } from "../../../sql-editor/script-text.ts";
import { useTable } from "../../../table/current-table.ts";
import { carryOver } from "../../../table/draft/edits.ts";
import { draftStore } from "../../../table/draft/store.ts";
import { canCommit, type DraftHandle } from "../../../table/draft/use-draft.ts";
import { qualifiedName } from "../../../table/name.ts";
import { useCreateTable, useNamedTable, useOpenInChange } from "../../../table/run-script.ts";
import { Button } from "../../../ui/button.tsx";
import { Checkbox } from "../../../ui/checkbox.tsx";
import { CopyButton } from "../../../ui/copy-button.tsx";
import { ErrorNotice, Notice } from "../../../ui/states.tsx";
import { ExportCommitted } from "./export-dialog.tsx";

type Props = { draft: DraftHandle };

/** Copies what Spark runs, which is not always what the editor holds. */
export function CopySql({ draft }: Props) {
  const { t } = useText();
  const isReady = canCommit(draft.checked);
  const { data, error } = useScript(useTable(), isReady ? draft.draft.sql : "", "spark");
  return (
    <>
      <ErrorNotice error={isReady ? error : null} />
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
  const { mutate, error, isPending } = useMutation({
    async mutationFn() {
      const copy = await rehearseTable(table.id);
      draftStore(copy).set(await carryOver(copy, draft.store.get().draft));
      await open(copy);
    },
  });
  return (
    <>
      <ErrorNotice error={error} />
      <Button icon={FlaskConical} isPending={isPending} onPress={() => mutate()}>
        {t("change.rehearsal.start")}
      </Button>
    </>
  );
}

export function RehearsalBanner() {
  const { t, rich } = useText();
  const { rehearsalOf, currentSchemaId: to } = useTable();
  const [isExporting, setExporting] = useState(false);
  if (!rehearsalOf) return null;
  const from = rehearsalOf.schemaId;
  const action = from !== to && (
    <Button onPress={() => setExporting(true)}>{t("change.rehearsal.export")}</Button>
  );
  return (
    <>
      <Notice banner tone="accent" action={action}>
        {rich("change.rehearsal.shares", { name: qualifiedName(rehearsalOf) })}
      </Notice>
      {isExporting && <ExportCommitted from={from} onClose={() => setExporting(false)} />}
    </>
  );
}

/** For a CREATE TABLE and what follows it, which are not about the open table. */
export function CreateFromScript({ draft: { draft, store, sqlError } }: Props) {
  const { t } = useText();
  const own = beforeCreate(draft.sql);
  const sql = draft.sql.slice(own.length);
  const [withRows, setWithRows] = useState(false);
  const { mutate, error, variables, freeNamespace, isPending } = useCreateTable(() =>
    store.write(splitStatements(own).length ? own.trimEnd() : ""),
  );
  const isAboutThis = variables?.sql === sql;
  const free = isAboutThis && freeNamespace;
  return (
    <>
      <ErrorNotice error={isAboutThis && !sqlError ? error : null} />
      <Checkbox isChecked={withRows} onChange={setWithRows}>
        {t("tables.create.withRows")}
      </Checkbox>
      <Button
        variant="primary"
        isDisabled={sqlError !== null}
        isPending={isPending}
        onPress={() => mutate({ sql, withRows, namespace: free ? free.split(".") : undefined })}
      >
        {free ? t("tables.create.inNamespace", { namespace: free }) : t("tables.create.submit")}
      </Button>
    </>
  );
}

/** For a script that names another table. */
export function ContinueElsewhere({ draft: { draft, store } }: Props) {
  const { t } = useText();
  const { id } = useTable();
  const named = useNamedTable(draft.sql, store.discard);
  if (!named || named.table.id === id) return null;
  return (
    <>
      <ErrorNotice error={named.error} />
      <Button onPress={named.go}>
        {t("tables.create.continueIn", { name: qualifiedName(named.table) })}
      </Button>
    </>
  );
}
