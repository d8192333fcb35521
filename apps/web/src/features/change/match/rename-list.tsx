import { pathLabel } from "@bergscope/core/pure";
import type { RenameSuggestion } from "@bergscope/core/shapes";
import { ProblemText } from "../../../i18n/problem.ts";
import { useText } from "../../../i18n/text.ts";
import { Checkbox } from "../../../ui/checkbox.tsx";
import { FieldChip } from "../../../ui/field-chip.tsx";
import { Caption } from "../../../ui/toolbar.tsx";
import type { ConfirmedRename } from "./choice.ts";
import styles from "./match.module.css";

interface RenameListProps {
  suggestions: RenameSuggestion[];
  confirmed: ConfirmedRename[];
  onChange: (confirmed: ConfirmedRename[]) => void;
}

export function RenameList({ suggestions, confirmed, onChange }: RenameListProps) {
  const { t } = useText();
  const byId = new Map([...suggestions, ...confirmed].map((each) => [each.fieldId, each]));
  const all = [...byId.values()].sort((a, b) => a.fieldId - b.fieldId);
  if (!all.length) return null;
  return (
    <section aria-label={t("match.renames.title")}>
      <h3>
        {t("match.renames.title")} <Caption>{t("match.renames.hint")}</Caption>
      </h3>
      {all.map((rename) => (
        <div key={rename.fieldId} className={styles.rename}>
          <Checkbox
            isChecked={confirmed.includes(rename)}
            onChange={(isChecked) =>
              onChange(
                isChecked ? [...confirmed, rename] : confirmed.filter((each) => each !== rename),
              )
            }
          >
            <FieldChip id={rename.fieldId} />{" "}
            <code>
              {pathLabel(rename.path)} → {rename.name}
            </code>
          </Checkbox>
          <Caption>
            {rename.reason ? <ProblemText problem={rename.reason} /> : t("match.renames.chosen")}
          </Caption>
        </div>
      ))}
    </section>
  );
}
