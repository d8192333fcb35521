import { shownParts } from "@bergscope/core/pure";
import { useMutation } from "@tanstack/react-query";
import { FileUp, X } from "lucide-react";
import { useEffect, useMemo } from "react";
import { FileTrigger } from "react-aria-components";
import { useTableList } from "../../../api/tables.ts";
import { useText } from "../../../i18n/text.ts";
import { useTable } from "../../../table/current-table.ts";
import { Button, IconButton } from "../../../ui/button.tsx";
import { SearchSelect } from "../../../ui/search-select.tsx";
import { ErrorNotice } from "../../../ui/states.tsx";
import type { MatchChoice } from "./choice.ts";
import { fileTarget } from "./file-target.ts";
import styles from "./match.module.css";

type GivenTarget = Pick<MatchChoice, "text" | "picked">;

/** While the dialog is open, a file may be dropped anywhere on the page. */
function useDroppedFile(onFile: (file: File) => void): void {
  useEffect(() => {
    const listening = new AbortController();
    function take(event: DragEvent) {
      if (!event.dataTransfer?.types.includes("Files")) return;
      event.preventDefault();
      const [file] = event.dataTransfer.files;
      if (event.type === "drop" && file) onFile(file);
    }
    for (const type of ["dragover", "drop"] as const)
      addEventListener(type, take, { signal: listening.signal });
    return () => listening.abort();
  }, [onFile]);
}

export function TargetPicker(props: GivenTarget & { onChange: (given: GivenTarget) => void }) {
  const { text, picked, onChange } = props;
  const { t } = useText();
  const own = useTable();
  const { tables, error } = useTableList("list");
  const options = useMemo(
    () =>
      (tables ?? [])
        .filter(({ id }) => id !== own.id)
        .map((table) => ({ id: table.id, text: shownParts(table).join(".") })),
    [tables, own.id],
  );
  const reading = useMutation({
    mutationFn: fileTarget,
    onSuccess: (target, { name }) => onChange({ text, picked: { label: name, target } }),
  });
  useDroppedFile(reading.mutate);
  function give(given: GivenTarget) {
    reading.reset();
    onChange(given);
  }

  return (
    <div data-takes-files className={styles.target}>
      <div className={styles.line}>
        <SearchSelect
          label={t("match.table")}
          width={360}
          options={options}
          value={picked && "tableId" in picked.target ? picked.target.tableId : null}
          onChange={(tableId) => {
            const label = options.find(({ id }) => id === tableId)?.text ?? "";
            give({ text, picked: { label, target: { tableId } } });
          }}
        >
          <span aria-hidden>{t("match.table")}</span>
        </SearchSelect>
        <FileTrigger onSelect={(files) => files?.[0] && reading.mutate(files[0])}>
          <Button icon={FileUp}>{t("match.file")}</Button>
        </FileTrigger>
      </div>
      {picked ? (
        <div className={styles.picked}>
          <code>{picked.label}</code>
          <IconButton
            icon={X}
            label={t("match.clear")}
            onPress={() => give({ text, picked: undefined })}
          />
        </div>
      ) : (
        <textarea
          // biome-ignore lint/a11y/noAutofocus: the dialog opens to be pasted into
          autoFocus
          aria-label={t("match.text")}
          placeholder={t("match.placeholder")}
          spellCheck={false}
          value={text}
          onChange={(event) => give({ text: event.target.value })}
          className={styles.text}
        />
      )}
      <ErrorNotice error={reading.error ?? error} />
    </div>
  );
}
