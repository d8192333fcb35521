import type { PickedFile } from "@bergscope/api/browser/protocol";
import { useMutation } from "@tanstack/react-query";
import { useEffect, useState } from "react";
import { filesOf } from "../../../lib/dropped-files.ts";
import { reviewStore } from "../store.ts";
import { openFiles } from "./files.ts";

export const picked = (file: File): PickedFile => ({ path: file.name, file });

/** Call during the drop event, after which its items are gone. */
async function dropped({ items }: DataTransfer): Promise<PickedFile[]> {
  const lists = Array.from(items, (item) => {
    const [entry, file] = [item.webkitGetAsEntry(), item.getAsFile()];
    return entry ? filesOf(entry) : file ? [picked(file)] : [];
  });
  return (await Promise.all(lists)).flat();
}

/** Puts files into the editor: those that are given to `mutate`, or dropped anywhere on the page. */
export function useFiles() {
  const [isOver, setOver] = useState(false);
  const opening = useMutation({
    async mutationFn(files: PickedFile[] | Promise<PickedFile[]>) {
      const opened = await openFiles(await files, reviewStore.script().sqlDialect);
      const replaced = reviewStore.script().sql;
      if (opened.sql !== undefined) reviewStore.edit({ sql: opened.sql });
      return { ...opened, replaced };
    },
  });
  const { mutate } = opening;

  useEffect(() => {
    const listening = new AbortController();
    function take(event: DragEvent) {
      if (!event.dataTransfer?.types.includes("Files")) return;
      event.preventDefault();
      // The editor would insert the files' text at the pointer.
      event.stopPropagation();
      const isCovered = document.querySelector("[role=dialog]") !== null;
      setOver(event.type === "dragover" && !isCovered);
      if (event.type === "drop" && !isCovered) mutate(dropped(event.dataTransfer));
    }
    for (const type of ["dragover", "dragleave", "drop"] as const)
      document.addEventListener(type, take, { signal: listening.signal, capture: true });
    return () => listening.abort();
  }, [mutate]);

  return { ...opening, isOver };
}
