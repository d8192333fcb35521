import { GitCompareArrows } from "lucide-react";
import { useState } from "react";
import { useText } from "../../../i18n/text.ts";
import type { Editor } from "../../../table/draft/use-draft.ts";
import { Button, IconButton } from "../../../ui/button.tsx";
import { NO_CHOICE } from "./choice.ts";
import styles from "./match.module.css";
import { MatchDialog } from "./match-dialog.tsx";

export function MatchButton({ editor }: { editor: Editor }) {
  const { t } = useText();
  const [isOpen, setOpen] = useState(false);
  const [choice, setChoice] = useState(NO_CHOICE);
  const shared = { isDisabled: editor.isLocked || !editor.shown, onPress: () => setOpen(true) };
  return (
    <>
      <Button {...shared} className={styles.roomy}>
        {t("match.open")}
      </Button>
      <IconButton
        {...shared}
        icon={GitCompareArrows}
        label={t("match.open")}
        className={styles.tight}
      />
      {isOpen && (
        <MatchDialog
          editor={editor}
          choice={choice}
          onChoice={setChoice}
          onClose={() => setOpen(false)}
        />
      )}
    </>
  );
}
