import type { RowsFormat } from "@bergscope/core/shapes";
import { ChevronDown, Download, X } from "lucide-react";
import { useEffect, useRef, useState } from "react";
import { saveFile } from "../../api/client.ts";
import { useText } from "../../i18n/text.ts";
import { useTable } from "../../table/current-table.ts";
import { Button, IconButton } from "../../ui/button.tsx";
import { Menu } from "../../ui/menu.tsx";
import { Popover } from "../../ui/popover.tsx";
import { ErrorNotice } from "../../ui/states.tsx";
import styles from "./export-button.module.css";

interface ExportButtonProps {
  of: "rows" | "rows/diff";
  /** Names what is on screen by its ids, so that a later commit changes nothing. */
  query: Record<string, string | number | null | undefined> | undefined;
}

export function ExportButton({ of, query }: ExportButtonProps) {
  const { t } = useText();
  const table = useTable();
  const group = useRef<HTMLDivElement>(null);
  const [running, setRunning] = useState<AbortController>();
  const [error, setError] = useState<Error>();
  useEffect(() => () => running?.abort(), [running]);

  async function save(format: RowsFormat) {
    const controller = new AbortController();
    const { signal } = controller;
    setRunning(controller);
    try {
      await saveFile(`GET /tables/:id/${of}/export`, {
        param: table,
        query: { ...query, format },
        signal,
      });
    } catch (failure) {
      if (!signal.aborted && failure instanceof Error) setError(failure);
    } finally {
      setRunning(undefined);
    }
  }

  return (
    <div ref={group} className={styles.group}>
      <Button
        icon={Download}
        isDisabled={!query}
        isPending={Boolean(running)}
        onPress={() => save("csv")}
      >
        {t("rowDiff.export.csv")}
      </Button>
      {running ? (
        <IconButton
          variant="outline"
          icon={X}
          label={t("rowDiff.export.cancel")}
          onPress={() => running.abort()}
        />
      ) : (
        <Menu
          items={(["csv", "jsonl"] as const).map((id) => ({ id, text: t(`rowDiff.export.${id}`) }))}
          onAction={save}
        >
          <IconButton
            variant="outline"
            icon={ChevronDown}
            label={t("rowDiff.export.formats")}
            isDisabled={!query}
          />
        </Menu>
      )}
      {error && (
        <Popover
          label={t("rowDiff.export.failed")}
          placement="bottom end"
          triggerRef={group}
          isOpen
          onOpenChange={() => setError(undefined)}
        >
          <div className={styles.failure}>
            <ErrorNotice error={error} />
          </div>
        </Popover>
      )}
    </div>
  );
}
