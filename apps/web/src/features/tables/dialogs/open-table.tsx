import { useNavigate } from "@tanstack/react-router";
import { Plus } from "lucide-react";
import { type SyntheticEvent, useState } from "react";
import { useOpenSource, useSources } from "../../../api/sources.ts";
import { useText } from "../../../i18n/text.ts";
import { Button } from "../../../ui/button.tsx";
import { Dialog, DialogActions } from "../../../ui/dialog.tsx";
import { Segmented } from "../../../ui/segmented.tsx";
import { ErrorNotice, Notice } from "../../../ui/states.tsx";
import { TextField } from "../../../ui/text-field.tsx";
import { CatalogFields, catalogSource, NO_CONNECTION } from "./catalog-fields.tsx";
import styles from "./dialogs.module.css";

const KINDS = ["location", "catalog"] as const;

export function OpenTable() {
  const { t } = useText();
  const [isOpen, setOpen] = useState(false);
  const { data: sources, isPending } = useSources();
  if (isPending || sources?.canOpen === false) return null;
  return (
    <>
      <Button icon={Plus} onPress={() => setOpen(true)}>
        {t("tables.open.title")}
      </Button>
      {isOpen && (
        <OpenDialog configured={sources?.configured ?? []} onClose={() => setOpen(false)} />
      )}
    </>
  );
}

function OpenDialog({ configured, onClose }: { configured: string[]; onClose: () => void }) {
  const { t, rich } = useText();
  const navigate = useNavigate();
  const [kind, setKind] = useState<(typeof KINDS)[number]>("location");
  const [location, setLocation] = useState("");
  const [connection, setConnection] = useState(NO_CONNECTION);
  const { mutate, error, isPending, reset } = useOpenSource();
  const isCatalog = kind === "catalog";
  const isFilled = (isCatalog ? connection.catalog : location).trim() !== "";

  function submit(event: SyntheticEvent) {
    event.preventDefault();
    if (isPending) return;
    // Windows' "Copy as path" adds quotes.
    const unquoted = location.trim().replace(/^"(.*)"$/, "$1");
    mutate(isCatalog ? catalogSource(connection) : { location: unquoted }, {
      onSuccess: ({ tables: [first, second] }) => {
        onClose();
        if (second) navigate({ to: "/" });
        else if (first) navigate({ to: "/tables/$id/history", params: { id: first.id } });
      },
    });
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
          <CatalogFields configured={configured} value={connection} onChange={setConnection} />
        ) : (
          <TextField
            autoFocus
            label={t("tables.open.location")}
            hint={rich("tables.open.hint")}
            value={location}
            onChange={setLocation}
          />
        )}
        {isPending && (isCatalog || location.includes("://")) && (
          <Notice>{t("sources.testing")}</Notice>
        )}
        <ErrorNotice error={error} />
        <DialogActions>
          <Button onPress={onClose}>{t("common.cancel")}</Button>
          <Button type="submit" variant="primary" isDisabled={!isFilled} isPending={isPending}>
            {t(isCatalog ? "sources.connect" : "tables.open.submit")}
          </Button>
        </DialogActions>
      </form>
    </Dialog>
  );
}
