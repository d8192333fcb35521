import type { LeftOut } from "@bergscope/core/pure";
import type { Change, Step } from "@bergscope/core/shapes";
import { useSnapshots } from "../../../api/snapshots.ts";
import { useText } from "../../../i18n/text.ts";
import { useTable } from "../../../table/current-table.ts";
import type { Editor } from "../../../table/draft/use-draft.ts";
import { Button } from "../../../ui/button.tsx";
import { StepMentions } from "../column-mentions.tsx";
import { needsV3, TO_V3, UpgradeOffer } from "../upgrade-offer.tsx";
import { LeftBehind } from "./left-behind.tsx";
import { ConversionOffer, DialectOffer } from "./offers.tsx";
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

interface StepItemProps {
  editor: Editor;
  step: Step;
  index: number;
  isChecked: boolean;
}

/** A change in the script. */
export function StepItem({ editor, step, index, isChecked }: StepItemProps) {
  const { t } = useText();
  const { findings = [], leftBehind = [] } = editor.shown ?? {};
  const own = findings.filter(({ change }) => change === index);
  const remove = (
    <Button
      variant="link"
      isDisabled={editor.isLocked || !isChecked}
      onPress={() => editor.edit({ remove: (_, at) => at === index })}
    >
      {t("change.pending.remove")}
    </Button>
  );
  return (
    <PendingItem step={step} findings={own} action={remove}>
      <ConversionOffer step={step} />
      <StepMentions step={step} />
      <DialectOffer findings={own} />
      {needsV3(own) && <UpgradeOffer isDisabled={editor.isLocked || !isChecked} />}
      {step.change?.op === "rollback" && (
        <>
          {leftBehind.length > 0 && <LeftBehind snapshots={leftBehind} />}
          <SchemaOffer snapshotId={step.change.snapshotId} editor={editor} onAccept={editor.make} />
        </>
      )}
    </PendingItem>
  );
}

/** A click that was refused, and so never reached the script. */
export function LeftOutItem({
  editor,
  step,
  findings,
  onDismiss,
}: LeftOut & { editor: Editor; onDismiss: () => void }) {
  const { t } = useText();
  const { change } = step;
  const dismiss = (
    <Button variant="link" onPress={onDismiss}>
      {t("change.pending.dismiss")}
    </Button>
  );
  return (
    <PendingItem step={step} findings={findings} action={dismiss}>
      <p>{t("change.pending.leftOut")}</p>
      <ConversionOffer step={step} />
      {change && findings.some(({ code }) => code === "engine_cannot") && (
        <Button
          variant="link"
          isDisabled={editor.isLocked || editor.shown?.verdict === "refused"}
          onPress={() => {
            onDismiss();
            editor.edit({ translateTo: "spark" });
            editor.make(change);
          }}
        >
          {t("dialects.makeInSpark")}
        </Button>
      )}
      {change && needsV3(findings) && (
        <Button
          variant="link"
          onPress={() => {
            onDismiss();
            editor.make(TO_V3, change);
          }}
        >
          {t("settings.upgrade", { version: 3 })}
        </Button>
      )}
      {change?.op === "rollback" && findings.at(-1)?.code === "rollback_unsafe" && (
        <SchemaOffer
          snapshotId={change.snapshotId}
          editor={editor}
          onAccept={(restore) => {
            onDismiss();
            editor.make(change, restore);
          }}
        />
      )}
    </PendingItem>
  );
}
