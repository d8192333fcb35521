import { useText } from "../../../i18n/text.ts";
import type { Editor } from "../../../table/draft/use-draft.ts";
import { ScrollArea } from "../../../ui/scroll-area.tsx";
import { Segmented } from "../../../ui/segmented.tsx";
import { Skeleton } from "../../../ui/states.tsx";
import panels from "../change-view.module.css";
import { MatchButton } from "../match/match-button.tsx";
import { SchemaPanel } from "../tree/schema-panel.tsx";
import styles from "./panes.module.css";
import { PartitionFields } from "./partition-fields.tsx";
import { Properties } from "./properties.tsx";
import { Refs } from "./refs.tsx";
import { SortFields } from "./sort-fields.tsx";

export const PANES = ["columns", "layout", "properties", "branches"] as const;
export type Pane = (typeof PANES)[number];

interface EditorPanesProps {
  editor: Editor;
  pane: Pane;
  onPane: (pane: Pane) => void;
}

/** The four ways to edit a table by clicking. All write into the same script. */
export function EditorPanes({ editor, pane, onPane }: EditorPanesProps) {
  const { t } = useText();
  const { shown } = editor;
  const props = shown && { editor, schema: shown.acceptedSchema, ...shown.settings };
  return (
    <div className={panels.panel}>
      <div className={styles.switch}>
        <Segmented
          label={t("settings.panes.title")}
          options={PANES.map((id) => ({ id, text: t(`settings.panes.${id}`) }))}
          value={pane}
          onChange={onPane}
        />
        <MatchButton editor={editor} />
      </div>
      {pane === "columns" ? (
        <SchemaPanel editor={editor} />
      ) : (
        <ScrollArea className={styles.body}>
          {!props && <Skeleton rows={4} />}
          {props && (
            <fieldset disabled={editor.isLocked} className={styles.fields}>
              {pane === "layout" && <PartitionFields {...props} />}
              {pane === "layout" && <SortFields {...props} />}
              {pane === "properties" && <Properties {...props} />}
              {pane === "branches" && <Refs {...props} />}
            </fieldset>
          )}
        </ScrollArea>
      )}
    </div>
  );
}
