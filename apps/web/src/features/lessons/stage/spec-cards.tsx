import { pathLabel, termText } from "@bergscope/core/pure";
import { File } from "lucide-react";
import { useText } from "../../../i18n/text.ts";
import { shortDataName } from "../../../lib/file-names.ts";
import { Badge } from "../../../ui/badge.tsx";
import { FieldChip } from "../../../ui/field-chip.tsx";
import { isOpened, type Layout, type PlacedFile } from "../engine/layout.ts";
import type { StepResult } from "../engine/play.ts";
import styles from "./figures.module.css";
import { FileFate } from "./file-fate.tsx";

interface SpecCardsProps {
  layout: Layout;
  outcome: StepResult | undefined;
}

function FileItem({ file, layout: { search }, outcome }: SpecCardsProps & { file: PlacedFile }) {
  const { t } = useText();
  const isNew = outcome?.trees.some(
    ({ list }) => list?.state === "added" && list.sequenceNumber === file.sequenceNumber,
  );
  const state = search ? (isOpened(search, file) ? "opened" : "skipped") : isNew && "new";
  return (
    <li data-state={state || undefined} className={styles.file}>
      <File size={16} />
      <b>{file.partition || t("overview.partitions.none")}</b>
      <small>
        <code>{shortDataName(file.path, 11)}</code> · {t("common.rows", { count: file.records })}
      </small>
      {search ? (
        <FileFate {...{ search, file }} />
      ) : (
        outcome && (
          <span className={styles.fate}>
            <Badge tone={isNew ? "ok" : "neutral"}>
              {t(`lessons.fileStates.${isNew ? "new" : "untouched"}`)}
            </Badge>
          </span>
        )
      )}
    </li>
  );
}

/** Each partition spec with the data files that were written under it. */
export function SpecCards({ layout, outcome }: SpecCardsProps) {
  const { t } = useText();
  // An older snapshot may have files under a spec that the table no longer uses.
  const ids = new Set([...layout.specs, ...layout.files].map(({ specId }) => specId));
  return (
    <div className={styles.cards}>
      {[...ids].map((id) => {
        const spec = layout.specs.find(({ specId }) => specId === id);
        const files = layout.files.filter(({ specId }) => specId === id);
        const name = t("overview.partitions.spec", { id });
        return (
          <section
            key={id}
            aria-label={name}
            data-current={spec?.isCurrent}
            className={styles.card}
          >
            <header>
              <strong>{name}</strong>
              {spec?.isCurrent && <Badge tone="accent">{t("courses.currentSpec")}</Badge>}
              <p>
                {spec?.fields.map(({ name, fieldId, transform, path }) => (
                  <span key={name}>
                    <FieldChip id={fieldId} /> <code>{termText(transform, pathLabel(path))}</code>
                  </span>
                ))}
                {spec?.fields.length === 0 && t("overview.partitions.none")}
              </p>
            </header>
            <ul>
              {files.map((file) => (
                <FileItem key={file.path} {...{ file, layout, outcome }} />
              ))}
            </ul>
            {files.length === 0 && !layout.more && (
              <p className={styles.none}>{t("courses.noFile")}</p>
            )}
          </section>
        );
      })}
    </div>
  );
}
