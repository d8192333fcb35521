// biome-ignore-all lint/suspicious/noArrayIndexKey: a step is known only by its place
import type { Change, Step } from "@bergscope/core/shapes";
import { memo, useEffect, useRef } from "react";
import { useSnapshots } from "../../../api/snapshots.ts";
import { useText } from "../../../i18n/text.ts";
import { Button } from "../../../ui/button.tsx";
import { useTable } from "../../tables/current-table.ts";
import type { DraftStore, LeftOut } from "../draft/store.ts";
import type { Editor } from "../draft/use-draft.ts";
import { LeftBehind } from "./left-behind.tsx";
import styles from "./pending.module.css";
import { PendingItem } from "./pending-item.tsx";

/** A rollback keeps today's schema, so its snapshot's own is offered with it. */
function SchemaOffer(props: {
  snapshotId: string;
  editor: Editor;
  onAccept(restore: Change): void;
}) {
  const { t } = useText();
  const snapshot = useSnapshots(useTable()).data?.find(({ id }) => id === props.snapshotId);
  const { shown, isLocked } = props.editor;
  const schemaId = snapshot?.schemaId ?? null;
  const isRestored = shown?.steps.some(({ op }) => op === "restore");
  if (schemaId === null || isRestored || schemaId === shown?.acceptedSchema["schema-id"])
    return null;
  return (
    <Button
      variant="link"
      isDisabled={isLocked}
      onPress={() => props.onAccept({ op: "restore", schemaId })}
    >
      {t("change.back.withSchema", { id: schemaId })}
    </Button>
  );
}

interface PendingListProps {
  editor: Editor;
  store: DraftStore;
  leftOut: LeftOut[];
  /** Whether the steps are those of the SQL as it stands. */
  isChecked: boolean;
  isStale: boolean;
}

export const PendingList = memo(function PendingList({
  editor,
  store,
  leftOut,
  isChecked,
  isStale,
}: PendingListProps) {
  const { t } = useText();
  const { shown } = editor;
  const steps: Step[] = shown?.steps ?? [];

  const list = useRef<HTMLUListElement>(null);
  const total = steps.length + leftOut.length;
  const lastTotal = useRef(0);
  useEffect(() => {
    const items = [...(list.current?.children ?? [])];
    const added = items.slice(lastTotal.current, total);
    lastTotal.current = total;
    // Of a pasted script, the reader wants the worst first.
    const first = (verdict: string) =>
      added.find((item) => item.matches(`[data-verdict=${verdict}]`));
    (first("refused") ?? first("breaking") ?? added[0])?.scrollIntoView({ block: "nearest" });
  }, [total]);

  return (
    <>
      <ul
        ref={list}
        aria-label={t("change.pending.title")}
        data-stale={isStale || undefined}
        className={styles.list}
      >
        {steps.map((step, index) => (
          <PendingItem
            key={index}
            step={step}
            findings={shown?.findings.filter(({ change }) => change === index) ?? []}
            action={
              <Button
                variant="link"
                isDisabled={editor.isLocked || !isChecked}
                onPress={() => editor.edit({ remove: (_, at) => at === index })}
              >
                {t("change.pending.remove")}
              </Button>
            }
          >
            {step.change?.op === "rollback" && (
              <>
                {!!shown?.leftBehind.length && <LeftBehind snapshots={shown.leftBehind} />}
                <SchemaOffer
                  snapshotId={step.change.snapshotId}
                  editor={editor}
                  onAccept={editor.make}
                />
              </>
            )}
          </PendingItem>
        ))}
        {leftOut.map((item, index) => {
          const { change } = item.step;
          const dismiss = () => store.set({ leftOut: leftOut.filter((each) => each !== item) });
          return (
            <PendingItem
              key={`out ${index}`}
              {...item}
              action={
                <Button variant="link" onPress={dismiss}>
                  {t("change.pending.dismiss")}
                </Button>
              }
            >
              <p>{t("change.pending.leftOut")}</p>
              {change?.op === "rollback" && item.findings.at(-1)?.code === "rollback_unsafe" && (
                <SchemaOffer
                  snapshotId={change.snapshotId}
                  editor={editor}
                  onAccept={(restore) => {
                    dismiss();
                    editor.make(change, restore);
                  }}
                />
              )}
            </PendingItem>
          );
        })}
      </ul>
      {total === 0 && <p className={styles.none}>{t("change.pending.none")}</p>}
    </>
  );
});
