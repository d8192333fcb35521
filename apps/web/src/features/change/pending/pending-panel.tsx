import { Redo2, Undo2 } from "lucide-react";
import { useText } from "../../../i18n/text.ts";
import { cx } from "../../../lib/class-names.ts";
import { effective } from "../../../table/draft/store.ts";
import type { DraftHandle } from "../../../table/draft/use-draft.ts";
import { Button, IconButton } from "../../../ui/button.tsx";
import { Toolbar } from "../../../ui/toolbar.tsx";
import panels from "../change-view.module.css";
import { PendingList } from "./pending-list.tsx";
import { SqlPanel } from "./sql-panel.tsx";

export function PendingPanel({ draft }: { draft: DraftHandle }) {
  const { t } = useText();
  const { shown, store, leftOut, past, future } = draft;
  const { steps = [], commentedOut = 0 } = shown ?? {};
  const count = effective(steps).length;
  const refused = steps.filter(({ verdict }) => verdict === "refused").length + leftOut.length;
  const breaking = steps.filter(({ verdict }) => verdict === "breaking").length;
  // The bar has room for two, and the Commit button repeats the first.
  const counts = [
    count > 0 && t("change.pending.toCommit", { count }),
    commentedOut > 0 && t("change.pending.commentedOut", { count: commentedOut }),
    breaking > 0 && t("change.pending.breaking", { count: breaking }),
    refused > 0 && t("change.pending.refused", { count: refused }),
  ];

  return (
    <section aria-label={t("change.pending.title")} className={panels.panel}>
      <Toolbar
        title={t("change.pending.title")}
        caption={counts.filter(Boolean).slice(-2).join(" · ")}
        className={cx(panels.bar, panels.counted)}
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
      <PendingList
        editor={draft.editor}
        store={store}
        leftOut={leftOut}
        isChecked={draft.checked !== undefined}
        isStale={draft.sqlError !== null}
      />
      <SqlPanel draft={draft} />
    </section>
  );
}
