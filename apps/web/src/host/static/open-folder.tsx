import type { TableDetail, TableEntry } from "@bergscope/core/shapes";
import { useMutation } from "@tanstack/react-query";
import { useNavigate, useParams } from "@tanstack/react-router";
import { FolderOpen, Plus } from "lucide-react";
import { useEffect, useState } from "react";
import { FileTrigger } from "react-aria-components";
import { fetchTableDetail } from "../../api/tables.ts";
import { useText } from "../../i18n/text.ts";
import { Button } from "../../ui/button.tsx";
import { Dialog } from "../../ui/dialog.tsx";
import { ErrorNotice } from "../../ui/states.tsx";
import { Caption } from "../../ui/toolbar.tsx";
import { droppedFolders, type Folder, openFolders, pickedFolder } from "./folders.ts";
import styles from "./open-folder.module.css";

/** There are several buttons and one dialog, which also opens by itself for a drop. */
const buttons = new EventTarget();

export function OpenTable() {
  const { t } = useText();
  return (
    <Button icon={Plus} onPress={() => buttons.dispatchEvent(new Event("press"))}>
      {t("tables.open.title")}
    </Button>
  );
}

const needs = (shown: TableDetail, { id, name, namespace }: TableEntry) =>
  shown.id === id ||
  (shown.rehearsalOf?.name === name && `${shown.rehearsalOf.namespace}` === `${namespace}`);

function useOpenFolders(onOpened: () => void) {
  const navigate = useNavigate();
  const { id } = useParams({ strict: false });
  return useMutation({
    mutationFn: async (list: () => Folder[] | Promise<Folder[]>) => openFolders(await list()),
    async onSuccess(tables) {
      const shown = id && (await fetchTableDetail(id).catch(() => undefined));
      onOpened();
      // Whoever picks a folder again wants to go on where they were.
      if (!tables[0] || (shown && tables.some((table) => needs(shown, table)))) return;
      await navigate({ to: "/tables/$id/history", params: { id: tables[0].id } });
    },
  });
}

/** Opens a folder that is picked in the dialog, or dropped anywhere on the page. */
export function FolderDialog() {
  const { t, rich } = useText();
  const [isOpen, setOpen] = useState(false);
  const { mutate, reset, error, isPending } = useOpenFolders(() => setOpen(false));

  useEffect(() => {
    const listening = new AbortController();
    const options = { signal: listening.signal, capture: true };
    function take(event: DragEvent) {
      if (!event.dataTransfer?.types.includes("Files")) return;
      if (!isOpen && document.querySelector("[data-takes-files]")) return;
      event.preventDefault();
      event.stopPropagation();
      setOpen(true);
      if (event.type === "drop") mutate(droppedFolders(event.dataTransfer));
    }
    buttons.addEventListener("press", () => setOpen(true), options);
    addEventListener("dragover", take, options);
    addEventListener("drop", take, options);
    return () => listening.abort();
  }, [mutate, isOpen]);

  function close() {
    setOpen(false);
    reset();
  }

  function pick(files: FileList | null) {
    const folders = pickedFolder(files ?? []);
    mutate(() => folders);
  }

  if (!isOpen) return null;
  return (
    <Dialog title={t("tables.open.title")} onClose={close}>
      <div className={styles.target}>
        <FolderOpen size={24} />
        <p>{rich("host.drop")}</p>
        <FileTrigger acceptDirectory onSelect={pick}>
          <Button autoFocus variant="primary" isPending={isPending}>
            {t("host.pick")}
          </Button>
        </FileTrigger>
      </div>
      <ErrorNotice error={error} />
      <Caption>{t("host.private")}</Caption>
    </Dialog>
  );
}
