import type { Raw } from "@bergscope/core/shapes";
import type { CSSProperties } from "react";
import { useText } from "../../../i18n/text.ts";
import { CodeBlock } from "../../../ui/code-block.tsx";
import { CopyButton } from "../../../ui/copy-button.tsx";
import { FieldChip } from "../../../ui/field-chip.tsx";
import { Caption } from "../../../ui/toolbar.tsx";
import { usePages } from "../../../ui/use-pages.tsx";
import styles from "./inspector.module.css";
import { Section } from "./parts.tsx";

const LINES_AT_ONCE = 120;
const FIELD_ID = /^\s*(?:\{ )?"(?:id|key|(?:source|element|key|value)-id)": (\d{1,5})\b/;

function chipOf(_: number, line: string) {
  const id = FIELD_ID.exec(line)?.[1];
  return id && <FieldChip id={Number(id)} />;
}

export function RawJson({ raw, caption }: { raw: Raw; caption: string }) {
  const { t } = useText();
  const lines = raw.text.split("\n");
  const { start, end, pager } = usePages(lines.length, LINES_AT_ONCE);
  const tools = (
    <>
      <Caption>{caption}</Caption>
      <CopyButton iconOnly text={raw.text} />
    </>
  );
  return (
    <Section title={t("files.inspector.raw")} end={tools} flush>
      {pager && <div className={styles.rest}>{pager}</div>}
      <div style={{ "--lines-before": start } as CSSProperties}>
        <CodeBlock
          className={styles.raw}
          language="json"
          code={lines.slice(start, end).join("\n")}
          lineEnd={chipOf}
        />
      </div>
      {raw.truncated && end === lines.length && (
        <p className={styles.rest}>
          <Caption>{t("files.inspector.truncated")}</Caption>
        </p>
      )}
    </Section>
  );
}
