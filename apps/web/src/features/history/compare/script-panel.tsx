import type { Dialect, History, Script } from "@bergscope/core/shapes";
import { useState } from "react";
import { DIALECTS, useDiffScript } from "../../../api/diff.ts";
import { useText } from "../../../i18n/text.ts";
import { useTable } from "../../../table/current-table.ts";
import { CodeBlock } from "../../../ui/code-block.tsx";
import { CopyButton } from "../../../ui/copy-button.tsx";
import { FieldChip } from "../../../ui/field-chip.tsx";
import { Select } from "../../../ui/select.tsx";
import { Banners, Empty, ErrorInPlace, Notices, Skeleton } from "../../../ui/states.tsx";
import { Toolbar } from "../../../ui/toolbar.tsx";
import { usePages } from "../../../ui/use-pages.tsx";
import styles from "../panels.module.css";
import { type Pair, schemaIdsOf } from "../selection.ts";

function Statements({ script }: { script: Script }) {
  const { start, end, pager } = usePages(script.statements.length);
  const shown = script.statements.slice(start, end);
  const chips = shown.flatMap(({ text, fieldId }) =>
    text.split("\n").map((_, index, lines) => (index === lines.length - 1 ? fieldId : null)),
  );
  function chipAt(line: number) {
    const id = chips[line] ?? null;
    return id !== null && <FieldChip id={id} />;
  }
  return (
    <>
      <CodeBlock
        key={start}
        className={styles.scroll}
        code={shown.map(({ text }) => text).join("\n")}
        language={script.dialect === "pyiceberg" ? "python" : "sql"}
        lineEnd={chipAt}
      />
      {pager && <div className={styles.more}>{pager}</div>}
    </>
  );
}

export function ScriptPanel({ history, pair }: { history: History; pair: Pair }) {
  const { t } = useText();
  const [dialect, setDialect] = useState<Dialect>("spark");
  const read = useDiffScript(useTable(), ...schemaIdsOf(history.stages, pair), dialect);
  const { data: script, error } = read;
  const isEmpty = !script?.statements.length;
  const controls = (
    <>
      <Select
        label={t("history.script.dialect")}
        options={DIALECTS}
        value={dialect}
        onChange={setDialect}
      />
      <CopyButton text={script?.text ?? ""} isDisabled={isEmpty || read.isPlaceholderData} />
    </>
  );
  return (
    <section aria-label="DDL" className={styles.side}>
      <Toolbar subtle title="DDL" caption={t("history.script.caption")} end={controls} />
      {error && <ErrorInPlace error={error} onRetry={read.refetch} />}
      <Banners>
        <Notices problems={script?.warnings ?? []} />
      </Banners>
      {read.isPending && <Skeleton rows={4} rowHeight={33} />}
      {script &&
        (isEmpty ? <Empty>{t("history.script.none")}</Empty> : <Statements script={script} />)}
    </section>
  );
}
