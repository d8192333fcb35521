import type { Change, MatchRequest, Step } from "@bergscope/core/shapes";
import { useEffect, useState } from "react";
import { type JudgedStep, useMatch } from "../../../api/match.ts";
import { useText } from "../../../i18n/text.ts";
import { useAction } from "../../../lib/use-action.ts";
import { useTable } from "../../../table/current-table.ts";
import { draftStore } from "../../../table/draft/store.ts";
import type { Editor } from "../../../table/draft/use-draft.ts";
import { ReadProgress } from "../../../table/read-progress.tsx";
import { Button } from "../../../ui/button.tsx";
import { Checkbox } from "../../../ui/checkbox.tsx";
import { Dialog, DialogActions } from "../../../ui/dialog.tsx";
import { ErrorNotice, Skeleton } from "../../../ui/states.tsx";
import { Caption } from "../../../ui/toolbar.tsx";
import type { MatchChoice } from "./choice.ts";
import styles from "./match.module.css";
import { MatchResult } from "./match-result.tsx";
import { RenameList } from "./rename-list.tsx";
import { TargetPicker } from "./target-picker.tsx";

const TYPING_DELAY_MS = 250;

function usePaused(text: string): string {
  const [paused, setPaused] = useState(text);
  useEffect(() => {
    const timer = setTimeout(() => setPaused(text), TYPING_DELAY_MS);
    return () => clearTimeout(timer);
  }, [text]);
  return paused;
}

const acceptedChanges = (steps: Step[]): Change[] =>
  steps.flatMap(({ change, verdict }) => (change && verdict !== "refused" ? [change] : []));

interface MatchDialogProps {
  editor: Editor;
  choice: MatchChoice;
  onChoice: (choice: MatchChoice) => void;
  onClose: () => void;
}

/** Adds to the draft what is still needed, after its pending changes, to reach a target. */
export function MatchDialog({ editor, choice, onChoice, onClose }: MatchDialogProps) {
  const { t, rich } = useText();
  const table = useTable();
  const { picked, renames, onlyAddAndWiden } = choice;
  const text = usePaused(choice.text);
  const pending = acceptedChanges(editor.shown?.steps ?? []);
  const target =
    picked?.target ?? (text.trim() ? ({ format: "detect", text } as const) : undefined);
  const wanted: MatchRequest | undefined = target && {
    target,
    renames: renames.map(({ fieldId, name }) => ({ fieldId, name })),
    onlyAddAndWiden,
    pending,
    sqlDialect: editor.sqlDialect,
  };
  const { data: match, error, isFetching } = useMatch(table, wanted);
  const isCurrent = !isFetching && text === choice.text;
  const count = acceptedChanges(match?.steps.map(({ step }) => step) ?? []).length;

  const setRenames = (next: MatchChoice["renames"]) => onChoice({ ...choice, renames: next });

  const accepting = useAction({
    async mutationFn(steps: JudgedStep[]) {
      const changes = acceptedChanges(steps.map(({ step }) => step));
      // These can be refused only if the table has changed since they were judged.
      const [late] = changes.length ? await editor.attempt(...changes) : [];
      if (late) return late.findings[0];
      const store = draftStore(table);
      const refused = steps.filter(({ step }) => step.verdict === "refused");
      const reasons = new Set(refused.map(({ findings }) => findings[0]?.message));
      const others = store
        .get()
        .leftOut.filter(({ findings }) => !reasons.has(findings[0]?.message));
      store.set({ leftOut: [...others, ...refused] });
      onChoice({ ...choice, renames: [] });
      onClose();
    },
  });

  return (
    <Dialog wide title={t("match.title")} onClose={onClose}>
      <Caption>{rich("match.about", { table: table.name })}</Caption>
      <TargetPicker
        text={choice.text}
        picked={picked}
        onChange={(given) => onChoice({ ...given, onlyAddAndWiden, renames: [] })}
      />
      <ErrorNotice error={error} />
      {/* A rename that no longer suits the draft may be the cause. */}
      {error && <RenameList suggestions={[]} confirmed={renames} onChange={setRenames} />}
      {wanted && !match && !error && <Skeleton rows={3} />}
      {match && (
        <div aria-busy={!isCurrent} className={styles.outcome}>
          <MatchResult
            match={match}
            choice={choice}
            pendingCount={pending.length}
            onRenames={setRenames}
          />
        </div>
      )}
      <ReadProgress purpose="verdict" />
      <ErrorNotice error={accepting.error ?? accepting.data} />
      <DialogActions>
        <div className={styles.option}>
          <Checkbox
            isChecked={onlyAddAndWiden}
            onChange={(isChecked) => onChoice({ ...choice, onlyAddAndWiden: isChecked })}
          >
            {t("match.onlyAddAndWiden")}
          </Checkbox>
        </div>
        <Button onPress={onClose}>{t("common.cancel")}</Button>
        <Button
          variant="primary"
          isDisabled={
            !accepting.isPending && (!match?.steps.length || !isCurrent || editor.isLocked)
          }
          isPending={accepting.isPending}
          onPress={() => match && accepting.run(match.steps)}
        >
          {count ? t("match.accept", { count }) : t("match.submit")}
        </Button>
      </DialogActions>
    </Dialog>
  );
}
