import type { Change } from "@bergscope/core/shapes";
import { useMutation } from "@tanstack/react-query";
import type { ReactNode, SyntheticEvent } from "react";
import { useText } from "../../../i18n/text.ts";
import type { Editor } from "../../../table/draft/use-draft.ts";
import { ReadProgress } from "../../../table/read-progress.tsx";
import { Button } from "../../../ui/button.tsx";
import { Dialog, DialogActions } from "../../../ui/dialog.tsx";
import { ErrorNotice } from "../../../ui/states.tsx";
import { needsV3, TO_V3 } from "../upgrade-offer.tsx";
import styles from "./forms.module.css";

export interface FormProps {
  editor: Editor;
  onClose: () => void;
}

interface ChangeFormProps extends FormProps {
  title: string;
  submit: string;
  /** What the form says so far; none while it is incomplete. */
  changes: Change[];
  children: ReactNode;
}

/** A dialog that adds pending changes. If they are refused it says why, and keeps what was entered. */
export function ChangeForm({ editor, onClose, title, submit, changes, children }: ChangeFormProps) {
  const { t } = useText();
  const attempt = useMutation({
    mutationFn: (wanted: Change[]) => editor.attempt(...wanted),
    onSuccess: (refused) => refused.length === 0 && onClose(),
  });
  const isAboutThese =
    JSON.stringify(attempt.variables?.filter((each) => each !== TO_V3)) === JSON.stringify(changes);
  const refusals = isAboutThese ? (attempt.data?.[0]?.findings ?? []) : [];

  function onSubmit(event: SyntheticEvent) {
    event.preventDefault();
    if (changes.length && !attempt.isPending) attempt.mutate(changes);
  }

  return (
    <Dialog title={title} onClose={onClose}>
      <form onSubmit={onSubmit} className={styles.form}>
        {children}
        <ReadProgress purpose="verdict" />
        <ErrorNotice error={attempt.error} />
        {refusals.map((finding) => (
          <ErrorNotice key={finding.code} error={finding} />
        ))}
        <DialogActions>
          {needsV3(refusals) && (
            <Button onPress={() => attempt.mutate([TO_V3, ...changes])}>
              {t("settings.upgrade", { version: 3 })}
            </Button>
          )}
          <Button onPress={onClose}>{t("common.cancel")}</Button>
          <Button
            type="submit"
            variant="primary"
            isDisabled={!changes.length}
            isPending={attempt.isPending}
          >
            {submit}
          </Button>
        </DialogActions>
      </form>
    </Dialog>
  );
}

/** A caption above a control that names itself. */
export const Labelled = ({ label, children }: { label: string; children: ReactNode }) => (
  <div className={styles.labelled}>
    <span aria-hidden>{label}</span>
    {children}
  </div>
);
