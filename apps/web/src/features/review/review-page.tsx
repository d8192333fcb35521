import { useEffect, useRef, useState } from "react";
import { useText } from "../../i18n/text.ts";
import { Header } from "../../shell/header.tsx";
import { FindingsPane } from "./findings/findings-pane.tsx";
import { KeptScripts, LinkedReview } from "./other-scripts.tsx";
import styles from "./review.module.css";
import type { ScriptHandle } from "./script/script-editor.tsx";
import { ScriptPane } from "./script/script-pane.tsx";
import { useReviewState } from "./store.ts";
import { useReview } from "./use-review.ts";

export function ReviewPage() {
  const { t } = useText();
  const { script, isTyped } = useReviewState();
  const checking = useReview(script, isTyped);
  const editor = useRef<ScriptHandle>(null);
  // The editor owns the selection, as only it can follow a statement through edits.
  const [selected, setSelected] = useState<number>();
  const title = t("review.title");
  useEffect(() => {
    document.title = `${title} · Bergscope`;
    return () => {
      document.title = "Bergscope";
    };
  }, [title]);

  return (
    <>
      <Header>
        <h1 className={styles.title}>{title}</h1>
        <p className={styles.about}>{t("review.about")}</p>
      </Header>
      <div data-takes-files className={styles.page}>
        <LinkedReview />
        <KeptScripts />
        <div className={styles.panes}>
          <ScriptPane {...{ script, checking, editor }} onSelect={setSelected} />
          <FindingsPane {...{ script, checking, editor, selected }} />
        </div>
      </div>
    </>
  );
}
