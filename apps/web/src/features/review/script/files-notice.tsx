import { X } from "lucide-react";
import { ProblemText } from "../../../i18n/problem.ts";
import { useText } from "../../../i18n/text.ts";
import { Button, IconButton } from "../../../ui/button.tsx";
import { Notice } from "../../../ui/states.tsx";
import { reviewStore } from "../store.ts";
import type { useFiles } from "./use-files.ts";

const NAMED = 8;

/** What became of the files that were opened last. */
export function FilesNotice({ files, sql }: { files: ReturnType<typeof useFiles>; sql: string }) {
  const { t, rich } = useText();
  const { data, error, reset } = files;
  const close = <IconButton icon={X} label={t("common.close")} onPress={reset} />;
  if (error) {
    return (
      <Notice banner tone="danger" action={close}>
        <ProblemText problem={error} />
      </Notice>
    );
  }
  if (!data || (data.sql !== undefined && data.sql !== sql && data.replaced === sql)) return null;
  const { count, replaced, undoScripts, notSql } = data;
  const leftOut = (kind: "undoScripts" | "notSql", paths: string[]) =>
    paths.length > 0 && (
      <p>
        {rich(`review.files.${kind}`, { names: paths.slice(0, NAMED).join(", ") })}{" "}
        {paths.length > NAMED && t("common.moreProblems", { count: paths.length - NAMED })}
      </p>
    );
  const undo = data.sql === sql && replaced !== sql && replaced.trim() !== "" && (
    <Button onPress={() => reviewStore.edit({ sql: replaced })}>{t("change.pending.undo")}</Button>
  );
  return (
    <Notice
      banner
      tone={count === 0 ? "warn" : "accent"}
      action={
        <>
          {undo}
          {close}
        </>
      }
    >
      <p>{count === 0 ? t("review.files.none") : t("review.files.opened", { count })}</p>
      {leftOut("undoScripts", undoScripts)}
      {leftOut("notSql", notSql)}
    </Notice>
  );
}
