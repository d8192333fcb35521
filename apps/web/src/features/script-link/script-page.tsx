import { ENGINES } from "@bergscope/core/pure";
import { Link, useSearch } from "@tanstack/react-router";
import { useText } from "../../i18n/text.ts";
import { type LinkedScript, readScriptLink } from "../../lib/script-link.ts";
import { Header } from "../../shell/header.tsx";
import { useCreateTable } from "../../table/create.ts";
import { Button } from "../../ui/button.tsx";
import { CodeBlock } from "../../ui/code-block.tsx";
import { CopyButton } from "../../ui/copy-button.tsx";
import { ErrorNotice, Notice } from "../../ui/states.tsx";
import styles from "./script-page.module.css";

/** Where a link with a script leads. Nothing runs until the reader asks. */
export function ScriptPage() {
  const { t } = useText();
  const search = useSearch({ from: "/script" });
  const script = readScriptLink(search);
  return (
    <>
      <Header />
      <div className={styles.page}>
        <h1>{t("tables.link.title")}</h1>
        {typeof script === "string" ? (
          <Notice tone="danger" action={<Link to="/">{t("common.home")}</Link>}>
            {t(`tables.link.${script}`)}
          </Notice>
        ) : (
          <Offer key={search.crc} {...script} />
        )}
      </div>
    </>
  );
}

function Offer({ sql, sqlDialect, withRows }: LinkedScript) {
  const { t } = useText();
  const { run, error, isPending, freeNamespace } = useCreateTable(() => {});
  return (
    <>
      <p>{t("tables.link.hint")}</p>
      <CodeBlock code={sql} language={sqlDialect ?? "sql"} className={styles.script} />
      {sqlDialect && <p>{t("dialects.linked", { engine: ENGINES[sqlDialect] })}</p>}
      {withRows && <p>{t("tables.link.withRows")}</p>}
      <ErrorNotice error={error} />
      <div className={styles.actions}>
        <CopyButton text={sql} />
        <Button
          variant="primary"
          isPending={isPending}
          onPress={() =>
            run({
              sql,
              sqlDialect,
              sampleRows: withRows,
              existing: "refuse",
              namespace: freeNamespace?.split("."),
            })
          }
        >
          {freeNamespace
            ? t("tables.create.inNamespace", { namespace: freeNamespace })
            : t("tables.link.run")}
        </Button>
      </div>
    </>
  );
}
