import { useNavigate } from "@tanstack/react-router";
import { Pencil } from "lucide-react";
import { type SyntheticEvent, useState } from "react";
import { useText } from "../../../i18n/text.ts";
import { useTable } from "../../../table/current-table.ts";
import { Button } from "../../../ui/button.tsx";
import { Popover, PopoverTrigger } from "../../../ui/popover.tsx";
import { TextField } from "../../../ui/text-field.tsx";
import styles from "../panels.module.css";

/** Asks for a name, and opens the rename as a pending change, where its verdict and rows show. */
export function TryRename({ fieldId, name }: { fieldId: number; name: string }) {
  const { t } = useText();
  const { id } = useTable();
  const navigate = useNavigate();
  const [to, setTo] = useState(name);
  const isNew = to !== "" && to !== name;

  function preview(event: SyntheticEvent) {
    event.preventDefault();
    if (isNew)
      navigate({ to: "/tables/$id/change", params: { id }, search: { rename: `${fieldId}`, to } });
  }

  return (
    <PopoverTrigger>
      <Button icon={Pencil}>{t("history.rename.title")}</Button>
      <Popover label={t("history.rename.title")} placement="top end">
        <form className={styles.rename} onSubmit={preview}>
          <TextField
            autoFocus
            label={t("history.rename.name")}
            value={to}
            onChange={setTo}
            onFocus={({ target }) => target.select()}
          />
          <p className={styles.note}>{t("history.rename.about")}</p>
          <Button type="submit" variant="primary" isDisabled={!isNew}>
            {t("history.rename.preview")}
          </Button>
        </form>
      </Popover>
    </PopoverTrigger>
  );
}
