import { useNavigate } from "@tanstack/react-router";
import { Plus } from "lucide-react";
import { type SyntheticEvent, useState } from "react";
import { useOpenSource } from "../../api/tables.ts";
import { useText } from "../../i18n/text.ts";
import { Button } from "../../ui/button.tsx";
import { Dialog, DialogActions } from "../../ui/dialog.tsx";
import { ErrorNotice } from "../../ui/states.tsx";
import { TextField } from "../../ui/text-field.tsx";
import styles from "./table-rail.module.css";

export function OpenTable() {
  const { t } = useText();
  const [isOpen, setOpen] = useState(false);
  return (
    <>
      <Button icon={Plus} onPress={() => setOpen(true)}>
        {t("tables.open.title")}
      </Button>
      {isOpen && <OpenDialog onClose={() => setOpen(false)} />}
    </>
  );
}

function OpenDialog({ onClose }: { onClose: () => void }) {
  const { t, rich } = useText();
  const navigate = useNavigate();
  const [location, setLocation] = useState("");
  const { mutate, error, isPending } = useOpenSource();

  function submit(event: SyntheticEvent) {
    event.preventDefault();
    // Windows' "Copy as path" adds quotes.
    mutate(location.trim().replace(/^"(.*)"$/, "$1"), {
      onSuccess: ({ tables: [first] }) => {
        onClose();
        if (first) navigate({ to: "/tables/$id/history", params: { id: first.id } });
      },
    });
  }

  return (
    <Dialog title={t("tables.open.title")} onClose={onClose}>
      <form onSubmit={submit} className={styles.form}>
        <TextField
          autoFocus
          label={t("tables.open.location")}
          hint={rich("tables.open.hint")}
          value={location}
          onChange={setLocation}
        />
        <ErrorNotice error={error} />
        <DialogActions>
          <Button onPress={onClose}>{t("common.cancel")}</Button>
          <Button
            type="submit"
            variant="primary"
            isDisabled={!location.trim()}
            isPending={isPending}
          >
            {t("tables.open.submit")}
          </Button>
        </DialogActions>
      </form>
    </Dialog>
  );
}
