import { tokensOf } from "@bergscope/core/pure";
import type { Schema } from "@bergscope/core/shapes";
import { X } from "lucide-react";
import type { CSSProperties } from "react";
import { useText } from "../../../i18n/text.ts";
import { IconButton } from "../../../ui/button.tsx";
import { ScrollArea } from "../../../ui/scroll-area.tsx";
import { Toolbar } from "../../../ui/toolbar.tsx";
import styles from "./reasons.module.css";
import { FileRows, ManifestRows, RowGroupRows } from "./step-rows.tsx";
import { figuresOf, nameOf, type Step, wordsFor } from "./steps.ts";
import type { FunnelState } from "./use-searched-rows.ts";

const ROWS = { manifests: ManifestRows, files: FileRows, "row-groups": RowGroupRows };

interface ReasonsProps {
  funnel: FunnelState;
  step: Step;
  schema: Schema;
  onClose: () => void;
}

/** Why one step of the funnel kept what it did, and skipped the rest. */
export function Reasons({ funnel: { where, scan, counted }, step, schema, onClose }: ReasonsProps) {
  const { t } = useText();
  const figures = figuresOf(step, scan, counted);
  if (!scan || !figures) return null;
  const words = new Set([...tokensOf(where)].map(({ text }) => text.toUpperCase()));
  const has = (...wanted: string[]) => wanted.some((word) => words.has(word));
  const name = nameOf(step, counted);
  const parts = wordsFor(counted);
  const isOfGroups = step === "row-groups";
  const listed = counted?.files.length ?? 0;
  const isPartial = isOfGroups && listed < scan.files.matched;
  const count = figures.at(-1) ?? 0;
  const title =
    count === 0 ? t(`filter.reasons.${name}.none`) : t(`filter.reasons.${name}.title`, { count });
  const read = t(`filter.reasons.${parts}.read`);
  const Rows = ROWS[step];
  return (
    <section aria-label={t("filter.reasons.label")} className={styles.reasons}>
      <Toolbar
        title={isOfGroups && counted?.next ? t(`filter.reasons.${parts}.soFar`) : title}
        caption={t(`filter.reasons.${name}.how`)}
        className={styles.heading}
        end={<IconButton icon={X} label={t("common.close")} onPress={onClose} />}
      />
      <ScrollArea className={styles.scroller}>
        {figures[0] === 0 ? (
          <p className={styles.remark}>{t("filter.notes.nothing")}</p>
        ) : (
          <table style={{ "--last-heading": JSON.stringify(read) } as CSSProperties}>
            <thead>
              <tr>
                <th scope="col" colSpan={2}>
                  {t(`filter.steps.${name}`)}
                </th>
                <th scope="col">{t("filter.reasons.why")}</th>
                <th scope="col">{t("filter.reasons.bounds")}</th>
                {step === "files" && <th scope="col">{read}</th>}
              </tr>
            </thead>
            <tbody>
              <Rows key={where} {...{ scan, counted, schema }} mindsNulls={has("IS", "NULL")} />
            </tbody>
          </table>
        )}
        {isPartial && (
          <p className={styles.remark}>{t("filter.reasons.partial", { count: listed })}</p>
        )}
        {/* Under NOT, an AND is a choice too. */}
        {count !== figures[0] && (has("OR") || (has("NOT", "!") && has("AND") && has("("))) && (
          <p className={styles.remark}>{t("filter.reasons.choice")}</p>
        )}
      </ScrollArea>
    </section>
  );
}
