import { ChevronDown, PanelsTopLeft } from "lucide-react";
import { type ReactNode, useState } from "react";
import { useText } from "../../../i18n/text.ts";
import { Caption } from "../../../ui/toolbar.tsx";
import styles from "./player.module.css";
import type { StepHandle } from "./use-step.ts";

/** The table before the run, on a phone: folded, so that the question is on the first screen. */
export function FoldedStage({ handle, children }: { handle: StepHandle; children: ReactNode }) {
  const { t } = useText();
  const [isOpen, setOpen] = useState(false);
  const { isBusy, failure, shown } = handle;
  if (failure) return children;
  const { dataFiles = null, records = null } = (!isBusy && shown?.scene?.table.totals) || {};
  return (
    <>
      <button
        type="button"
        aria-expanded={isOpen}
        aria-busy={isBusy}
        className={styles.fold}
        onClick={() => setOpen(!isOpen)}
      >
        <PanelsTopLeft size={14} />
        {t("lessons.seeTable")}
        {dataFiles !== null && records !== null && (
          <Caption>
            {t("lessons.fileCount", { count: dataFiles })} · {t("common.rows", { count: records })}
          </Caption>
        )}
        <ChevronDown />
      </button>
      {isOpen && children}
    </>
  );
}
