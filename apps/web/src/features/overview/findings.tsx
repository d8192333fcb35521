import { pathLabel } from "@bergscope/core/pure";
import type { HealthCode, HealthFinding, Overview } from "@bergscope/core/shapes";
import { Check, ChevronDown, Info, TriangleAlert } from "lucide-react";
import { useEffect, useRef } from "react";
import { hasText, useText } from "../../i18n/text.ts";
import { healthTitle } from "../../table/health-words.tsx";
import { sizesParam } from "../../table/size-range.ts";
import { ViewLink } from "../../table/view-link.tsx";
import { CodeBlock } from "../../ui/code-block.tsx";
import { CopyButton } from "../../ui/copy-button.tsx";
import { droppedText, findingWords } from "./finding-words.tsx";
import styles from "./findings.module.css";

function Where({ finding }: { finding: HealthFinding }) {
  const { t } = useText();
  if (finding.code === "dropped_values") {
    return (
      <ViewLink view="history" search={{ field: String(finding.columns[0]?.fieldId) }}>
        {t("overview.findings.history")}
      </ViewLink>
    );
  }
  const isSmall = finding.code === "small_files";
  if (!isSmall && finding.code !== "delete_files" && finding.code !== "many_manifests") return null;
  const sizes = isSmall
    ? sizesParam({ minBytes: 0, maxBytes: finding.threshold.bytes })
    : undefined;
  return (
    <ViewLink view="files" search={{ sizes }}>
      {t(isSmall ? "overview.findings.smallFiles" : "overview.findings.files")}
    </ViewLink>
  );
}

function Details({ finding, sql = "" }: { finding: HealthFinding; sql: string | undefined }) {
  const text = useText();
  const { t } = text;
  return finding.code === "dropped_values" ? (
    <ul className={styles.details}>
      {finding.columns.map((column) => (
        <li key={column.fieldId}>
          {droppedText(column, text)}{" "}
          <ViewLink view="history" search={{ field: String(column.fieldId) }}>
            {t("overview.findings.plan", { column: pathLabel(column.path) })}
          </ViewLink>
        </li>
      ))}
    </ul>
  ) : (
    <div className={styles.details}>
      <CodeBlock code={sql} language="sql" className={styles.sql} />
      <p>{t("overview.findings.neverRun")}</p>
    </div>
  );
}

interface RowProps {
  finding: HealthFinding;
  sql: string | undefined;
  isSelected: boolean;
  onToggle: () => void;
}

function Row({ finding, sql, isSelected, onToggle }: RowProps) {
  const text = useText();
  const { t } = text;
  const { title, about, rule } = findingWords(finding, text);
  const row = useRef<HTMLLIElement>(null);
  useEffect(() => {
    if (isSelected) row.current?.scrollIntoView({ block: "nearest" });
  }, [isSelected]);
  return (
    <li ref={row} aria-current={isSelected || undefined} className={styles.finding}>
      <TriangleAlert size={16} />
      <div className={styles.words}>
        <button type="button" aria-expanded={isSelected} onClick={onToggle}>
          {title} <ChevronDown size={13} />
        </button>
        <p>
          {about} <span>{t("overview.findings.threshold", { rule })}</span>
        </p>
      </div>
      <div className={styles.actions}>
        <Where finding={finding} />
        {sql && <CopyButton text={sql} label={t("overview.findings.copy")} />}
      </div>
      {isSelected && <Details finding={finding} sql={sql} />}
    </li>
  );
}

interface FindingsProps {
  overview: Overview;
  selected: string | undefined;
  onSelect: (code: HealthCode | undefined) => void;
}

export function Findings({ overview, selected = "", onSelect }: FindingsProps) {
  const text = useText();
  const { t } = text;
  const { findings, remedies, isPartial } = overview;
  // Home goes by a table's summary, which the count may overrule.
  const isGone = !isPartial && !findings.some(({ code }) => code === selected);
  return (
    <ul aria-label={t("overview.findings.title")}>
      {isGone && hasText("health.titles", selected) && (
        <li className={styles.calm}>
          <Info size={16} />
          {t("overview.findings.gone", { title: healthTitle(selected, text) })}
        </li>
      )}
      {findings.map((finding) => (
        <Row
          key={finding.code}
          finding={finding}
          sql={remedies[finding.code]}
          isSelected={finding.code === selected}
          onToggle={() => onSelect(finding.code === selected ? undefined : finding.code)}
        />
      ))}
      {findings.length === 0 && (
        <li data-tone={isPartial ? undefined : "ok"} className={styles.calm}>
          {isPartial ? <Info size={16} /> : <Check size={16} />}
          {t(isPartial ? "overview.findings.noneYet" : "overview.findings.none")}
        </li>
      )}
    </ul>
  );
}
