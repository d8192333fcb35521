// biome-ignore-all lint/suspicious/noArrayIndexKey: a step is known only by its place
import type { Change, Step } from "@bergscope/core/shapes";
import { Redo2, Undo2 } from "lucide-react";
import { useEffect, useRef } from "react";
import { useSnapshots } from "../../api/snapshots.ts";
import { useText } from "../../i18n/text.ts";
import { Button, IconButton } from "../../ui/button.tsx";
import { Toolbar } from "../../ui/toolbar.tsx";
import { useTable } from "../tables/current-table.ts";
import panels from "./change-view.module.css";
import { effective } from "./draft/store.ts";
import type { DraftHandle } from "./draft/use-draft.ts";
import { LeftBehind } from "./left-behind.tsx";
import styles from "./pending.module.css";
import { PendingItem } from "./pending-item.tsx";

/** A rollback keeps today's schema, so its snapshot's own is offered with it. */
function SchemaOffer(props: {
  snapshotId: string;
  draft: DraftHandle;
  onAccept(restore: Change): void;
}) {
  const { t } = useText();
  const snapshot = useSnapshots(useTable()).data?.find(({ id }) => id === props.snapshotId);
  const { shown, isLocked } = props.draft;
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

export function PendingList({ draft }: { draft: DraftHandle }) {
  const { t } = useText();
  const { shown, store, leftOut, past, future } = draft;
  const steps: Step[] = shown?.steps ?? [];
  const count = effective(steps).length;
  const refused = steps.filter(({ verdict }) => verdict === "refused").length + leftOut.length;
  const breaking = steps.filter(({ verdict }) => verdict === "breaking").length;
  const counts = [
    count > 0 && t("change.pending.toCommit", { count }),
    breaking > 0 && t("change.pending.breaking", { count: breaking }),
    refused > 0 && t("change.pending.refused", { count: refused }),
  ];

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
      <Toolbar
        title={t("change.pending.title")}
        caption={counts.filter(Boolean).join(" · ")}
        className={panels.bar}
        end={
          <>
            <IconButton
              icon={Undo2}
              label={t("change.pending.undo")}
              isDisabled={!past.length}
              onPress={store.undo}
            />
            <IconButton
              icon={Redo2}
              label={t("change.pending.redo")}
              isDisabled={!future.length}
              onPress={store.redo}
            />
            <Button
              variant="quiet"
              isDisabled={!draft.draft.sql && !leftOut.length}
              onPress={store.discard}
            >
              {t("change.pending.discard")}
            </Button>
          </>
        }
      />
      <ul
        ref={list}
        aria-label={t("change.pending.title")}
        data-stale={draft.sqlError ? true : undefined}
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
                isDisabled={draft.isLocked || !draft.checked}
                onPress={() => draft.edit({ remove: (_, at) => at === index })}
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
                  draft={draft}
                  onAccept={draft.make}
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
                  draft={draft}
                  onAccept={(restore) => {
                    dismiss();
                    draft.make(change, restore);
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
}
