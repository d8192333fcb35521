import type { Raw } from "@bergscope/core/shapes";
import { useState } from "react";
import { useText } from "../../../i18n/text.ts";
import { Button } from "../../../ui/button.tsx";
import { CodeBlock } from "../../../ui/code-block.tsx";
import { CopyButton } from "../../../ui/copy-button.tsx";
import { FieldChip } from "../../../ui/field-chip.tsx";
import { Caption } from "../../../ui/toolbar.tsx";
import styles from "./inspector.module.css";
import { Section } from "./parts.tsx";

const LINES_AT_ONCE = 200;
const FIELD_ID = /^\s*(?:\{ )?"(?:id|key|(?:source|element|key|value)-id)": (\d{1,5})\b/;

function chipOf(_: number, line: string) {
  const id = FIELD_ID.exec(line)?.[1];
  return id && <FieldChip id={Number(id)} />;
}

export function RawJson({ raw, caption }: { raw: Raw; caption: string }) {
  const { t } = useText();
  const [shown, setShown] = useState(LINES_AT_ONCE);
  const lines = raw.text.split("\n");
  const rest = lines.length - shown;
  const end = (
    <>
      <Caption>{caption}</Caption>
      <CopyButton iconOnly text={raw.text} />
    </>
  );
  return (
    <Section title={t("files.inspector.raw")} end={end} flush>
      <CodeBlock
        className={styles.raw}
        language="json"
        code={lines.slice(0, shown).join("\n")}
        lineEnd={chipOf}
      />
      {(rest > 0 || raw.truncated) && (
        <p className={styles.rest}>
          {rest > 0 ? (
            <Button variant="link" onPress={() => setShown(shown * 2)}>
              {t("files.inspector.moreLines", { count: Math.min(rest, shown) })}
            </Button>
          ) : (
            <Caption>{t("files.inspector.truncated")}</Caption>
          )}
        </p>
      )}
    </Section>
  );
}
