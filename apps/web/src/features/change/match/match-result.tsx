import type { JudgedMatch } from "../../../api/match.ts";
import { useText } from "../../../i18n/text.ts";
import { ScrollArea } from "../../../ui/scroll-area.tsx";
import { Notice, ProblemList } from "../../../ui/states.tsx";
import { Caption } from "../../../ui/toolbar.tsx";
import type { ConfirmedRename, MatchChoice } from "./choice.ts";
import styles from "./match.module.css";
import { RenameList } from "./rename-list.tsx";
import { StepList } from "./step-list.tsx";

interface MatchResultProps {
  match: JudgedMatch;
  choice: MatchChoice;
  pendingCount: number;
  onRenames: (renames: ConfirmedRename[]) => void;
}

export function MatchResult({ match, choice, pendingCount, onRenames }: MatchResultProps) {
  const { t } = useText();
  const { steps, notes, suggestions } = match;
  const { renames, onlyAddAndWiden } = choice;
  const refused = steps.filter(({ step }) => step.verdict === "refused").length;
  const remarks = [
    t(`match.formats.${match.format}`),
    pendingCount > 0 && t("match.after", { count: pendingCount }),
    refused > 0 && t("change.pending.refused", { count: refused }),
  ];
  return (
    <ScrollArea className={styles.result}>
      <RenameList suggestions={suggestions} confirmed={renames} onChange={onRenames} />
      <section>
        <h3>
          {t("match.changes")} <Caption>{remarks.filter(Boolean).join(" · ")}</Caption>
        </h3>
        {steps.length ? (
          <StepList steps={steps} onRename={(rename) => onRenames([...renames, rename])} />
        ) : (
          <Notice tone="ok">{t(onlyAddAndWiden ? "match.nothingToAdd" : "match.none")}</Notice>
        )}
      </section>
      {notes.length > 0 && (
        <section aria-label={t("match.notes")} className={styles.notes}>
          <h3>{t("match.notes")}</h3>
          {[...new Set(notes.map(({ code }) => code))].map((code) => (
            <div key={code}>
              <ProblemList problems={notes.filter((note) => note.code === code)} />
            </div>
          ))}
        </section>
      )}
    </ScrollArea>
  );
}
