import type { OpenSource, TableList } from "@bergscope/core/shapes";
import { useNavigate } from "@tanstack/react-router";
import { type SyntheticEvent, useState } from "react";
import { useOpenSource, useSources } from "../../../api/sources.ts";
import { ProblemText } from "../../../i18n/problem.ts";
import { useText } from "../../../i18n/text.ts";
import { Button } from "../../../ui/button.tsx";
import { Dialog, DialogActions } from "../../../ui/dialog.tsx";
import { Segmented } from "../../../ui/segmented.tsx";
import { ErrorNotice, Notice } from "../../../ui/states.tsx";
import { TextField } from "../../../ui/text-field.tsx";
import { REMARKS } from "../remarks.ts";
import { CatalogFields } from "./catalog-fields.tsx";
import { catalogSource, connectionOf, NO_CONNECTION } from "./connection.ts";
import styles from "./dialogs.module.css";
import { OpenedSources } from "./opened-sources.tsx";

const KINDS = ["location", "catalog"] as const;

/** What would be missed once the dialog is gone. The list of tables shows the rest. */
const warningsOf = ({ problems }: TableList) => problems.filter(({ code }) => !REMARKS.has(code));

export function OpenDialog({ onClose }: { onClose: () => void }) {
  const { t, rich } = useText();
  const navigate = useNavigate();
  const { configured = [], opened = [] } = useSources().data ?? {};
  const [kind, setKind] = useState<(typeof KINDS)[number]>("location");
  const [location, setLocation] = useState("");
  const [connection, setConnection] = useState(NO_CONNECTION);
  const { mutate, data, error, isPending, reset } = useOpenSource();
  const isCatalog = kind === "catalog";
  const isFilled = (isCatalog ? connection.catalog : location).trim() !== "";

  function show({ tables: [first, second] }: TableList) {
    onClose();
    if (second) navigate({ to: "/" });
    else if (first) navigate({ to: "/tables/$id/history", params: { id: first.id } });
  }

  function submit(event: SyntheticEvent) {
    event.preventDefault();
    if (isPending) return;
    if (data) return show(data);
    // Windows' "Copy as path" adds quotes.
    const unquoted = location.trim().replace(/^"(.*)"$/, "$1");
    mutate(isCatalog ? catalogSource(connection) : { location: unquoted }, {
      onSuccess: (list) => warningsOf(list).length || show(list),
    });
  }

  /** What was said of the last try does not hold for another. */
  const edit =
    <Value,>(set: (value: Value) => void) =>
    (value: Value) => {
      set(value);
      if (data) reset();
    };

  function signIn({ saved }: OpenSource) {
    if (!saved || "location" in saved) return;
    reset();
    setKind("catalog");
    setConnection(connectionOf(saved));
  }

  return (
    <Dialog title={t("tables.open.title")} onClose={onClose}>
      <form onSubmit={submit} className={styles.form}>
        <div className={styles.choices}>
          <Segmented
            label={t("sources.kind")}
            options={KINDS.map((id) => ({ id, text: t(`sources.kinds.${id}`) }))}
            value={kind}
            onChange={(next) => {
              setKind(next);
              reset();
            }}
          />
        </div>
        {isCatalog ? (
          <CatalogFields
            configured={configured}
            value={connection}
            onChange={edit(setConnection)}
          />
        ) : (
          <TextField
            autoFocus
            label={t("tables.open.location")}
            hint={rich("tables.open.hint")}
            value={location}
            onChange={edit(setLocation)}
          />
        )}
        {isPending && (isCatalog || location.includes("://")) && (
          <Notice>{t("sources.testing")}</Notice>
        )}
        <ErrorNotice error={error} />
        {data && (
          <Notice tone="warn">
            <strong>{t("sources.openWithWarnings")}</strong>
            {warningsOf(data).map((problem) => (
              <p key={problem.message}>
                <ProblemText problem={problem} />
              </p>
            ))}
          </Notice>
        )}
        <DialogActions>
          {!data && <Button onPress={onClose}>{t("common.cancel")}</Button>}
          <Button type="submit" variant="primary" isDisabled={!isFilled} isPending={isPending}>
            {t(data ? "sources.goOn" : isCatalog ? "sources.connect" : "tables.open.submit")}
          </Button>
        </DialogActions>
      </form>
      {opened.length > 0 && <OpenedSources sources={opened} onSignIn={signIn} />}
    </Dialog>
  );
}
