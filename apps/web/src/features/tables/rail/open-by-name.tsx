import { useNavigate } from "@tanstack/react-router";
import { type FormEvent, useState } from "react";
import { useOpenByName } from "../../../api/sources.ts";
import { useText } from "../../../i18n/text.ts";
import { ErrorInPlace } from "../../../ui/states.tsx";
import { TextField } from "../../../ui/text-field.tsx";
import { useView } from "../views.ts";
import { folderKey, type RailRow } from "./rail-rows.ts";
import styles from "./table-rail.module.css";

interface OpenByNameProps {
  row: RailRow & { kind: "byName" };
  onToggle: (key: string, isOpen: boolean) => void;
}

/** Stands in for a listing that the catalog refuses. The name is taken from that place on. */
export function OpenByName({ row: { catalogId, namespace }, onToggle }: OpenByNameProps) {
  const { t } = useText();
  const [navigate, view] = [useNavigate(), useView()];
  const [name, setName] = useState("");
  const { mutate, error, isPending, reset } = useOpenByName(catalogId, namespace);

  function submit(event: FormEvent) {
    event.preventDefault();
    if (!name.trim() || isPending) return;
    mutate(name.trim(), {
      onSuccess({ tables: [table], namespaces: [found = []] }) {
        const levels = table?.namespace ?? found;
        for (const at of levels.keys())
          onToggle(folderKey(catalogId, levels.slice(0, at + 1)), true);
        setName("");
        if (table) navigate({ to: `/tables/$id/${view}`, params: { id: table.id } });
      },
    });
  }

  return (
    <form onSubmit={submit} aria-busy={isPending} className={styles.byName}>
      <TextField
        label={t("sources.byName")}
        placeholder={t(namespace.length ? "sources.tableName" : "sources.fullName")}
        enterKeyHint="go"
        value={name}
        onChange={(text) => {
          if (error) reset();
          setName(text);
        }}
      />
      {error && <ErrorInPlace error={error} />}
    </form>
  );
}
