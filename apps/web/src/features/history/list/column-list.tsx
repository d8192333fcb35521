import { pathLabel } from "@bergscope/core/pure";
import type { Lineage } from "@bergscope/core/shapes";
import { ChevronRight } from "lucide-react";
import { useText } from "../../../i18n/text.ts";
import { FieldChip } from "../../../ui/field-chip.tsx";
import { usePages } from "../../../ui/use-pages.tsx";
import { storedText } from "../wording.ts";
import styles from "./list.module.css";
import type { ListView } from "./stage-changes.tsx";

/** Field ids under their latest names, each leading to its panel. */
export function ColumnList({
  fields,
  selection,
  stored,
}: ListView & { fields: readonly Lineage[] }) {
  const text = useText();
  const { t } = text;
  const { start, end, pager } = usePages(fields.length);
  return (
    <section aria-label={t("history.list.columns")} className={styles.columns}>
      <header>
        <h3>{t("history.list.columns")}</h3>
        {stored.size > 0 && <small>{t("history.list.stored")}</small>}
      </header>
      {fields.slice(start, end).map(({ id, path, type, dropped }) => (
        <button key={id} type="button" onClick={() => selection.chooseField(id)}>
          <FieldChip id={id} />{" "}
          <code>
            {dropped ? <s>{pathLabel(path)}</s> : pathLabel(path)}{" "}
            <span className={styles.quiet}>{type}</span>
          </code>{" "}
          {stored.size > 0 && <small>{storedText(text, stored.get(id))}</small>}
          <ChevronRight size={14} />
        </button>
      ))}
      {pager}
    </section>
  );
}
